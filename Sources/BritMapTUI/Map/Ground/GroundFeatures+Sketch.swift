import BritMapModel
import CYorkData
import SystemRuntime

/// A sketch is a source of ground like any other, with one set of features for every tile on its sheet.
extension GroundFeatures {
    /// The built-in sketch, parsed when it is first needed.
    private static let yorkFiles: Result<(sketch: Sketch, ways: [Way]), any Error> = Result {
        func bytes(_ file: york_file) -> [UInt8] { Array(UnsafeBufferPointer(start: file.bytes, count: file.count)) }
        let sketch = try Sketch(geoJSON: bytes(york_sketch()))
        return (sketch, try StreetsReader.read(bytes(york_streets()), name: "York's streets").ways)
    }

    private static let yorkSheets: Locked<[String: GroundFeatures]> = Locked([:])

    /// York today, or with the walls of another year. Its streets, parks and rivers are always today's.
    static func york(in year: Int?) throws -> GroundFeatures {
        let (sketch, ways) = try yorkFiles.get()
        let id = year.map { "York from \(sketch.lastChange(by: $0))" } ?? "York"
        return yorkSheets.withLock { sheets in
            if let sheet = sheets[id] { return sheet }
            var builder = GroundBuilder(frame: sketch.bounds)
            for feature in sketch.features where feature.isDrawn(in: year) { builder.add(feature) }
            for way in ways where year == nil || !way.isWall { builder.add(way) }
            let sheet = builder.finish(id: id, credit: nil, isSheet: true)
            sheets[id] = sheet
            return sheet
        }
    }

    /// A sheet that shows nothing but `ways`, or nil if there are none. No other sheet may have the same `name`.
    package static func sheet(of ways: [Way], named name: String) -> GroundFeatures? {
        guard let bounds = MapRect(around: ways.flatMap { $0.coordinates.map(Mercator.project) }) else { return nil }
        let margin = 0.000_005
        var builder = GroundBuilder(frame: bounds.expanded(by: margin))
        for way in ways { builder.add(way) }
        return builder.finish(id: "streets of \(name)", credit: nil, isSheet: true)
    }

    /// Whether a sheet shows anything of this square. From further out than zoom 11, a town is a smudge.
    func covers(_ square: TileAddress) -> Bool { square.zoom >= 11 && frame.intersects(square.frame) }
}

extension GroundBuilder {
    fileprivate mutating func add(_ feature: Sketch.Feature) {
        let (kind, nameKind): (GroundKind?, GroundName.Kind?) =
            switch (feature.layer, feature.rank) {
            case (.town, _): (.town, nil)
            case (.walled, _): (.walled, nil)
            case (.park, _): (.park, .park)
            case (.water, _): (.water, .lake)
            case (.landmark, 1): (.monument, .landmark)
            case (.landmark, 2): (.landmark, .landmark)
            case (.landmark, _): (.roof, nil)
            case (.river, _): (.river, .river)
            case (.railway, _): (.railway, nil)
            case (.wall, 1): (.wall, nil)
            case (.wall, _): (.lowWall, nil)
            case (.tower, _): (feature.name == nil ? .tower : .greatTower, .tower)
            case (.bar, _): (.gate, .gate)
            case (.district, _): (nil, .district)
            }
        let path = fractions(feature.path)
        if let kind { add(kind.isArea ? Self.clockwise(path) : path, as: kind) }
        add(Self.clockwise(fractions(feature.banks)), as: .water)
        guard let nameKind, let text = feature.name else { return }
        guard kind?.isArea == true else { return name(path, text, as: nameKind) }
        let width = MapRect(around: feature.path)?.width ?? 0
        name(fractions([feature.centroid]), text, as: nameKind, areaWidth: width, weight: width)
    }

    fileprivate mutating func add(_ way: Way) {
        let path = fractions(way.coordinates.map(Mercator.project))
        let kind = Self.kind(of: way)
        add(path, as: kind, level: way.isBridge ? .bridge : .surface)
        guard let text = way.name?.mapLabel, let nameKind = kind.nameKind else { return }
        guard way.isBridge, text.hasSuffix("Bridge"), let first = path.first, let last = path.last else {
            return name(path, text, as: nameKind)
        }
        name([(first + last) / 2], text, as: .bridge)
    }

    /// A way's rank says how much it matters in its town, which its tag may not: York's busiest streets are pedestrian.
    private static func kind(of way: Way) -> GroundKind {
        let tagged = FeatureClasses.ways[way.highway] ?? .street
        if tagged == .steps { return .steps }
        if way.isWall { return .wallWalk }
        if tagged == .path { return .path }
        let ranked: [Int?: GroundKind] = [1: .mainRoad, 2: .road, 3: .street, 4: .lane]
        return ranked[way.rank] ?? tagged
    }

    private func fractions(_ points: [MapPoint]) -> [SIMD2<Float>] {
        points.map { SIMD2(Float(($0.x - frame.x) / frame.width), Float(($0.y - frame.y) / frame.height)) }
    }

    private static func clockwise(_ ring: [SIMD2<Float>]) -> [SIMD2<Float>] {
        area(of: ring) < 0 ? ring.reversed() : ring
    }
}

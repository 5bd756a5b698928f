import BritMapModel

/// Finds the ways that may be walked in a vector tile, the lines of their names, and what cannot be crossed without them.
struct TileWayReader {
    /// The busiest real tiles have a tenth as many points in their ways.
    private static let mostPoints: Int = 250_000

    /// The schemas' words that are not OpenStreetMap's values of `highway`.
    private static let highways: [String: String] = Dictionary(words: [
        "footway": "sidewalk crossing", "service": "alley driveway parking_aisle drive-through",
        "unclassified": "minor minor_road", "secondary": "medium_road major_road",
    ])
    /// Whatever else is said of one of these, it is no way. A station's platforms are behind its gates.
    private static let otherTraffic: Set<String> = ["rail", "transit", "ferry", "aerialway", "aeroway", "platform"]
    private static let barriers: Set<String> = ["river", "canal", "rail", "narrow_gauge"]
    private static let throughRoads: Set<String> = ["primary", "secondary", "tertiary", "unclassified"]
    private static let tile: MapRect = MapRect(x: 0, y: 0, width: 1, height: 1)

    private let frame: MapRect
    private var found: TracedWays = TracedWays()
    private var pointCount: Int = 0

    /// Unless they are `forRoutes`, only their names are wanted, and the layers of land and water are not decoded.
    static func read(_ tile: VectorTile, at address: TileAddress, forRoutes: Bool = true) throws(TileError)
        -> TracedWays
    {
        let schema: TileSchema = .recognise(layers: tile.layers.map(\.name))
        var reader = TileWayReader(frame: address.frame)
        for (name, message) in tile.layers {
            guard let role = schema.roles[name] else { continue }
            // Protomaps keeps its squares among the uses of land.
            let shapesRoutes = role == .water || (schema == .protomaps && name == "landuse")
            guard (forRoutes && shapesRoutes) || [.roads, .namedRoads, .roadNames].contains(role) else { continue }
            try reader.add(SchemaLayer(message, in: schema), as: role)
        }
        return reader.found
    }

    private mutating func add(_ layer: SchemaLayer, as role: TileSchema.Role) throws(TileError) {
        if role == .roads || role == .namedRoads { found.grain = max(found.grain, frame.width / Double(layer.extent)) }
        try layer.forEachFeature { feature throws(TileError) in
            if role != .roadNames, Self.isBarrier(feature, in: layer) {
                found.barriers += try parts(of: feature, in: layer).flatMap(Self.tile.clip(line:)).map {
                    $0.map(frame.point)
                }
                return
            }
            let isSquare = feature.type == .polygon && layer.classes(of: feature).contains("pedestrian")
            guard isSquare ? role != .roadNames : feature.type == .line && role != .land && role != .water,
                let way = Self.way(feature, in: layer)
            else { return }
            let parts = try parts(of: feature, in: layer)
            if isSquare {
                add(square: way, rings: parts)
            } else if role == .roadNames {
                found.labels += parts.flatMap { clipped(way, along: $0) }
            } else {
                found.ways += parts.flatMap { clipped(way, along: $0) }
            }
        }
    }

    /// In fractions of the tile's side.
    private mutating func parts(of feature: VectorTile.Feature, in layer: SchemaLayer) throws(TileError) -> [[MapPoint]]
    {
        var parts: [[MapPoint]] = []
        try feature.forEachPart(extent: layer.extent) { points in
            parts.append(points.map { MapPoint(x: Double($0.x), y: Double($0.y)) })
            pointCount += points.count
        }
        guard pointCount <= Self.mostPoints else { throw TileError("its ways have too many points") }
        return parts
    }

    private static func isBarrier(_ feature: VectorTile.Feature, in layer: SchemaLayer) -> Bool {
        guard feature.type == .line, let word = layer.classes(of: feature).first(where: { !$0.isEmpty }) else {
            return false
        }
        return barriers.contains(word) && layer.level(of: feature) == .surface
    }

    private static func way(_ feature: VectorTile.Feature, in layer: SchemaLayer) -> TracedWay? {
        let classes = layer.classes(of: feature).filter { !$0.isEmpty }
        guard let word = classes.first, !classes.contains(where: { $0.hasSuffix("construction") }) else { return nil }
        guard !classes.contains(where: otherTraffic.contains) else { return nil }
        var tags = ["highway": highways[word] ?? word]
        tags["name"] = layer.name(of: feature)
        for key in ["foot", "access"] {
            if let permission = layer.value(key, of: feature)?.text, !permission.isEmpty { tags[key] = permission }
        }
        // Protomaps has no key for walkers, and a through road that is closed to all is nearly always a bus gate.
        if tags["access"] == "no", throughRoads.contains(word) { tags["access"] = nil }
        var level = 0
        switch layer.level(of: feature) {
        case .bridge: (tags["bridge"], level) = ("yes", 1)
        case .tunnel: (tags["tunnel"], level) = ("yes", -1)
        case .surface: break
        }
        // Where a tile has it, the layer tells one bridge from another above it.
        if let stated = layer.number("layer", of: feature), stated != 0, abs(stated) < 10 { level = Int(stated) }
        return TracedWay(tags: tags, level: level)
    }

    /// A square that has a hole, or that the tile's edge cuts, can be walked round but not across.
    private mutating func add(square: TracedWay, rings: [[MapPoint]]) {
        let isClockwise = rings.map { ring in
            zip(ring, ring.dropFirst() + ring.prefix(1)).reduce(0) { $0 + $1.0.x * $1.1.y - $1.1.x * $1.0.y } > 0
        }
        for (number, ring) in rings.enumerated() where isClockwise[number] == isClockwise[0] {
            let hasHole = number + 1 < rings.count && isClockwise[number + 1] != isClockwise[0]
            for var outline in clipped(square, along: ring + ring.prefix(1)) {
                outline.isSquare = !hasHole && !outline.isCut.start && !outline.isCut.end
                found.ways.append(outline)
            }
        }
    }

    /// The parts of a line that lie in the tile itself. Those in its buffer are the next tile's to give.
    private func clipped(_ way: TracedWay, along line: [MapPoint]) -> [TracedWay] {
        Self.tile.clip(line: line).compactMap { points in
            guard let first = points.first, let last = points.last, points.contains(where: { $0 != first }) else {
                return nil
            }
            var part = way
            part.points = points.map(frame.point)
            part.isCut = (first.distance(to: line[0]) > 1e-9, last.distance(to: line[line.count - 1]) > 1e-9)
            return part
        }
    }
}

extension MapRect {
    /// The point that is these fractions of the way across and down.
    func point(at share: MapPoint) -> MapPoint { MapPoint(x: x + share.x * width, y: y + share.y * height) }
}

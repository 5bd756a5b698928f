import Glibc

/// Points, lines and areas, with the running sums that finding their centre needs.
struct Shape {
    typealias Point = SIMD2<Double>

    enum Role { case line, outline, hole }

    /// Its lines and rings, as written.
    private(set) var strokes: [(path: [Point], role: Role)] = []

    /// The points that are on no line or ring.
    private var dots: [Point] = []

    /// The sum of weighted positions, and of their weights.
    private typealias Moment = (sum: Point, weight: Double)

    private var points: Moment = (.zero, 0)
    private var lines: Moment = (.zero, 0)
    private var areas: Moment = (.zero, 0)
    /// Sums are taken from the first point, or a house's area would be lost in rounding.
    private var origin: Point?
    /// The corners of the box round every point as written.
    private var lowest: Point = Point(repeating: .infinity)
    private var highest: Point = Point(repeating: -.infinity)
    /// Points at 0,0 stand for no position, and count towards the centre only as the corners of an area.
    private var hasUnknownPoint: Bool = false
    private let wraps: Bool

    /// With `wraps`, x is a longitude, and a shape may cross the 180th meridian.
    init(wraps: Bool) { self.wraps = wraps }

    /// Reads a GeoJSON geometry.
    init(geoJSON geometry: JSONValue, system: ReferenceSystem = .degrees) throws(CoordinateError) {
        self.init(wraps: system == .degrees)
        for part in try GeoJSONGeometry(geometry).parts {
            switch part {
            case .points(let path): add(points: path)
            case .line(let path): add(line: path)
            case .polygon(let rings):
                for (index, ring) in rings.enumerated() { add(ring: ring, isHole: index > 0) }
            }
        }
    }

    /// Reads well-known text such as `POINT (-1.08 53.96)`, as databases export it; nil if it is something else.
    init?(wellKnownText text: String) {
        let body = text.uppercased().trimmingPrefix("SRID=4326;")
        var type = body.prefix(while: \.isLetter).trimmingPrefix("MULTI")
        let types = ["POINT", "LINESTRING", "POLYGON", "GEOMETRYCOLLECTION"]
        guard types.contains(where: type.hasPrefix), body.last == ")" else { return nil }
        self.init(wraps: true)
        for part in body.drop(while: { $0 != "(" }).split(separator: ")") {
            let opening = part.prefix { "(, ".contains($0) || $0.isLetter }
            // Each member of a collection names its own type.
            if opening.contains(where: \.isLetter) { type = opening.drop { !$0.isLetter }.trimmingPrefix("MULTI") }
            var path: [Point] = []
            for pair in part[opening.endIndex...].split(separator: ",") {
                let numbers = pair.split(separator: " ").map { Double(decimal: String($0)) }
                guard numbers.count >= 2, let x = numbers[0], let y = numbers[1] else { return nil }
                path.append(Point(x, y))
            }
            if type.hasPrefix("POLYGON") {
                // An outline opens its polygon as well as itself; a hole opens only itself.
                add(ring: path, isHole: opening.count { $0 == "(" } == 1)
            } else if type.hasPrefix("POINT") {
                add(points: path)
            } else {
                add(line: path)
            }
        }
    }

    mutating func add(points path: [Point]) {
        for point in known(among: path) {
            let offset = local([point])[0]
            if dots.isEmpty { points = (points.sum + offset, points.weight + 1) }
            dots.append(point)
        }
    }

    mutating func add(line path: [Point]) {
        strokes.append((path, .line))
        let known = known(among: path)
        add(local: local(known))
    }

    /// Adds an outline, or takes away a hole, whichever way it winds.
    mutating func add(ring path: [Point], isHole: Bool) {
        strokes.append((path, isHole ? .hole : .outline))
        let ring = local(path)
        add(local: ring)
        var moment: Moment = (.zero, 0)
        for (index, from) in ring.enumerated() {
            let to = ring[(index + 1) % ring.count]
            let cross = from.x * to.y - to.x * from.y
            moment = (moment.sum + (from + to) * (cross / 3), moment.weight + cross)
        }
        let isClockwise = moment.weight < 0
        let sign: Double = isClockwise == isHole ? 1 : -1
        areas = (areas.sum + moment.sum * sign, areas.weight + moment.weight * sign)
    }

    /// The centre of its areas, or failing that of its lines, or else its first point; nil if it is empty.
    func centre(in system: ReferenceSystem) throws(CoordinateError) -> Coordinate? {
        guard let origin else { return hasUnknownPoint ? .unknown : nil }
        let hasArea = areas.weight > lines.weight * lines.weight * 1e-9
        let outline = lines.weight > 0 ? lines : points
        let moment = hasArea ? areas : outline
        var centre = origin + moment.sum / moment.weight
        switch system {
        case .nationalGrid:
            if let coordinate = NationalGrid.coordinate(easting: centre.x, northing: centre.y) { return coordinate }
            throw CoordinateError("\(centre.x), \(centre.y) is not on the British National Grid")
        case .webMercator:
            if let coordinate = system.coordinate(centre) { return coordinate }
            throw CoordinateError("\(centre.x), \(centre.y) is not on the Web Mercator map")
        case .degrees:
            try checkDegrees()
            if (lowest == highest || strokes.isEmpty) && abs(origin.x) <= 180 {
                return Coordinate(latitude: origin.y, longitude: origin.x)
            }
            centre.x = remainder(centre.x, 360)
            // A ring that crosses itself can have its centre of area anywhere.
            return Coordinate(latitude: max(lowest.y, min(highest.y, centre.y)), longitude: centre.x).rounded
        }
    }

    /// The points after the first, if it has only points.
    func furtherPoints(in system: ReferenceSystem) -> [Coordinate] {
        strokes.isEmpty ? dots.dropFirst().compactMap(system.coordinate) : []
    }

    /// Its lines and areas in degrees; nil if it has only points.
    func geometry(in system: ReferenceSystem) -> PlacePath.Geometry? {
        guard !strokes.isEmpty else { return nil }
        var geometry = PlacePath.Geometry()
        for (path, role) in strokes {
            let positions = path.compactMap { point in
                point == .zero && role == .line ? .unknown : system.coordinate(point)
            }
            guard !positions.isEmpty else { continue }
            switch role {
            case .line: geometry.lines.append(positions.map { PlacePath.Point($0) })
            case .hole where !geometry.areas.isEmpty: geometry.areas[geometry.areas.count - 1].append(positions)
            case .outline, .hole: geometry.areas.append([positions])
            }
        }
        return geometry.isEmpty ? nil : geometry
    }

    private mutating func known(among path: [Point]) -> [Point] {
        guard path.contains(.zero) else { return path }
        hasUnknownPoint = true
        return path.filter { $0 != .zero }
    }

    private func checkDegrees() throws(CoordinateError) {
        func furthestFromZero(_ low: Double, _ high: Double) -> Double { -low > high ? low : high }
        let x = furthestFromZero(lowest.x, highest.x)
        let y = furthestFromZero(lowest.y, highest.y)
        if abs(x) > 1000 && abs(y) > 1000 {
            throw CoordinateError(
                "\(x), \(y) is not in degrees; for the British National Grid, give EPSG:27700 as the GeoJSON \"crs\"")
        }
        guard abs(y) <= 90 else {
            throw CoordinateError("latitude \"\(y)\" is outside -90…90; the longitude must come first")
        }
        // Shapes that cross the 180th meridian are often written as running on past it.
        let isOnePoint = lowest == highest
        guard abs(x) <= (isOnePoint ? 180 : 360) else {
            throw CoordinateError("longitude \"\(x)\" is outside -180…180")
        }
    }

    private mutating func add(local path: [Point]) {
        for (index, to) in path.enumerated() {
            let from = path[max(0, index - 1)]
            let length = hypot(to.x - from.x, to.y - from.y)
            lines = (lines.sum + (from + to) * (length / 2), lines.weight + length)
            points = (points.sum + to, points.weight + 1)
        }
    }

    /// The path measured from the origin, taking each step the short way round the Earth.
    private mutating func local(_ path: [Point]) -> [Point] {
        guard let origin = origin ?? path.first else { return [] }
        self.origin = origin
        var previous: Double?
        var turns: Double = 0
        return path.map { point in
            lowest = Point(min(lowest.x, point.x), min(lowest.y, point.y))
            highest = Point(max(highest.x, point.x), max(highest.y, point.y))
            let step = point.x - (previous ?? origin.x)
            // A step of exactly 360° is the edge of a shape that goes all the way round.
            let circlesTheEarth = abs(step) == 360 && previous != nil
            if wraps && abs(step) > 180 && !circlesTheEarth { turns -= (step / 360).rounded() }
            previous = point.x
            return point - origin + Point(turns * 360, 0)
        }
    }
}

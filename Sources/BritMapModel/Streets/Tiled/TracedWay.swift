import Glibc

/// A way as a map tile draws it: a line that says nothing of which others it meets.
package struct TracedWay: Sendable {
    /// All that is known of it but where it runs.
    var way: Way
    /// On Mercator's unit square. Two or more.
    package var points: [MapPoint] = []
    /// Above zero for a bridge, and below for a tunnel. Lines that cross meet only if they are on one level.
    let level: Int
    /// Whether each end is only where the tile stops.
    package var isCut: (start: Bool, end: Bool) = (false, false)
    /// Whether it is the whole outline of a square that can be walked across.
    package var isSquare: Bool = false

    /// Takes OpenStreetMap's tags, and fails if they describe nothing that may be walked.
    package init?(tags: [String: String], level: Int) {
        let tags = WayTags(values: tags)
        guard tags.hasHighway, tags.isWalkable else { return nil }
        way = tags.way(through: [])
        self.level = level
    }
}

/// The ways of some tiles.
package struct TracedWays: Sendable {
    package var ways: [TracedWay] = []
    /// The lines along which names are written, in the schemas that keep names apart from ways.
    package var labels: [TracedWay] = []
    /// Rivers, canals and railways, where they are level with the ground.
    package var barriers: [[MapPoint]] = []
    /// The step to which positions were rounded, on Mercator's unit square.
    package var grain: Double = 0

    package init() {}

    package mutating func append(_ other: TracedWays) {
        ways += other.ways
        labels += other.labels
        barriers += other.barriers
        grain = max(grain, other.grain)
    }

    package func network() -> StreetNetwork {
        guard let first = ways.first else { return .none }
        let plane = MetricPlane(around: first.points[0])
        return StreetNetwork(ways: joined(on: plane), barriers: Barriers(barriers, on: plane))
    }

    /// Ways that share a vertex wherever they meet, and have their names.
    private func joined(on plane: MetricPlane) -> [Way] {
        // Rounding moves an end and the line that it met, and simplifying moves that line again.
        let tolerance = min(max(1, 3 * grain * plane.scale), 5)
        let names = WayNames(self, on: plane)
        return WayJoiner(ways, on: plane, tolerance: tolerance).pieces().map { piece in
            let traced = ways[piece.line]
            var way = names.named(traced, along: piece.points, tolerance: tolerance)
            way.coordinates = piece.points.map(plane.coordinate)
            if traced.isSquare { way.rings = [way.coordinates] }
            return way
        }
    }

    /// For each position, the name of the nearest way that has one, if that is within 200 m.
    package func streetNames(near positions: [MapPoint]) -> [String?] {
        guard let first = positions.first else { return [] }
        let plane = MetricPlane(around: first)
        let names = WayNames(self, on: plane)
        // Nearly every place is beside a street, so a small search comes first.
        return positions.map(plane.point).map { names.name(near: $0, within: 30) ?? names.name(near: $0, within: 200) }
    }
}

/// Mercator's square, enlarged so that round one point its units are metres.
struct MetricPlane {
    private let origin: MapPoint
    let scale: Double

    init(around origin: MapPoint) {
        self.origin = origin
        scale = Mercator.metresPerUnit(at: Mercator.unproject(origin))
    }

    func point(_ projected: MapPoint) -> MapPoint {
        MapPoint(x: (projected.x - origin.x) * scale, y: (projected.y - origin.y) * scale)
    }

    func coordinate(_ point: MapPoint) -> Coordinate {
        Mercator.unproject(origin.offset(dx: point.x / scale, dy: point.y / scale)).rounded
    }
}

extension Mercator {
    /// How many metres the side of the unit square stands for at a position.
    package static func metresPerUnit(at position: Coordinate) -> Double {
        equator * cos(min(abs(position.latitude), latitudeLimit) * .pi / 180)
    }
}

/// Names the ways of map tiles after the lines that they run along.
struct WayNames {
    /// A pavement is no further than this many metres from the middle of its street.
    private static let pavementReach: Double = 14
    private static let paths: Set<String> = [
        "footway", "path", "steps", "cycleway", "bridleway", "track", "pedestrian",
    ]

    /// The labels, and then the ways that have names of their own.
    private let lines: [TracedWay]
    private let isPath: [Bool]
    private let labelCount: Int
    private let segments: [LineSegment]
    private let index: CellIndex

    init(_ traced: TracedWays, on plane: MetricPlane) {
        lines = traced.labels + traced.ways.filter { $0.way.name != nil && !$0.isSquare }
        isPath = lines.map { Self.paths.contains($0.way.highway) }
        labelCount = traced.labels.count
        segments = LineSegment.all(of: lines.map { $0.points.map(plane.point) })
        index = CellIndex(segments, side: 48)
    }

    /// What a way is along one stretch. One line in a tile may run through several streets.
    func named(_ traced: TracedWay, along points: [MapPoint], tolerance: Double) -> Way {
        var way = traced.way
        guard !traced.isSquare else { return way }
        let isOnPath = Self.paths.contains(way.highway)
        let stretch = LineSegment.all(of: [points])
        if way.name == nil, labelCount > 0,
            let label = line(
                beside: stretch, within: 2 * tolerance, where: { $0 < labelCount && isPath[$0] == isOnPath })
        {
            way.name = label.name
            // Some tiles call every path just that, and tell steps apart only among the labels.
            if way.highway == "path" { way.highway = label.highway }
        }
        // Directions that said "along the path" of every pavement would name no street at all.
        if way.name == nil, way.highway == "footway", traced.level == 0 {
            way.name = line(beside: stretch, within: Self.pavementReach) { !isPath[$0] && lines[$0].level == 0 }?.name
        }
        return way
    }

    func name(near point: MapPoint, within reach: Double) -> String? {
        nearest(to: point, within: reach) { lines[$0.line].way.name != nil && lines[$0.line].level >= 0 }?.name
    }

    /// The line that runs beside the middle of a stretch, provided that its name holds towards one end too.
    private func line(beside stretch: [LineSegment], within reach: Double, where isWanted: (Int) -> Bool) -> Way? {
        guard let last = stretch.last else { return nil }
        func line(at share: Double) -> Way? {
            let along = (last.along + last.length) * share
            let own = stretch.first { $0.along + $0.length >= along } ?? last
            let ahead = own.direction
            return nearest(to: own.start.towards(own.end, (along - own.along) / own.length), within: reach) { other in
                abs(other.direction.x * ahead.x + other.direction.y * ahead.y) > 0.8 && isWanted(other.line)
            }
        }
        guard let middle = line(at: 0.5) else { return nil }
        return line(at: 0.2)?.name == middle.name || line(at: 0.8)?.name == middle.name ? middle : nil
    }

    private func nearest(to point: MapPoint, within reach: Double, where isWanted: (LineSegment) -> Bool) -> Way? {
        var best: (line: Int?, distance: Double) = (nil, reach)
        index.visit(within: reach, of: point) { number in
            let distance = segments[number].approach(to: point).distance
            if distance < best.distance, isWanted(segments[number]) { best = (segments[number].line, distance) }
        }
        return best.line.map { lines[$0].way }
    }
}

/// Rivers, canals and railways, which the few steps between a place and its street must not cross.
struct Barriers {
    private let plane: MetricPlane
    private let segments: [LineSegment]
    private let index: CellIndex

    /// `lines` are on Mercator's unit square.
    init(_ lines: [[MapPoint]], on plane: MetricPlane) {
        self.plane = plane
        segments = LineSegment.all(of: lines.map { $0.map(plane.point) })
        index = CellIndex(segments, side: 100)
    }

    /// For positions that are no more than a few hundred metres apart.
    func lie(between first: Coordinate, and second: Coordinate) -> Bool {
        let (start, end) = (plane.point(Mercator.project(first)), plane.point(Mercator.project(second)))
        let step = LineSegment(line: 0, start: start, end: end, along: 0, length: start.distance(to: end))
        var isCrossed = false
        index.visit(within: step.length / 2, of: start.towards(end, 0.5)) { number in
            isCrossed = isCrossed || step.crossing(with: segments[number]) != nil
        }
        return isCrossed
    }
}

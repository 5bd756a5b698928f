/// Finds numbered points and straight lines on a plane, by the square cells that they touch.
struct CellIndex {
    /// No real cell holds so many, and searching one that held any number could take for ever.
    private static let mostInCell: Int = 500

    private let side: Double
    private(set) var cells: [Int: [Int]] = [:]

    init(side: Double) { self.side = side }

    mutating func add(_ item: Int, at point: MapPoint) {
        Self.append(item, onceTo: &cells[key(of: point), default: []])
    }

    mutating func add(_ item: Int, from start: MapPoint, to end: MapPoint) {
        // The box round a long slanting line would be mostly empty, so it is filed a short step at a time.
        let steps = Int(start.distance(to: end) / side) + 1
        var from = start
        for step in 1...steps {
            let to = start.towards(end, Double(step) / Double(steps))
            for row in cell(min(from.y, to.y))...cell(max(from.y, to.y)) {
                for column in cell(min(from.x, to.x))...cell(max(from.x, to.x)) {
                    Self.append(item, onceTo: &cells[row << 32 + column, default: []])
                }
            }
            from = to
        }
    }

    /// Visits every item within `reach` of a point, and some that are further. One may come more than once.
    func visit(within reach: Double, of point: MapPoint, _ body: (Int) -> Void) {
        for row in cell(point.y - reach)...cell(point.y + reach) {
            for column in cell(point.x - reach)...cell(point.x + reach) {
                for item in cells[row << 32 + column] ?? [] { body(item) }
            }
        }
    }

    func key(of point: MapPoint) -> Int { cell(point.y) << 32 + cell(point.x) }

    private func cell(_ position: Double) -> Int { Int((position / side).rounded(.down)) }

    private static func append(_ item: Int, onceTo items: inout [Int]) {
        if items.last != item, items.count < mostInCell { items.append(item) }
    }
}

/// A straight piece of one of several lines on a plane.
struct LineSegment {
    let line: Int
    let start: MapPoint
    let end: MapPoint
    /// How far along its line it starts.
    let along: Double
    let length: Double

    static func all(of lines: [[MapPoint]]) -> [LineSegment] {
        var segments: [LineSegment] = []
        for (line, points) in lines.enumerated() {
            var along: Double = 0
            for (start, end) in zip(points, points.dropFirst()) where start != end {
                let length = start.distance(to: end)
                segments.append(LineSegment(line: line, start: start, end: end, along: along, length: length))
                along += length
            }
        }
        return segments
    }

    /// The way that it runs, with a length of one.
    var direction: MapPoint { MapPoint(x: (end.x - start.x) / length, y: (end.y - start.y) / length) }

    /// How close it comes to a point, and how far along its line that is.
    func approach(to point: MapPoint) -> (distance: Double, along: Double) {
        let ahead = ((point.x - start.x) * (end.x - start.x) + (point.y - start.y) * (end.y - start.y)) / length
        let within = min(length, max(0, ahead))
        return (start.towards(end, within / length).distance(to: point), along + within)
    }

    func crossing(with other: LineSegment) -> MapPoint? {
        let (dx, dy) = (end.x - start.x, end.y - start.y)
        let (otherX, otherY) = (other.end.x - other.start.x, other.end.y - other.start.y)
        let (gapX, gapY) = (other.start.x - start.x, other.start.y - start.y)
        let turn = dx * otherY - dy * otherX
        guard abs(turn) > 1e-9 else { return nil }
        let share = (gapX * otherY - gapY * otherX) / turn
        let otherShare = (gapX * dy - gapY * dx) / turn
        guard share >= 0, share <= 1, otherShare >= 0, otherShare <= 1 else { return nil }
        return start.towards(end, share)
    }
}

extension CellIndex {
    init(_ segments: [LineSegment], side: Double) {
        self.init(side: side)
        for (number, segment) in segments.enumerated() { add(number, from: segment.start, to: segment.end) }
    }
}

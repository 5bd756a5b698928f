/// Finds the junctions among lines from map tiles, and cuts the lines there.
///
/// Tiles keep no node ids, and a junction on a straight street is simplified away. So lines are taken to meet where
/// they cross on one level, and where one ends within the tolerance of another.
struct WayJoiner {
    struct Piece {
        let line: Int
        var points: [MapPoint]
    }

    /// A junction on a line.
    private struct Stop {
        let along: Double
        let junction: Int
    }

    private struct End {
        let line: Int
        let isStart: Bool
        let isCut: Bool
    }

    /// In metres. A cell of this side holds a handful of segments, even in a city.
    private static let cellSide: Double = 32

    private let ways: [TracedWay]
    private let tolerance: Double
    private var lines: [[MapPoint]]
    private var lengths: [Double] = []
    /// Each line's start and end come first, and any others after them in no order.
    private var stops: [[Stop]] = []
    private var junctions: [MapPoint] = []
    private var junctionIndex: CellIndex = CellIndex(side: cellSide)
    /// The first junctions are the ends of flights of steps that are too short to be told from a gap.
    private var shortStepEnds: Int = 0

    init(_ ways: [TracedWay], on plane: MetricPlane, tolerance: Double) {
        self.ways = ways
        self.tolerance = tolerance
        lines = ways.map { $0.points.map(plane.point) }
        let ends = ways.enumerated().flatMap { line, way in
            [
                End(line: line, isStart: true, isCut: way.isCut.start),
                End(line: line, isStart: false, isCut: way.isCut.end),
            ]
        }
        mendSeams(between: ends.filter(\.isCut))

        let segments = LineSegment.all(of: lines)
        lengths = Array(repeating: 0, count: lines.count)
        for segment in segments { lengths[segment.line] = segment.along + segment.length }
        let index = CellIndex(segments, side: Self.cellSide)
        joinEndsToEachOther()
        join(ends, to: segments, in: index)
        joinCrossings(of: segments, in: index)
    }

    /// The stretches between junctions. The outline of a square stays whole.
    func pieces() -> [Piece] {
        var pieces: [Piece] = []
        for (line, points) in lines.enumerated() {
            let own = stops[line]
            var ahead = (own.dropFirst(2).sorted { $0.along < $1.along } + [own[1]])[...]
            var last = own[0]
            var piece = Piece(line: line, points: [junctions[last.junction]])
            var along: Double = 0
            for index in points.indices.dropFirst() {
                along += points[index - 1].distance(to: points[index])
                // A vertex right beside a junction would only put a kink there, so it gives way.
                while let stop = ahead.first, stop.along <= along + tolerance / 2 {
                    ahead.removeFirst()
                    last = stop
                    guard junctions[stop.junction] != piece.points.last else { continue }
                    piece.points.append(junctions[stop.junction])
                    guard !ways[line].isSquare else { continue }
                    pieces.append(piece)
                    piece.points = [junctions[stop.junction]]
                }
                if along > last.along + tolerance / 2 { piece.points.append(points[index]) }
            }
            if piece.points.count > 1 { pieces.append(piece) }
        }
        return pieces
    }

    // MARK: Seams

    /// Each tile rounds a way by itself. Where one meets the edge at a slant, its halves can end metres apart.
    private mutating func mendSeams(between ends: [End]) {
        var index = CellIndex(side: Self.cellSide)
        for (number, end) in ends.enumerated() { index.add(number, at: point(at: end)) }
        let reach = 15 * tolerance
        var pairs: [(gap: Double, first: Int, second: Int)] = []
        for (first, end) in ends.enumerated() {
            var best: (gap: Double, first: Int, second: Int) = (reach, first, first)
            index.visit(within: reach, of: point(at: end)) { second in
                let gap = point(at: end).distance(to: point(at: ends[second]))
                if gap < best.gap, carriesOn(end, as: ends[second]) { best = (gap, first, second) }
            }
            if best.second != first { pairs.append(best) }
        }
        var isMended = Array(repeating: false, count: ends.count)
        for (_, first, second) in pairs.sorted(by: <) where !isMended[first] && !isMended[second] {
            let middle = point(at: ends[first]).towards(point(at: ends[second]), 0.5)
            for number in [first, second] {
                let end = ends[number]
                lines[end.line][end.isStart ? 0 : lines[end.line].count - 1] = middle
                isMended[number] = true
            }
        }
    }

    private func carriesOn(_ end: End, as other: End) -> Bool {
        let (way, otherWay) = (ways[end.line], ways[other.line])
        guard way.level == otherWay.level, way.way.highway == otherWay.way.highway else { return false }
        let (out, otherOut) = (heading(outOf: end), heading(outOf: other))
        let (from, to) = (point(at: end), point(at: other))
        let aside = (to.x - from.x) * out.y - (to.y - from.y) * out.x
        return out.x * otherOut.x + out.y * otherOut.y < 0 && abs(aside) <= tolerance
    }

    private func point(at end: End) -> MapPoint { lines[end.line][end.isStart ? 0 : lines[end.line].count - 1] }

    private func heading(outOf end: End) -> MapPoint {
        let tip = point(at: end)
        let before = lines[end.line][end.isStart ? 1 : lines[end.line].count - 2]
        let length = max(before.distance(to: tip), 1e-9)
        return MapPoint(x: (tip.x - before.x) / length, y: (tip.y - before.y) / length)
    }

    // MARK: Junctions

    private mutating func joinEndsToEachOther() {
        // Were both its ends made one junction, a single step would vanish, and a step-free route would take it.
        for (line, points) in lines.enumerated() where ways[line].way.highway == "steps" {
            guard lengths[line] < 2 * tolerance, !ways[line].isCut.start, !ways[line].isCut.end else { continue }
            for point in [points[0], points[points.count - 1]] { _ = junction(at: point, within: 0) }
        }
        shortStepEnds = junctions.count
        for (points, length) in zip(lines, lengths) {
            let start = junction(at: points[0], within: tolerance)
            let end = junction(at: points[points.count - 1], within: tolerance)
            stops.append([Stop(along: 0, junction: start), Stop(along: length, junction: end)])
        }
    }

    /// An end that would otherwise lead nowhere has a second chance. It may meet a line on another level, so that
    /// steps reach the middle of a bridge though a road that changes its name under one does not. And it reaches
    /// further, since tile writers drop the shortest lines and so leave gaps.
    private mutating func join(_ ends: [End], to segments: [LineSegment], in index: CellIndex) {
        var uses = Array(repeating: 0, count: junctions.count)
        for own in stops { for stop in own { uses[stop.junction] += 1 } }
        for isSecondChance in [false, true] {
            let reach = isSecondChance ? 1.5 * tolerance : tolerance
            for end in ends {
                let junction = stops[end.line][end.isStart ? 0 : 1].junction
                guard !isSecondChance || (uses[junction] == 1 && !end.isCut) else { continue }
                let tip = point(at: end)
                index.visit(within: reach, of: tip) { number in
                    let segment = segments[number]
                    guard isSecondChance || ways[segment.line].level == ways[end.line].level else { return }
                    let (distance, along) = segment.approach(to: tip)
                    guard distance <= reach, add(junction, to: segment.line, along: along) else { return }
                    uses[junction] += 1
                }
            }
        }
    }

    private mutating func joinCrossings(of segments: [LineSegment], in index: CellIndex) {
        // Real streets cross less often than they bend. This bounds the memory that a scribble can take.
        var room = 4 * segments.count + 10_000
        for (key, cell) in index.cells.sorted(by: { $0.key < $1.key }) {
            for (position, first) in cell.enumerated() {
                for second in cell[(position + 1)...] {
                    let (one, other) = (segments[first], segments[second])
                    let isNext = one.line == other.line && second == first + 1
                    guard !isNext, let point = one.crossing(with: other), index.key(of: point) == key,
                        ways[one.line].level == ways[other.line].level, room > 0
                    else { continue }
                    room -= 1
                    let junction = junction(at: point, within: tolerance)
                    add(junction, to: one.line, along: one.approach(to: point).along)
                    add(junction, to: other.line, along: other.approach(to: point).along)
                }
            }
        }
    }

    /// Puts a junction on a line, unless the line has it there already.
    @discardableResult
    private mutating func add(_ junction: Int, to line: Int, along: Double) -> Bool {
        let isThere = stops[line].contains { stop in
            let isAcrossAStep = stop.junction < shortStepEnds && junction < shortStepEnds
            return (stop.junction == junction || isAcrossAStep) && abs(stop.along - along) < 3 * tolerance
        }
        if !isThere { stops[line].append(Stop(along: along, junction: junction)) }
        return !isThere
    }

    /// The nearest junction within reach, or else a new one.
    private mutating func junction(at point: MapPoint, within reach: Double) -> Int {
        var best: (junction: Int?, distance: Double) = (nil, reach)
        junctionIndex.visit(within: reach, of: point) { junction in
            let distance = junctions[junction].distance(to: point)
            if distance <= best.distance { best = (junction, distance) }
        }
        if let known = best.junction { return known }
        junctionIndex.add(junctions.count, at: point)
        junctions.append(point)
        return junctions.count - 1
    }
}

/// Finds the shortest order for some stops, beginning at stop 0.
struct StopOrder {
    /// Up to this many stops, the order is the shortest there is. The work doubles with each one more.
    static let mostExact: Int = 15
    /// Gains smaller than this many metres are rounding, and chasing them would never end.
    private static let leastGain: Double = 0.001

    /// Between every two stops, and the same either way. Distances to stop 0 are used only for the last leg of a round.
    let metres: [[Double]]
    let isRound: Bool

    /// The stops stay as they are unless another order is shorter.
    func best() -> [Int] {
        let given = Array(metres.indices)
        guard given.count > 2 else { return given }
        let found = given.count <= Self.mostExact ? [exact()] : [improved(given), improved(nearestFirst())]
        return found.reduce(given) { length(of: $1) < length(of: $0) - Self.leastGain ? $1 : $0 }
    }

    /// The shortest order in which each of the `fixed` stops still comes after the same stops as it does now.
    func best(keeping fixed: [Int]) -> [Int] {
        let starts = [0] + fixed.filter { $0 > 0 }
        return zip(starts, starts.dropFirst() + [metres.count]).flatMap { start, end in
            // A stretch that must end at some stop is a round whose last leg leads there.
            let finish = end % metres.count
            let table = (start..<end).map { [metres[$0][finish]] + metres[$0][(start + 1)..<end] }
            return StopOrder(metres: table, isRound: isRound || finish != 0).best().map { start + $0 }
        }
    }

    func length(of order: [Int]) -> Double {
        order.indices.reduce(0) { $0 + step(from: order[$1], to: stop(after: $1, in: order)) }
    }

    /// Reverses and moves runs of stops for as long as that shortens the walk: 2-opt and Or-opt.
    func improved(_ start: [Int]) -> [Int] {
        var order = start
        while reverseRuns(in: &order) || moveRun(in: &order) {}
        return order
    }

    /// Nil stands for the end of the walk, which is free to reach unless the walk is a round.
    private func step(from: Int, to: Int?) -> Double { to.map { metres[from][$0] } ?? (isRound ? metres[from][0] : 0) }

    private func stop(after index: Int, in order: [Int]) -> Int? { index + 1 < order.count ? order[index + 1] : nil }

    /// Held and Karp's method: the shortest way through each set of stops, to each stop in that set.
    private func exact() -> [Int] {
        let count = metres.count - 1
        let all = 1 << count - 1
        var lengths: [Double] = Array(repeating: .infinity, count: (all + 1) * count)
        var previous = Array(repeating: 0, count: lengths.count)
        for last in 0..<count { lengths[(1 << last) * count + last] = metres[0][last + 1] }
        for set in 1...all {
            for last in 0..<count where set & (1 << last) != 0 {
                let sofar = lengths[set * count + last]
                let onwards = metres[last + 1]
                for next in 0..<count where set & (1 << next) == 0 {
                    let slot = (set | 1 << next) * count + next
                    guard sofar + onwards[next + 1] < lengths[slot] else { continue }
                    lengths[slot] = sofar + onwards[next + 1]
                    previous[slot] = last
                }
            }
        }
        func total(endingAt last: Int) -> Double { lengths[all * count + last] + step(from: last + 1, to: nil) }
        var last = (0..<count).min { total(endingAt: $0) < total(endingAt: $1) } ?? 0
        var set = all
        var backwards: [Int] = []
        for _ in 0..<count {
            backwards.append(last + 1)
            let before = previous[set * count + last]
            set &= ~(1 << last)
            last = before
        }
        return [0] + backwards.reversed()
    }

    private func nearestFirst() -> [Int] {
        var order = [0]
        var left = Array(metres.indices.dropFirst())
        while let last = order.last,
            let next = left.indices.min(by: { metres[last][left[$0]] < metres[last][left[$1]] })
        {
            order.append(left.remove(at: next))
        }
        return order
    }

    private func reverseRuns(in order: inout [Int]) -> Bool {
        var hasChanged = false
        for first in order.indices.dropFirst() {
            for last in first + 1..<order.count {
                let before = order[first - 1]
                let after = stop(after: last, in: order)
                let old = metres[before][order[first]] + step(from: order[last], to: after)
                let new = metres[before][order[last]] + step(from: order[first], to: after)
                guard new < old - Self.leastGain else { continue }
                order[first...last].reverse()
                hasChanged = true
            }
        }
        return hasChanged
    }

    private func moveRun(in order: inout [Int]) -> Bool {
        for first in order.indices.dropFirst() {
            for last in first..<min(order.count, first + 3) {
                let before = order[first - 1]
                let after = stop(after: last, in: order)
                let saved =
                    metres[before][order[first]] + step(from: order[last], to: after) - step(from: before, to: after)
                for gap in order.indices where gap < first - 1 || gap > last {
                    let next = stop(after: gap, in: order)
                    let added =
                        metres[order[gap]][order[first]] + step(from: order[last], to: next)
                        - step(from: order[gap], to: next)
                    guard added < saved - Self.leastGain else { continue }
                    let run = Array(order[first...last])
                    order.removeSubrange(first...last)
                    order.insert(contentsOf: run, at: gap < first ? gap + 1 : gap + 1 - run.count)
                    return true
                }
            }
        }
        return false
    }
}

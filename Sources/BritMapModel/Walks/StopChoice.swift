/// Chooses the stops that are worth the most and still fit in the time, beginning at stop 0.
///
/// This is the orienteering problem, which is too hard to solve exactly. Stops are added by their worth for each
/// minute that they cost, and then runs of them are swapped for others for as long as that does better.
struct StopChoice {
    let order: StopOrder
    /// The walk between every two stops.
    let minutes: [[Int]]
    let stays: [Int]
    let worths: [Double]
    let limit: Int
    /// Counting the start.
    var mostStops: Int

    func best() -> [Int] {
        // Beginning with each stop in turn finds the prizes that are too far off to be anyone's next best step.
        let starts = stays.indices.dropFirst().map { [0, $0] }.filter { time(of: $0) <= limit }
        let tries = starts.map { filled($0, without: []) }.sorted(by: isBetter)
        return tries.prefix(4).map(improved).min(by: isBetter) ?? [0]
    }

    func worth(of walk: [Int]) -> Double { walk.reduce(0) { $0 + worths[$1] } }

    func time(of walk: [Int]) -> Int {
        let legs = zip(walk, walk.dropFirst()).reduce(0) { $0 + minutes[$1.0][$1.1] }
        return walk.reduce(legs) { $0 + stays[$1] } + (order.isRound ? minutes[walk[walk.count - 1]][0] : 0)
    }

    private func isBetter(_ walk: [Int], than other: [Int]) -> Bool {
        let gain = worth(of: walk) - worth(of: other)
        return abs(gain) > 1e-6 ? gain > 0 : time(of: walk) < time(of: other)
    }

    private func improved(_ start: [Int]) -> [Int] {
        var walk = start
        while let better = betterBySwapping(walk) { walk = better }
        return walk
    }

    private func betterBySwapping(_ walk: [Int]) -> [Int]? {
        for first in walk.indices.dropFirst() {
            for last in first..<min(walk.count, first + 3) {
                let kept = Array(walk[..<first] + walk[(last + 1)...])
                let other = filled(filled(kept, without: Array(walk[first...last])), without: [])
                if time(of: other) <= limit, isBetter(other, than: walk) { return other }
            }
        }
        return nil
    }

    private func filled(_ start: [Int], without barred: [Int]) -> [Int] {
        var walk = start
        var left = stays.indices.filter { !start.contains($0) && !barred.contains($0) }
        while true {
            while walk.count < mostStops, let (stop, index) = bestAddition(to: walk, from: left) {
                walk.insert(stop, at: index)
                left.removeAll { $0 == stop }
            }
            let shorter = order.improved(walk)
            guard shorter != walk, time(of: shorter) <= time(of: walk) else { return walk }
            walk = shorter
        }
    }

    private func bestAddition(to walk: [Int], from stops: [Int]) -> (stop: Int, index: Int)? {
        let spare = limit - time(of: walk)
        var best: (stop: Int, index: Int)?
        var bestRate: Double = 0
        for stop in stops where stays[stop] <= spare {
            let away = minutes[stop]
            for (index, before) in walk.enumerated() {
                var cost = stays[stop] + away[before]
                if index + 1 < walk.count || order.isRound {
                    let after = walk[(index + 1) % walk.count]
                    cost += away[after] - minutes[before][after]
                }
                let rate = worths[stop] / Double(max(0, cost) + 1)
                guard cost <= spare, rate > bestRate else { continue }
                bestRate = rate
                best = (stop, index + 1)
            }
        }
        return best
    }
}

import Eviction

/// LRU's scores at any number of budgets, from one pass over a trace, by Mattson's stack distances.
///
/// A request hits exactly when its item, and the different items used since its last use, fit in the budget together.
enum LRUCurve {
    static func holds(at budget: Budget, for trace: AccessTrace, rules: PlayRules) -> Bool {
        guard trace.isPlain, rules.maxAge == nil else { return false }
        return budget.unit == .entries || (trace.hasSteadySizes && budget.amount >= trace.largestSize)
    }

    static func scores(at amounts: [Int], in unit: Budget.Unit, for trace: AccessTrace, rules: PlayRules) -> [Int:
        Score]
    {
        let budgets = Set(amounts).sorted()
        // The requests that each budget is the first to answer, scored as misses. The last are answered by none.
        var gains = Array(repeating: Score(), count: budgets.count + 1)
        var stack = RecencyStack(items: trace.itemCount)
        trace.events.forEachBlock { block, start in
            for (position, event) in zip(start..., block) {
                let distance = stack.use(event.item, size: unit == .entries ? 1 : event.size)
                guard position >= rules.warmUp else { continue }
                let first = distance.map { firstIndex(in: budgets, reaching: $0) } ?? budgets.count
                gains[first].add(event, isHit: false)
            }
        }
        var score = Score()
        for gain in gains {
            score.requests += gain.requests
            score.bytes += gain.bytes
            score.bytesAdded += gain.bytesAdded
        }
        var scores: [Int: Score] = [:]
        for (budget, gain) in zip(budgets, gains) {
            score.hits += gain.requests
            score.bytesHit += gain.bytes
            score.bytesAdded -= gain.bytesAdded
            scores[budget] = score
        }
        return scores
    }

    private static func firstIndex(in budgets: [Int], reaching distance: Int) -> Int {
        var low = 0
        var high = budgets.count
        while low < high {
            let middle = (low + high) / 2
            if budgets[middle] < distance { low = middle + 1 } else { high = middle }
        }
        return low
    }
}

/// Items in the order of their last use, in a Fenwick tree that sums their sizes. When its slots run out the items are
/// moved up, so the tree grows with the number of items, not with the length of the trace.
private struct RecencyStack {
    /// Counted from 1; 0 for an item not yet seen.
    private var slots: [Int32]
    private var occupants: [(item: Int, size: Int)]
    private var sums: [Int]
    private var next: Int = 1
    private var total: Int = 0

    init(items: Int) {
        slots = Array(repeating: 0, count: items)
        occupants = Array(repeating: (0, 0), count: 2 * items + 64)
        sums = Array(repeating: 0, count: occupants.count)
    }

    /// Returns the size of the item and of all that were used after it; nil on its first use.
    mutating func use(_ item: Int, size: Int) -> Int? {
        if next == sums.count { compact() }
        let old = Int(slots[item])
        var distance: Int?
        if old > 0 {
            distance = total - sum(through: old - 1)
            add(-size, at: old)
        }
        add(size, at: next)
        occupants[next] = (item, size)
        slots[item] = Int32(next)
        next += 1
        return distance
    }

    private func sum(through slot: Int) -> Int {
        var sum = 0
        var index = slot
        while index > 0 {
            sum += sums[index]
            index &= index - 1
        }
        return sum
    }

    private mutating func add(_ size: Int, at slot: Int) {
        total += size
        var index = slot
        while index < sums.count {
            sums[index] += size
            index += index & -index
        }
    }

    private mutating func compact() {
        next = 1
        for slot in 1..<sums.count {
            sums[slot] = 0
            let occupant = occupants[slot]
            guard slots[occupant.item] == slot else { continue }
            occupants[next] = occupant
            sums[next] = occupant.size
            slots[occupant.item] = Int32(next)
            next += 1
        }
        for slot in 1..<sums.count where slot + (slot & -slot) < sums.count {
            sums[slot + (slot & -slot)] += sums[slot]
        }
    }
}

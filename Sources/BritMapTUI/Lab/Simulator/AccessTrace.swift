import Eviction

/// A run of events to play on caches.
package struct AccessTrace: Sendable {
    let events: EventStore
    /// One more than the highest item's number.
    let itemCount: Int
    /// How many events count towards the hit rate.
    package let requests: Int
    /// How many items are asked for.
    package let keys: Int
    /// The total of each item's largest size.
    package let totalSize: Int
    let largestSize: Int
    /// Whether a budget can be in bytes.
    package let hasSizes: Bool
    package let hasEqualSizes: Bool
    /// From the first event to the last. Nil if no times were read.
    package let span: Duration?
    /// Whether it has nothing but requests, to a cache that starts empty.
    let isPlain: Bool
    /// Whether every item keeps one size.
    let hasSteadySizes: Bool
    /// How a plain trace fares with room for everything.
    let unlimitedScore: Score
    /// What the cache held when the first event came.
    let start: Evictor

    package init(_ events: [CacheEvent], start: Evictor = Evictor(policy: .lru, budget: 0)) {
        self.init(EventStore(events), start: start, items: 0, hasSizes: true, hasTimes: false)
    }

    /// `items` is how many there are, as far as is known.
    init(
        _ events: EventStore, start: Evictor = Evictor(policy: .lru, budget: 0), items: Int, hasSizes: Bool,
        hasTimes: Bool
    ) {
        let workings = start.workings
        var sizes = Array(
            inHugePages: -1, count: (workings.held + workings.ghost).reduce(items) { max($0, $1.item + 1) })
        for standing in workings.held { sizes[standing.item] = standing.size }
        var isPlain = start.count == 0
        var hasSteadySizes = true
        var score = Score()
        var times: (first: Int?, last: Int) = (nil, 0)
        events.forEachBlock { block, _ in
            times = (times.first ?? block.first?.time, block.last?.time ?? times.last)
            for event in block {
                while sizes.count <= event.item { sizes.append(-1) }
                let size = sizes[event.item]
                if event.isAccess { score.add(event, isHit: size >= 0) }
                if event.kind != .request { isPlain = false }
                guard event.size != size else { continue }
                if size >= 0 { hasSteadySizes = false }
                if event.size > size, event.isAccess || event.size > 0 { sizes[event.item] = event.size }
            }
        }
        itemCount = sizes.count
        sizes.removeAll { $0 < 0 }
        self.events = events
        self.start = start
        requests = score.requests
        unlimitedScore = score
        self.hasSizes = hasSizes
        self.isPlain = isPlain
        self.hasSteadySizes = hasSteadySizes
        span = hasTimes ? .milliseconds(times.last - (times.first ?? 0)) : nil
        keys = sizes.count
        totalSize = sizes.reduce(0, +)
        largestSize = sizes.max() ?? 0
        hasEqualSizes = sizes.min() == sizes.max() && (hasSteadySizes || !isPlain)
    }

    /// How many events it has, of all kinds.
    package var length: Int { events.count }

    /// Whether every request says how many bytes it is for. A recording's misses do not.
    package var tellsTraffic: Bool { hasSizes && isPlain }

    /// The budget at which nothing is ever evicted.
    package func whole(in unit: Budget.Unit) -> Int { max(1, unit == .entries ? keys : totalSize) }
}

/// How much a cache may hold.
package struct Budget: Hashable, Sendable {
    package enum Unit: String, Sendable {
        case entries, bytes
    }

    package let amount: Int
    package let unit: Unit

    package init(_ amount: Int, _ unit: Unit) {
        self.amount = amount
        self.unit = unit
    }
}

/// A policy that the simulator can play: one that a real cache can have, or the optimum, which knows the future.
package enum SimulatedPolicy: Hashable, CaseIterable, Sendable {
    case real(EvictionPolicy)
    case optimal

    package static let allCases: [SimulatedPolicy] = EvictionPolicy.allCases.map(real) + [.optimal]

    /// As the command line spells it.
    package var name: String { if case .real(let policy) = self { policy.rawValue } else { "optimal" } }
    package var title: String { if case .real(let policy) = self { policy.title } else { "optimum" } }
}

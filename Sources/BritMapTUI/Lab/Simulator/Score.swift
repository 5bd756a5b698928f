import Eviction

/// How a cache fared with the requests that count.
package struct Score: Equatable, Sendable {
    package var requests: Int = 0
    package var hits: Int = 0
    /// What the origin sends with no cache.
    package var bytes: Int = 0
    /// The part of that which the hits are for.
    package var bytesHit: Int = 0
    /// What the cache fetches to answer requests that the origin had answered 304.
    package var bytesAdded: Int = 0

    /// How much less the origin sends. It is negative if the cache fetches more than it spares.
    package var bytesSaved: Int { bytesHit - bytesAdded }
    package var misses: Int { requests - hits }
    package var hitRate: Double { Double(hits) / Double(max(1, requests)) }
    package var byteHitRate: Double { Double(bytesHit) / Double(max(1, bytes)) }

    package func reaches(percent: Double) -> Bool { Double(hits) * 100 >= percent * Double(requests) }

    mutating func add(_ event: CacheEvent, isHit: Bool) {
        let hit = isHit ? 1 : 0
        requests += 1
        hits += hit
        if event.isUnsent {
            bytesAdded += (1 - hit) * event.size
        } else {
            bytes += event.size
            bytesHit += hit * event.size
        }
    }
}

/// What holds in a play besides the policy and the budget.
package struct PlayRules: Equatable, Sendable {
    /// A copy that is older than this is a miss, and is replaced as a newcomer.
    package var maxAge: Duration?
    /// How many requests are played before any counts.
    package var warmUp: Int = 0

    package init() {}
}

/// Applies the rules to one play, whatever the cache, and keeps its score.
struct Referee {
    private(set) var score: Score = Score()
    private var warmUp: Int
    /// In milliseconds.
    private let maxAge: Int?
    /// When each item was last missed.
    private var fetched: [Int]

    init(_ rules: PlayRules, items: Int) {
        warmUp = rules.warmUp
        maxAge = rules.maxAge.map { Int(($0 / .milliseconds(1)).rounded()) }
        fetched = Array(repeating: 0, count: maxAge == nil ? 0 : items)
    }

    /// Whether the cache must first let go of any copy that it has.
    func findsTooOld(_ event: CacheEvent) -> Bool {
        guard let maxAge else { return false }
        return event.time - fetched[event.item] > maxAge
    }

    mutating func note(_ event: CacheEvent, isHit: Bool) {
        if maxAge != nil, !isHit { fetched[event.item] = event.time }
        guard warmUp == 0 else {
            warmUp -= 1
            return
        }
        score.add(event, isHit: isHit)
    }
}

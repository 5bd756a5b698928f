import Eviction
import FoundationEssentials
import SystemRuntime

/// A decoded picture, with what is needed to judge whether it is still current.
struct MemoryEntry: Sendable {
    var rendition: Rendition
    /// The download or file that it was made from, without its bytes.
    var original: Original
    var attachments: [String: (value: any Sendable, cost: ByteCount)] = [:]

    var cost: ByteCount { attachments.values.reduce(rendition.bitmap.byteCount) { $0 + $1.cost } }

    /// The entry as the answer to a later request.
    func response(at now: Date) -> ImageResponse {
        var response = original.response(rendition)
        response.origin = .memory
        response.isStale = !original.validity.isFresh(at: now)
        return response
    }
}

/// Decoded pictures, and other values that are made of downloads, within one budget.
///
/// Pictures are also indexed by their source, so that all sizes of one can be found or dropped together.
final class MemoryCache: Sendable {
    private enum Key: Hashable {
        case picture(MemoryKey)
        case value(name: String)

        var name: String {
            switch self {
            case .picture(let key): key.name
            case .value(let name): name
            }
        }
    }

    private enum Item {
        case picture(MemoryEntry)
        case value(any Sendable)

        var picture: MemoryEntry? { if case .picture(let entry) = self { entry } else { nil } }
        var value: (any Sendable)? { if case .value(let value) = self { value } else { nil } }
    }

    private typealias Store = EvictingCache<Key, Item>

    private struct State {
        var store: Store
        var keysByName: [String: Set<MemoryKey>] = [:]
        var accesses: MemoryAccesses = MemoryAccesses()

        func peek(_ key: MemoryKey) -> MemoryEntry? { store.peek(.picture(key))?.picture }

        mutating func forget(_ key: MemoryKey) {
            keysByName[key.name]?.remove(key)
            if keysByName[key.name]?.isEmpty == true { keysByName[key.name] = nil }
        }

        mutating func insert(_ entry: MemoryEntry, for key: MemoryKey) -> [Store.Entry] {
            let evicted = store.insert(.picture(entry), cost: entry.cost.bytes, for: .picture(key))
            let isHeld = peek(key) != nil
            if isHeld { keysByName[key.name, default: []].insert(key) } else { forget(key) }
            return evicted
        }
    }

    private let state: Locked<State>
    private let monitor: Monitor

    init(limit: ByteCount, monitor: Monitor) {
        state = Locked(State(store: Store(limit: limit.bytes)))
        self.monitor = monitor
    }

    var limit: ByteCount {
        get { ByteCount(state.withLock { $0.store.limit }) }
        set { evicting { $0.store.setLimit(newValue.bytes) } }
    }

    var usage: (bytes: ByteCount, count: Int) { state.withLock { (ByteCount($0.store.cost), $0.store.count) } }

    var summaries: [MemoryEntrySummary] {
        state.withLock { $0.store.entries }.map { key, item, cost in
            let original = item.picture?.original
            let label = original?.label ?? key.name
            return MemoryEntrySummary(
                label: label.withoutSecrets, url: original?.resource?.url, bytes: ByteCount(cost))
        }
    }

    /// The URLs and keys of which some picture is held.
    var names: [String] { state.withLock { Array($0.keysByName.keys) } }

    var accesses: MemoryAccesses { state.withLock { $0.accesses } }
    var journal: CacheJournal? { state.withLock { $0.store.ledger.journal } }

    var policy: EvictionPolicy {
        get { state.withLock { $0.store.ledger.evictor.policy } }
        set { state.withLock { $0.store.ledger.setPolicy(newValue) } }
    }

    var workings: (queues: Evictor.Workings, names: [Int: String]) {
        state.withLock { state in
            let queues = state.store.ledger.evictor.workings
            var names: [Int: String] = [:]
            for standing in queues.held + queues.ghost {
                names[standing.item] = state.store.key(of: standing.item).name
            }
            return (queues, names)
        }
    }

    func startJournal() { state.withLock { $0.store.ledger.startJournal() } }

    func observe(_ observer: @escaping @Sendable (CacheEvent) -> Void) {
        state.withLock { $0.store.ledger.observe(observer) }
    }

    /// Finds an entry for a slot or a prefetch that newly wants it, and counts a hit or a miss.
    @discardableResult
    func request(_ key: MemoryKey) -> MemoryEntry? {
        state.withLock { state in
            let entry = state.store.request(.picture(key))?.picture
            if entry == nil { state.accesses.misses += 1 } else { state.accesses.hits += 1 }
            return entry
        }
    }

    /// Finds an entry and promotes it. This is not counted as an access, since one request looks several times.
    func entry(for key: MemoryKey) -> MemoryEntry? { state.withLock { $0.store.use(.picture(key))?.picture } }

    func promote(_ keys: [MemoryKey]) {
        state.withLock { state in
            for key in keys { state.store.promote(.picture(key)) }
        }
    }

    /// Every size of the same picture that this one might be made from, without promoting any.
    func relatives(of key: MemoryKey) -> [MemoryEntry] {
        state.withLock { state in
            let sizes = state.keysByName[key.name] ?? []
            return sizes.lazy.filter { $0.canYield(key) }.compactMap(state.peek)
        }
    }

    func insert(_ rendition: Rendition, from original: Original, for key: MemoryKey) {
        var entry = MemoryEntry(rendition: rendition, original: original)
        entry.original.body = .absent
        evicting { state in
            // Revalidating a picture leaves what was made from its pixels valid.
            if let old = state.peek(key), old.rendition.bitmap === rendition.bitmap {
                entry.attachments = old.attachments
            }
            return state.insert(entry, for: key)
        }
    }

    func attach(_ value: any Sendable, cost: ByteCount, named name: String, to key: MemoryKey, of bitmap: Bitmap?) {
        evicting { state in
            guard var entry = state.peek(key), bitmap == nil || bitmap === entry.rendition.bitmap else { return [] }
            entry.attachments[name] = (value, cost)
            return state.store.update(.picture(entry), cost: entry.cost.bytes, for: .picture(key))
        }
    }

    func keep(_ value: any Sendable, cost: ByteCount, named name: String) {
        evicting { $0.store.insert(.value(value), cost: cost.bytes, for: .value(name: name)) }
    }

    /// Finds a value and promotes it.
    func value(named name: String) -> (any Sendable)? { state.withLock { $0.store.use(.value(name: name))?.value } }

    /// Drops the sizes of one source that `isDropped` picks, and returns how many.
    @discardableResult
    func remove(named name: String, where isDropped: (MemoryKey, MemoryEntry) -> Bool = { _, _ in true }) -> Int {
        let dropped = state.withLock { state in
            (state.keysByName[name] ?? []).compactMap { key -> Item? in
                guard let entry = state.peek(key), isDropped(key, entry) else { return nil }
                state.forget(key)
                return state.store.remove(.picture(key))
            }
        }
        return dropped.count
    }

    func removeAll() {
        // The entries are returned so that their bitmaps are freed outside the lock.
        _ = state.withLock { state in
            state.keysByName = [:]
            return state.store.removeAll()
        }
    }

    private func evicting(_ change: (inout State) -> [Store.Entry]) {
        let evicted = state.withLock { state in
            let evicted = change(&state)
            for case (.picture(let key), _, _) in evicted { state.forget(key) }
            return evicted
        }
        for (key, item, cost) in evicted {
            var size: String {
                guard let bitmap = item.picture?.rendition.bitmap else { return "\(ByteCount(cost))" }
                return "\(bitmap.size), \(ByteCount(cost))"
            }
            monitor.count { $0.evictions += 1 }
            monitor.report(
                .evicted, item.picture?.original.label ?? key.name,
                "evicted from memory as \(policy.reasonForEviction) (\(size))")
        }
    }
}

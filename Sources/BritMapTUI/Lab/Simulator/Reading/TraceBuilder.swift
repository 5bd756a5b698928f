import Eviction
import SystemRuntime

/// Gathers a trace's events from a reader of any format, within the limits, and keeps count of what was passed over.
struct TraceBuilder {
    enum Reason: String, CaseIterable {
        case notGET = "not GET"
        case otherStatus = "not answered 200 or 304"
        case empty = "of size 0, as libCacheSim does"
        case unreadable = "not in the log's format"
    }

    /// For a request that does not tell its size, which another for the same key may.
    static let unknownSize: Int = -1
    /// The most lines or records. Positions in a trace must fit in 32 bits, with room for every key.
    static let longestTrace: Int = 1_000_000_000
    static let largestSize: Int = 1_000_000_000_000

    /// In bytes: the key's number, and its place in a cache of each policy, since they are played at once.
    private static let costOfKey: Int = 320
    private static let costOfFuture: Int = 10
    /// Servers write a line when the answer ends, so a log is a little out of order. This is an hour.
    private static let longestStepBack: Int = 3_600_000

    /// The line or the record that is being read, counted from 1.
    var line: Int = 0
    var hasTimes: Bool = false
    /// Whether some requests may be of `unknownSize`.
    var borrowsSizes: Bool = false
    private(set) var remarks: [String] = []

    private let options: TraceOptions
    private let memory: Int = min(Memory.available.bytes, Memory.allowance?.bytes ?? .max)
    private var events: EventStore = EventStore()
    private var numbering: KeyNumbering = KeyNumbering()
    /// The last events, and their keys, which are yet to be numbered.
    private var batch: [CacheEvent] = []
    private var keys: [Fingerprint] = []
    private var hasSizes: Bool = true
    /// Kept within a bound, so that no sum of sizes can overflow later.
    private var totalSize: Int = 0
    private var latestSizes: [Int] = []
    private var borrowers: Int = 0
    private var latestTime: Int = .min / 2
    private var passedOver: [Reason: Int] = [:]
    private var unreadableLines: [Int] = []

    init(options: TraceOptions) { self.options = options }

    var isEmpty: Bool { events.count == 0 && batch.isEmpty }

    mutating func remark(_ text: String) { remarks.append(text) }

    mutating func passOver(_ reason: Reason) {
        passedOver[reason, default: 0] += 1
        if reason == .unreadable, unreadableLines.count < 3 { unreadableLines.append(line) }
    }

    /// `time` is in milliseconds. `size` is nil where the trace gives none.
    mutating func add(_ kind: CacheEvent.Kind, key: Fingerprint, size: Int?, time: Int? = nil) throws(TraceError) {
        var event = CacheEvent(kind, size: size ?? 0)
        event.isUnsent = size == Self.unknownSize
        if size == nil {
            guard !options.needsSizes else { throw TraceError("there is no size, which a budget in bytes needs") }
            hasSizes = false
        }
        guard event.size <= Self.largestSize else { throw TraceError("the size is over the limit of a terabyte") }
        if let time {
            if options.needsTimes, latestTime - time > Self.longestStepBack {
                let step = Duration.milliseconds(latestTime - time).inWords
                throw TraceError("the time goes back by \(step); for --max-age, put the oldest requests first")
            }
            latestTime = max(latestTime, time)
            event.time = latestTime
        }
        batch.append(event)
        keys.append(key)
        numbering.expect(key)
        if batch.count == 256 { try flush() }
    }

    mutating func addClear() throws(TraceError) {
        try flush()
        try events.append([CacheEvent(.clear)])
    }

    mutating func finish() throws(TraceError) -> AccessTrace {
        try flush()
        guard hasTimes || !options.needsTimes || isEmpty else {
            throw TraceError("it has no times, which --max-age needs; if a column has them, name it with --columns")
        }
        if borrowers > 0 { try fillUnknownSizes() }
        remarkOnLinesPassedOver()
        let items = exchange(&numbering, with: KeyNumbering()).count
        return AccessTrace(events, items: items, hasSizes: hasSizes, hasTimes: hasTimes)
    }

    private mutating func flush() throws(TraceError) {
        for index in batch.indices { batch[index].item = numbering.item(for: keys[index]) }
        if borrowsSizes { borrowSizes() }
        for event in batch { try addToTotal(event.size) }
        try events.append(batch)
        batch.removeAll(keepingCapacity: true)
        keys.removeAll(keepingCapacity: true)

        let cost = numbering.count * Self.costOfKey + events.greatestMemory
        guard cost < memory else {
            throw TraceError("it has too many keys or requests for the memory that is free; give its start, with head")
        }
        guard !options.needsFuture || cost + events.count * Self.costOfFuture < memory else {
            throw TraceError("it is too long for the memory that the optimum needs; leave that out, with --eviction")
        }
    }

    private mutating func addToTotal(_ size: Int) throws(TraceError) {
        totalSize += max(0, size)
        guard totalSize <= 1_000_000 * Self.largestSize else {
            throw TraceError("the sizes come to more than an exabyte")
        }
    }

    private mutating func borrowSizes() {
        latestSizes += repeatElement(Self.unknownSize, count: numbering.count - latestSizes.count)
        for (index, event) in batch.enumerated() {
            if event.size == Self.unknownSize { borrowers += 1 } else { latestSizes[event.item] = event.size }
            batch[index].size = latestSizes[event.item]
        }
    }

    /// For the requests that came before any that told their key's size.
    private mutating func fillUnknownSizes() throws(TraceError) {
        var events = exchange(&self.events, with: EventStore())
        try events.update { event throws(TraceError) in
            guard event.size == Self.unknownSize else { return }
            event.size = max(0, latestSizes[event.item])
            try addToTotal(event.size)
        }
        self.events = events
        var words = "\(borrowers.counted("request")) answered 304: a hit saves no bytes, and a miss fetches them all"
        let unsized = latestSizes.count { $0 == Self.unknownSize }
        if unsized > 0 { words += ", taken as none for \(unsized.counted("key")) never answered 200" }
        remark(words)
    }

    private mutating func remarkOnLinesPassedOver() {
        let parts = Reason.allCases.compactMap { reason -> String? in
            guard let count = passedOver[reason] else { return nil }
            let part = "\(count.grouped) \(reason.rawValue)"
            guard reason == .unreadable else { return part }
            let numbers = unreadableLines.map(String.init) + (count > unreadableLines.count ? ["…"] : [])
            return "\(part) (\(count == 1 ? "line" : "lines") \(numbers.joined(separator: ", ")))"
        }
        guard !parts.isEmpty else { return }
        let total = passedOver.values.reduce(0, +)
        let noun = passedOver[.empty] == nil ? "line" : "record"
        remarks.insert("passed over \(total.grouped) of \(line.counted(noun)): \(parts.joined(separator: ", "))", at: 0)
    }
}

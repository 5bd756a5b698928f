import FoundationEssentials
import SystemRuntime

extension ImagePipeline {
    /// The budget for decoded pictures. Lowering it evicts at once.
    public var memoryCacheLimit: ByteCount {
        get { context.memory.limit }
        set { context.memory.limit = newValue }
    }

    /// Empties the memory cache.
    public func removeAllFromMemory() { context.memory.removeAll() }

    /// Empties the disk cache, on the calling thread. Offline packs stay.
    public func removeAllFromDisk() { context.disk?.removeAll() }

    /// Drops a URL's download and every picture made from it, on the calling thread. Offline packs keep theirs.
    public func remove(_ url: URL) { remove(cacheKey: url.absoluteString) }

    /// Like `remove(_:)`, for a request's `cacheKey` or the `key` of a `DiskEntry`.
    public func remove(cacheKey: String) {
        let isStoredName = EntryName.digest(endingStoredName: cacheKey) != nil
        let names = isStoredName ? context.memory.names.filter { EntryName($0).stored == cacheKey } : [cacheKey]
        for name in names { context.memory.remove(named: name) }
        context.disk?.remove(named: cacheKey)
    }

    /// What the disk cache or a pack holds for a URL, and whether it is fresh. It reads on the calling thread.
    public func inspect(_ url: URL) -> CacheInspection? {
        context.copy(of: Resource(url), cached: context.disk?.peek(named: url.absoluteString)).map {
            CacheInspection($0, url: url, context: context)
        }
    }

    /// The entries of the disk cache, most recently used first. It reads every header, on the calling thread.
    public func diskEntries() -> [DiskEntry] { context.disk?.entries() ?? [] }

    /// The size of the disk cache's files. It lists the folder, on the calling thread.
    public func diskUsage() -> ByteCount { context.disk?.usage() ?? .zero }

    /// The memory cache, most recently used first.
    package var memoryEntries: [MemoryEntrySummary] { context.memory.summaries }

    /// Marks pictures as used, in this order, without counting any as a hit.
    package func promote(_ keys: [MemoryKey]) { context.memory.promote(keys) }

    /// Keeps `value` with the request's decoded picture, inside the same budget. Does nothing if that is not cached,
    /// or is no longer the `bitmap` that `value` was made from.
    package func attach(
        _ value: any Sendable, cost: ByteCount, named name: String, to request: ImageRequest,
        madeFrom bitmap: Bitmap? = nil
    ) {
        context.memory.attach(value, cost: cost, named: name, to: request.memoryKey, of: bitmap)
    }

    /// What was attached under `name`. Finding it promotes the picture.
    package func attachment(named name: String, for request: ImageRequest) -> (any Sendable)? {
        context.memory.entry(for: request.memoryKey)?.attachments[name]?.value
    }
}

/// One picture, or other value, in the memory cache.
package struct MemoryEntrySummary: Sendable {

    /// The URL without its credentials, or the generator's key.
    package let label: String
    package let url: URL?

    /// The pixels and their attachments.
    package let bytes: ByteCount
}

/// One file in the disk cache.
public struct DiskEntry: Sendable {
    /// The URL, or the request's cache key. A query has `…` for each value, and a digest of them all follows.
    public let key: String
    /// The size of the thumbnail, or nil if this is a download.
    public let thumbnailSize: PixelSize?
    /// The size of the file.
    public let size: ByteCount
    /// When the entry was last written or used.
    public let lastUsed: Date

    /// The key without its digest, for printing.
    package var label: String { EntryName(key).shown }

    package func isEntry(for url: URL) -> Bool { key == EntryName(url.absoluteString).stored }
}

/// A stored download, and what HTTP's rules say about it now.
public struct CacheInspection: Sendable {
    /// The response's headers, with `…` for the values of any query.
    public let headers: HTTPHeaders
    /// The size of the body.
    public let size: ByteCount
    /// When it was downloaded or last revalidated.
    public let storedAt: Date
    /// Its age, counting time spent in other caches.
    public let age: Duration
    /// The age up to which it is fresh.
    public let lifetime: Duration
    /// Whether it would be used without asking the server.
    public let isFresh: Bool
    /// Whether an offline pack, and not the cache, would answer.
    public let isInPack: Bool
    /// Whether it is fresh and why, in a sentence or two.
    public let explanation: String
    /// What its server could do better, such as a malformed `max-age` or a picture too large for a list.
    public let warnings: [String]

    init(_ copy: Original, url: URL, context: PipelineContext) {
        let record = copy.record
        let isInPack = copy.origin == .pack
        let review = context.review(record, url: url, body: try? copy.open(verifying: false))
        let freshness = review.freshness
        warnings = review.warnings.map(\.printable)
        let hasExpired = context.hasOutlivedTimeToLive(record)
        headers = record.sentHeaders
        size = ByteCount(record.length)
        storedAt = record.received
        age = .seconds(freshness.age)
        lifetime = .seconds(freshness.lifetime)
        isFresh = isInPack || (freshness.isFresh && !hasExpired)
        self.isInPack = isInPack
        explanation =
            if isInPack {
                "Fresh: it is in an offline pack, and is used without asking the server."
            } else if hasExpired {
                "Expired: it is older than the cache's time to live."
            } else {
                freshness.explanation
            }
    }
}

import Eviction
import FoundationEssentials
import Glibc
import SystemRuntime

/// A rule for choosing what leaves a full memory cache: `lru`, `fifo`, `clock`, `sieve` or `s3FIFO`.
public typealias EvictionPolicy = Eviction.EvictionPolicy

extension ImagePipeline {
    /// Everything that can be set about a pipeline. The defaults write nothing to disk.
    public struct Configuration: Sendable {
        /// The budget for decoded pictures. The default is 40 MB; zero turns the memory cache off.
        public var memoryCacheLimit: ByteCount = .megabytes(40)
        /// Which decoded picture leaves when that budget is full. The default is the least recently used.
        public var evictionPolicy: EvictionPolicy = .lru
        /// The budget for downloads and thumbnails on disk. The default is 400 MB.
        public var diskCacheLimit: ByteCount = .megabytes(400)
        /// Where the disk cache lives. Processes can share it. With nil, the default, there is no disk cache.
        public var cacheFolder: URL?
        /// Where offline packs live. With nil, the default, there are none.
        public var packsFolder: URL?
        /// How long after it was downloaded or revalidated an entry is thrown away. The default is never.
        public var timeToLive: Duration?

        /// Names the program to servers. The built-in transport appends ` libcurl/VERSION`.
        public var userAgent: String = "ImageLoader/1"
        /// What performs HTTP requests. The default uses libcurl.
        public var transport: any DataLoading = CurlTransport()
        /// The source of time for freshness and back-off.
        public var clock: any ImageClock = SystemClock()
        /// How transient failures are retried.
        public var retry: RetryPolicy = RetryPolicy()
        /// Limits on concurrency, size and time.
        public var limits: Limits = Limits()
        /// Limits that cover several hosts. The first group that matches a URL replaces the limit for its host.
        public var hostGroups: [HostGroup] = []
        /// Decoders for more formats, asked before the built-in ones.
        public var decoders: [any ImageDecoding] = []
        /// Whether the pipeline starts offline.
        public var isOffline: Bool = false

        /// Says where a response may be kept. It can only narrow what HTTP allows.
        public var storagePolicy: @Sendable (HTTPResponseHead) -> StoragePolicy = { _ in .allowed }
        /// Sees each successful response before its body. If it throws, the response is neither cached nor shown.
        public var validateResponse: @Sendable (HTTPResponseHead) throws -> Void = { _ in }
        /// How long a response from a URL stays fresh when it states no lifetime. Nil leaves that to the heuristic.
        public var defaultFreshness: @Sendable (URL) -> Duration? = { _ in nil }

        /// Sees each URL that would be fetched for a pack, after redirects too, and throws to forbid it.
        package var validateForPack: @Sendable (URL) throws -> Void = { _ in }
        package var lab: LabSwitches = LabSwitches()
        package var profiler: Profiler?

        /// Makes a configuration, which is ephemeral unless given a folder.
        public init(cacheFolder: URL? = nil) { self.cacheFolder = cacheFolder }
    }

    /// Limits on concurrency, size and time.
    public struct Limits: Sendable {
        /// Downloads at once. The default is 6.
        public var downloads: Int = 6
        /// Downloads at once from one host. The default is 6.
        public var downloadsPerHost: Int = 6
        /// Decodes at once. The default is the number of processors, up to 4.
        public var decodes: Int = min(max(sysconf(Int32(_SC_NPROCESSORS_ONLN)), 1), 4)
        /// The estimated memory of the decodes that run at once. A larger one runs alone. The default is 48 MiB.
        public var decodeMemory: ByteCount = .mebibytes(48)
        /// No download starts while more than this waits in memory to be decoded. The default is 8 MiB.
        public var undecodedBytes: ByteCount = .mebibytes(8)
        /// The largest file or download. The default is 100 MB.
        public var maximumBytes: ByteCount = .megabytes(100)
        /// The most pixels in a picture or a result. The default is 250 million.
        public var maximumPixels: Int = 250_000_000
        /// The most redirects for one request. The default is 10.
        public var redirects: Int = 10
        /// How long connecting may take. The default is 8 seconds.
        public var connectTimeout: Duration = .seconds(8)
        /// How long a download may go without a byte. The default is 15 seconds.
        public var stallTimeout: Duration = .seconds(15)
        /// How long one attempt at a download may take. The default is 60 seconds.
        public var timeout: Duration = .seconds(60)

        /// Makes the default limits.
        public init() {}
    }

    /// Ways to make the pipeline worse, to show what each part of it is for.
    package struct LabSwitches: Sendable {
        /// Ignores the request's size and processors, and hands back the full-size bitmap.
        package var decodesAtFullSize: Bool = false
        /// Runs the decodes in place of the pipeline's workers. The limits on them stay the same.
        package var decodeExecutor: (any TaskExecutor)?
        package var storesDownloads: Bool = true
        package var storesThumbnails: Bool = true
    }
}

/// Hosts that share one limit on downloads, and one pause when any of them asks for it.
public struct HostGroup: Sendable {
    /// Downloads at once, across the group.
    package var limit: Int
    /// Whether a URL belongs to the group.
    package var matches: @Sendable (URL) -> Bool
    /// Picks the URLs that the server throttles separately. They share the limit, but have a pause of their own.
    package var isPausedApart: @Sendable (URL) -> Bool = { _ in false }
    /// Requests beyond this wait their turn. It is exact for a group whose limit is one.
    package var allowance: Allowance?
    /// Sent to these hosts in place of the usual one. It does not follow a redirect to any other.
    package var userAgent: String?

    /// How many requests a server takes in any period of some length.
    package struct Allowance: Sendable {
        package let requests: Int
        package let period: Duration

        package init(requests: Int, period: Duration) {
            self.requests = requests
            self.period = period
        }
    }

    /// Makes a group.
    public init(limit: Int, matches: @escaping @Sendable (URL) -> Bool) {
        self.limit = limit
        self.matches = matches
    }
}

/// Where a response, and the pictures made from it, may be kept.
public enum StoragePolicy: Comparable, Sendable {
    /// Nowhere.
    case notAllowed
    /// In the memory cache.
    case memoryOnly
    /// In memory and on disk.
    case allowed
}

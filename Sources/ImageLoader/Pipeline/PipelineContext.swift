import FoundationEssentials
import SystemRuntime

/// The caches, queues and settings that every stage of one pipeline shares.
final class PipelineContext: Sendable {
    let configuration: ImagePipeline.Configuration
    let isOffline: Locked<Bool>
    let storesThumbnails: Locked<Bool>
    let monitor: Monitor = Monitor()
    let hosts: HostHealth
    let memory: MemoryCache
    let disk: DiskCache?
    let packs: PackStore?
    let decoder: PictureDecoder

    /// Runs the logic of every request, and its short spells of file I/O.
    let coordinators: WorkerPool = WorkerPool(maximumThreads: 3)
    let decoders: any TaskExecutor
    /// Puts searches of the disk in order of priority, and leaves a coordinator free for other work.
    let lookups: Gate = Gate(limit: 2)
    let downloads: Gate
    let decodes: Gate

    init(_ configuration: ImagePipeline.Configuration) {
        let limits = configuration.limits
        self.configuration = configuration
        isOffline = Locked(configuration.isOffline)
        storesThumbnails = Locked(configuration.lab.storesThumbnails)
        hosts = HostHealth(configuration)
        memory = MemoryCache(limit: configuration.memoryCacheLimit, monitor: monitor)
        memory.policy = configuration.evictionPolicy
        disk = configuration.cacheFolder.map { [monitor] in
            DiskCache(folder: $0, limit: configuration.diskCacheLimit, monitor: monitor)
        }
        packs = configuration.packsFolder.map(PackStore.init)
        decoder = PictureDecoder(
            custom: configuration.decoders, maximumBytes: limits.maximumBytes, maximumPixels: limits.maximumPixels,
            profiler: configuration.profiler)
        decoders = configuration.lab.decodeExecutor ?? WorkerPool(maximumThreads: limits.decodes)
        downloads = Gate(limit: limits.downloads, capacity: limits.undecodedBytes)
        decodes = Gate(limit: limits.decodes, capacity: limits.decodeMemory)
    }

    var now: Date { configuration.clock.now }

    /// Runs `body` on a decode worker, once there is a turn and memory for it.
    func decoding<Value: Sendable>(_ job: Job, cost: ByteCount, _ body: () throws -> Value) async throws -> Value {
        try await decodes.run(job, cost: cost) { try await withTaskExecutorPreference(decoders) { try body() } }
    }

    func headers(for resource: Resource) -> HTTPHeaders {
        var headers = HTTPHeaders(resource.headers)
        if headers["user-agent"] == nil { headers["user-agent"] = configuration.userAgent }
        return headers
    }

    func freshness(of record: ResponseRecord, url: URL) -> Freshness {
        Freshness(record, now: now, defaultLifetime: configuration.defaultFreshness(url))
    }

    func hasOutlivedTimeToLive(_ record: ResponseRecord) -> Bool {
        configuration.timeToLive.map { now.timeIntervalSince(record.received) >= $0.seconds } ?? false
    }

    /// The disk cache's download or thumbnail, if it suits this request's headers and is within its time to live.
    func cachedEntry(for resource: Resource, variant: String? = nil) -> StoredEntry? {
        guard let disk, !resource.hasCredentials, let entry = disk.entry(named: resource.name, variant: variant) else {
            return nil
        }
        guard !hasOutlivedTimeToLive(entry.metadata.record) else {
            disk.remove(entry)
            return nil
        }
        return entry.metadata.record.matches(headers(for: resource)) ? entry : nil
    }

    /// Chooses between the disk cache's copy and a pack's. The pack's needs no server, so it wins unless the
    /// cache's is fresh or is another version. It blocks.
    func copy(of resource: Resource, cached entry: StoredEntry?) -> Original? {
        let cached = entry.map {
            original(resource, record: $0.metadata.record, body: .stored($0), origin: .disk)
        }
        if let cached, !cached.isStale { return cached }
        guard let packed = packs?.entry(for: resource) else { return cached }
        if let cached, cached.record.version != packed.metadata.record.version { return cached }
        return Original(
            resource: resource, label: resource.label, record: packed.metadata.record, body: .stored(packed),
            origin: .pack)
    }

    /// Describes an HTTP response as of now.
    func original(
        _ resource: Resource, record: ResponseRecord, body: Original.Body, origin: ImageResponse.Origin
    ) -> Original {
        let freshness = freshness(of: record, url: resource.url)
        var expires = now + (freshness.lifetime - freshness.age)
        if freshness.basis == .nothing || freshness.basis == .lastModified, !freshness.mustRevalidate {
            expires = max(expires, record.received + Validity.shortestInMemory)
        }
        if !freshness.isAgeKnown { expires = .distantPast }
        if let timeToLive = configuration.timeToLive { expires = min(expires, record.received + timeToLive.seconds) }
        return Original(
            resource: resource, label: resource.label, record: record, body: body, origin: origin,
            validity: Validity(start: record.received, expires: expires), isStale: !freshness.isFresh)
    }

    /// When a source's content changes, every size made from it goes. It blocks.
    func dropOtherVersions(of resource: Resource, than version: UInt64) {
        let dropped = memory.remove(named: resource.name) { key, entry in
            key.identity == resource.identity && entry.original.record.version != version
        }
        if !resource.hasCredentials { disk?.remove(named: resource.name, keepingVersion: version) }
        guard dropped > 0 else { return }
        monitor.report(.invalidated, resource.label, "its content has changed, so \(dropped) in memory dropped")
    }

    // MARK: Bodies that are not whole pictures

    /// Decodes all of a picture, as small as can be, to learn whether anything is wrong with it.
    func flaw(inPicture body: any ByteSource, job: Job) async throws -> ImageError? {
        let recipe = Recipe(sizing: Sizing(size: PixelSize(width: 8, height: 8), quality: .quick))
        do {
            let cost = try decoder.memory(for: decoder.open(body), recipe: recipe)
            return try await decoding(job, cost: cost) {
                let reader = try decoder.open(body, check: job.checkCancellation)
                _ = try monitor.timingDecode { try decoder.render(reader, recipe: recipe) }
                return nil
            }
        } catch let error as ImageError where error.isBadContent {
            return error
        }
    }

    /// Takes a bad body out of use, as it would otherwise fail in the same way until it expired. Returns what to
    /// throw: for a stored copy `LostEntry`, which has the picture fetched again. It blocks.
    func discard(_ original: Original, because flaw: ImageError) -> any Error {
        guard let resource = original.resource, !resource.hasCredentials else { return flaw }
        if original.origin != .pack { disk?.remove(named: resource.name) }
        guard case .stored(let entry) = original.body else { return flaw }
        if original.origin == .pack { packs?.passOver(entry) }
        monitor.report(.invalidated, resource.label, "passing over the stored copy, because \(flaw)")
        return LostEntry()
    }
}

extension ByteSource {
    /// Whether the last bytes are those that close a JPEG or a PNG, or a WebP is as long as it says. A file that was
    /// cut short hardly ever passes, and nearly every whole one does, for next to no cost.
    func endsAsAPictureDoes() throws -> Bool {
        let start = try bytes(0..<12)
        let end = try bytes(max(count - 8, 0)..<count)
        switch ImageFormat(sniffing: start) {
        case .jpeg?: return end.suffix(2) == [0xFF, 0xD9]
        case .png?: return end.starts(with: "IEND".utf8)
        case .webp?:
            var length = ByteReader(start[4..<8], isBigEndian: false)
            return length.number(4) + 8 <= count
        default: return false
        }
    }
}

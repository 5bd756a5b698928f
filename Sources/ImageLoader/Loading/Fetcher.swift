import FoundationEssentials
import PixelKernels
import SystemRuntime

/// What a fetch is doing.
enum FetchUpdate: Sendable {
    /// Asking the server about a stale copy, which may be shown meanwhile.
    case checking(Original)
    case receiving(Download)
}

/// The HTTP cache: answers from the disk, a pack or the network, with one download for everyone who wants a URL.
final class Fetcher: Sendable {
    private struct Key: Hashable {
        var name: String
        var identity: [String: String]
        var isPicture: Bool
        var isForPack: Bool
        var policy: CachePolicy
        var ignoresStored: Bool
        var isBackground: Bool = false
    }

    let context: PipelineContext
    private let downloader: Downloader
    private let work: SharedWork<Key, FetchUpdate, Original>

    init(_ context: PipelineContext) {
        self.context = context
        downloader = Downloader(context)
        work = SharedWork(pool: context.coordinators)
    }

    func fetch(
        _ resource: Resource, policy: CachePolicy, job: Job, ignoresStored: Bool = false,
        onUpdate: @escaping @Sendable (FetchUpdate) -> Void = { _ in }
    ) async throws -> Original {
        if resource.url.isFileURL {
            return try await context.lookups.run(job) { try Original(file: resource, now: context.now) }
        }
        try resource.validate()
        // The search of the disk is shared too. Otherwise a request could miss, then arrive just too late to join.
        let key = Key(
            name: resource.name, identity: resource.identity, isPicture: resource.isPicture,
            isForPack: resource.isForPack, policy: policy, ignoresStored: ignoresStored)
        return try await work.value(
            for: key, parent: job,
            onShared: {
                context.monitor.count { $0.downloadsShared += 1 }
                context.monitor.report(.shared, resource.label, "joined the download that is under way")
            }, onUpdate: onUpdate,
            work: { job, publish in try await self.resolve(resource, key: key, job: job, publish: publish) })
    }

    /// Fetches for a caller outside the pipeline, and lends the body to `use` on one of the pipeline's threads.
    func read<Value: Sendable>(
        _ resource: Resource, policy: CachePolicy, priority: ImageRequest.Priority,
        use: @Sendable (Original, any ByteSource) async throws -> Value
    ) async throws(ImageError) -> Value {
        let job = Job(priority: priority)
        let limit = context.configuration.limits.maximumBytes
        do {
            return try await withTaskExecutorPreference(context.coordinators) {
                try await survivingLostEntries { ignoresStored in
                    let original = try await fetch(resource, policy: policy, job: job, ignoresStored: ignoresStored)
                    guard original.record.length <= limit.bytes else { throw ImageError.tooManyBytes(limit: limit) }
                    return try await use(original, original.open())
                }
            }
        } catch {
            throw ImageError(error)
        }
    }

    /// The copy in the disk cache or in a pack, however stale. It blocks.
    func stored(_ resource: Resource) -> Original? {
        guard !resource.hasCredentials else { return nil }
        return context.monitor.timingDisk { context.copy(of: resource, cached: context.cachedEntry(for: resource)) }
    }

    private func resolve(
        _ resource: Resource, key: Key, job: Job, publish: @escaping @Sendable (FetchUpdate) -> Void
    ) async throws -> Original {
        let onProgress: @Sendable (Download) -> Void = { publish(.receiving($0)) }
        let isOffline = context.isOffline.withLock { $0 }
        let mayUseStored = !key.ignoresStored && (key.policy != .reload || isOffline)
        let copy = mayUseStored ? try await context.lookups.run(job) { stored(resource) } : nil
        // A cached copy does not say where its redirect led, which may be to something that no pack is to hold.
        let mustRetraceRedirect = resource.isForPack && copy?.record.route.isRedirected == true && !isOffline
        guard let copy, !mustRetraceRedirect else {
            guard !isOffline else { throw ImageError.offline }
            guard key.policy != .cacheOnly else { throw ImageError(.notCached, "there is no cached copy") }
            context.monitor.report(
                .request, resource.label, key.policy == .reload ? "downloading, to reload" : "not cached; downloading")
            return try await download(resource, replacing: nil, job: job, onProgress: onProgress)
        }
        guard copy.isStale, key.policy == .followProtocol, !isOffline else { return copy }

        let freshness = context.freshness(of: copy.record, url: resource.url)
        context.monitor.report(.request, resource.label, freshness.explanation)
        if freshness.servesWhileRevalidating {
            revalidateInBackground(resource, copy: copy, key: key)
            return copy
        }
        if !freshness.mustRevalidate { publish(.checking(copy)) }
        do {
            return try await download(
                resource, replacing: copy, job: job, hasRemedy: freshness.serves(after:), onProgress: onProgress)
        } catch let error as ImageError where error.kind == .offline || freshness.serves(after: error) {
            context.monitor.report(.stale, resource.label, "using the stale copy, because \(error)")
            return copy
        }
    }

    private func revalidateInBackground(_ resource: Resource, copy: Original, key: Key) {
        var key = key
        key.isBackground = true
        _ = work.subscribe(to: key, .init(priority: { .veryLow }, onUpdate: { _ in }, onResult: { _ in })) { job, _ in
            try await self.download(resource, replacing: copy, job: job) { _ in }
        }
    }

    private func download(
        _ resource: Resource, replacing copy: Original?, job: Job, hasRemedy: (ImageError) -> Bool = { _ in false },
        onProgress: @escaping @Sendable (Download) -> Void
    ) async throws -> Original {
        let exchange = try await downloader.download(
            resource, revalidating: copy?.record, job: job, hasRemedy: hasRemedy,
            onProgress: onProgress)
        guard exchange.head.status == 304, let copy else {
            return try await accept(exchange, for: resource, replacing: copy?.record, job: job)
        }
        guard let body = try? copy.open() else {
            return try await download(resource, replacing: nil, job: job, onProgress: onProgress)
        }
        var record = copy.record
        record.update(from: exchange)
        context.monitor.count { $0.notModified += 1 }
        context.monitor.report(.revalidated, resource.label, "304: the cached copy is still current")
        var original = keep(body, record: record, for: resource, from: exchange)
        original.origin = .revalidated
        // If the entry was stored again, it can be opened later. If it was removed, only the open file still has it.
        if original.storage == .allowed { original.body = copy.body }
        return original
    }

    private func accept(_ exchange: Exchange, for resource: Resource, replacing earlier: ResponseRecord?, job: Job)
        async throws -> Original
    {
        if resource.isPicture { try context.decoder.requireKnownFormat(exchange.body) }
        var record = ResponseRecord(version: try Checksum.of(exchange.body), length: exchange.body.count)
        record.update(from: exchange)
        if let earlier { record.noteResending(of: earlier) }
        context.monitor.report(.downloaded, resource.label, "downloaded \(ByteCount(record.length))")
        // A cut download must not be stored even for a moment, or it would take the place of a good copy.
        if resource.isPicture, try !exchange.body.endsAsAPictureDoes(), try !hasOwnDecoder(for: exchange.body),
            let flaw = try await context.flaw(inPicture: exchange.body, job: job)
        {
            throw flaw
        }
        context.dropOtherVersions(of: resource, than: record.version)
        return keep(exchange.body, record: record, for: resource, from: exchange)
    }

    /// A caller's decoder may be slow, so it is not run an extra time on a mere suspicion.
    private func hasOwnDecoder(for body: any ByteSource) throws -> Bool {
        let start = try body.bytes(0..<ImageFormat.sniffedLength)
        return context.configuration.decoders.contains { $0.canDecode(start) }
    }

    /// Stores a response if it may be stored, and otherwise makes sure that no earlier one lingers.
    private func keep(_ body: any ByteSource, record: ResponseRecord, for resource: Resource, from exchange: Exchange)
        -> Original
    {
        var original = context.original(resource, record: record, body: .downloaded(body), origin: .network)
        original.isStale = false
        let isStorable = record.isStorable && !CacheControl(exchange.requestHeaders["cache-control"]).has("no-store")
        original.validity.isReusable = isStorable
        let allowedByHTTP: StoragePolicy = isStorable && !resource.hasCredentials ? .allowed : .memoryOnly
        let head = HTTPResponseHead(url: exchange.head.url, headers: record.sentHeaders)
        original.storage = min(context.configuration.storagePolicy(head), allowedByHTTP)
        guard let disk = context.disk, !resource.hasCredentials else { return original }
        context.monitor.timingDisk {
            guard original.storage == .allowed else { return disk.remove(named: resource.name) }
            guard context.configuration.lab.storesDownloads else { return }
            disk.store(EntryMetadata(name: resource.name, record: record), body: body)
        }
        return original
    }
}

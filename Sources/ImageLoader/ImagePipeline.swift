import FoundationEssentials
import SystemRuntime

/// Loads pictures at the size they are needed, through a memory cache and a disk cache.
///
/// Making one starts no thread and touches no file. Pipelines share nothing, unless given the same folder.
public final class ImagePipeline: Sendable {
    /// The configuration that the pipeline was made with.
    public let configuration: Configuration
    let context: PipelineContext
    let fetcher: Fetcher
    let loader: PictureLoader

    /// Makes a pipeline.
    public init(configuration: Configuration = Configuration()) {
        self.configuration = configuration
        context = PipelineContext(configuration)
        fetcher = Fetcher(context)
        loader = PictureLoader(context, fetcher: fetcher)
    }

    /// Loads a picture.
    public func image(for url: URL, size: PixelSize? = nil, contentMode: ContentMode = .fit) async throws(ImageError)
        -> Bitmap
    {
        try await image(for: ImageRequest(url: url, size: size, contentMode: contentMode))
    }

    /// Loads a picture, or gives the request's fallback. Throws only if cancelled or there is no fallback.
    public func image(for request: ImageRequest) async throws(ImageError) -> Bitmap {
        do {
            return try await response(for: request).bitmap
        } catch {
            guard error.kind != .cancelled, let fallback = request.fallback else { throw error }
            return fallback
        }
    }

    /// Loads a picture and says where it came from.
    public func response(for request: ImageRequest) async throws(ImageError) -> ImageResponse {
        guard !Task.isCancelled else { throw ImageError.cancelled }
        return try await loader.start(ImageTask(request, onPhase: nil), wantsPreviews: false).response
    }

    /// Starts loading, and returns a task to follow, reprioritise or cancel.
    public func task(for request: ImageRequest) -> ImageTask {
        loader.start(ImageTask(request, onPhase: nil), wantsPreviews: true)
    }

    /// Starts loading, with no I/O on the calling thread.
    ///
    /// `onPhase` is called in order, on any thread and under no lock, and should return quickly. For a memory hit or a
    /// request with no source, it is called before this returns.
    @discardableResult
    public func load(_ request: ImageRequest, onPhase: @escaping @Sendable (ImagePhase) -> Void) -> ImageTask {
        loader.start(ImageTask(request, onPhase: onPhase), wantsPreviews: true)
    }

    /// Like `load`, but `onPhase` is called on the main actor, so it can change a view.
    ///
    /// For a memory hit it is called before this returns. Once the task has been cancelled on the main actor it is
    /// never called again, so a row that is reused cannot be given its former picture.
    @MainActor @discardableResult
    public func loadOnMainActor(
        _ request: ImageRequest, onPhase: @escaping @MainActor (ImagePhase) -> Void
    ) -> ImageTask {
        let task = task(for: request)
        guard !task.phase.isFinal else {
            onPhase(task.phase)
            return task
        }
        Task {
            for await phase in task.phases.dropFirst() where task.isWanted { onPhase(phase) }
        }
        return task
    }

    /// The picture, if it is in memory and the request's policy lets it be used without asking the server.
    /// It does no I/O, so it does not notice that a local file has changed; loading does.
    public func cachedResponse(for request: ImageRequest) -> ImageResponse? {
        loader.noteAccess(request)
        return loader.cachedResponse(for: request)
    }

    /// Loads something that is not a picture, through the same disk cache, packs and limits.
    ///
    /// A stale copy serves when the network fails, unless it is marked `must-revalidate` or `no-cache`. To have even
    /// such a copy, ask again with `cacheOnly`.
    public func data(
        for url: URL, cachePolicy: CachePolicy = .followProtocol, priority: ImageRequest.Priority = .normal
    ) async throws(ImageError) -> DataResponse {
        try await fetcher.read(Resource(url), policy: cachePolicy, priority: priority) { original, body in
            DataResponse(
                bytes: try body.allBytes(), origin: original.origin, headers: original.record.headers,
                isStale: original.isStale)
        }
    }

    /// While true no connection is opened, and cached copies serve however stale.
    public var isOffline: Bool {
        get { context.isOffline.withLock { $0 } }
        set { context.isOffline.withLock { $0 = newValue } }
    }

    /// Collections of downloads that eviction cannot touch.
    public var packs: OfflinePacks { OfflinePacks(fetcher: fetcher, store: context.packs) }

    /// The counters as they stand. It does no I/O.
    public var metrics: PipelineMetrics {
        var metrics = context.monitor.metrics
        (metrics.memoryBytes, metrics.memoryCount) = context.memory.usage
        (metrics.decodesQueued, metrics.decodesRunning) = context.decodes.load
        (metrics.downloadsQueued, metrics.downloadsRunning) = context.downloads.load
        return metrics
    }

    /// What the pipeline does from now on. A reader that falls 1,024 events behind loses the oldest.
    public var events: AsyncStream<PipelineEvent> { context.monitor.stream() }

    /// Calls `observer` with each event, on any thread, for the life of the pipeline.
    package func observe(_ observer: @escaping @Sendable (PipelineEvent) -> Void) { context.monitor.observe(observer) }

    /// Whatever is in memory for the request, even if stale. It is one of `memoryAccesses`, but no hit in `metrics`.
    package func peek(_ request: ImageRequest) -> ImageResponse? {
        context.memory.request(request.memoryKey)?.response(at: context.now)
    }

    /// Like `peek`, for a request that has been counted already.
    package func peekAgain(_ request: ImageRequest) -> ImageResponse? {
        context.memory.entry(for: request.memoryKey)?.response(at: context.now)
    }

    /// Loads a picture, decoding on the calling thread. Only a URL that is not a file starts any other thread.
    package func loadBlocking(_ request: ImageRequest) throws -> ImageResponse { try loader.loadBlocking(request) }

    /// Decodes bytes on the calling thread, with no cache.
    package func decode(_ bytes: [UInt8], for request: ImageRequest) throws -> ImageResponse {
        do {
            let rendition = try loader.renderer.decode(bytes, for: request) {}
            return ImageResponse(
                bitmap: rendition.bitmap, nativeSize: rendition.nativeSize, decodedSize: rendition.decodedSize,
                origin: .file, url: request.url)
        } catch {
            throw ImageError(error)
        }
    }
}

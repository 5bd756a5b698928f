import SystemRuntime

/// Makes coarse pictures from a JPEG that is still arriving: from its EXIF thumbnail, then from its early scans.
/// They go to whoever is watching, and never into a cache.
final class Previewer: Sendable {
    private struct State {
        var job: Job?
        var isStopped: Bool = false
        /// Whether bytes came while an attempt was being made.
        var hasNewBytes: Bool = false
        var hasShownThumbnail: Bool = false
        /// The length that the download must reach before the next attempt.
        var threshold: Int = 1
    }

    private let request: ImageRequest
    private let renderer: Renderer
    private let publish: @Sendable (Bitmap) -> Void
    private let state: Locked<State> = Locked(State())

    init(_ request: ImageRequest, renderer: Renderer, publish: @escaping @Sendable (Bitmap) -> Void) {
        self.request = request
        self.renderer = renderer
        self.publish = publish
    }

    func consider(_ download: Download, priority: ImageRequest.Priority) {
        // A preview at full size would cost as much as the picture.
        guard request.size != nil, !renderer.context.configuration.lab.decodesAtFullSize else { return }
        let progress = download.progress
        let job: Job? = state.withLock { state in
            guard !state.isStopped, progress.received.bytes >= state.threshold, progress.fraction != 1 else {
                return nil
            }
            state.hasNewBytes = state.job != nil
            guard state.job == nil else { return nil }
            // Finished pictures of the same priority come first.
            state.job = Job(priority: ImageRequest.Priority(rawValue: priority.rawValue - 1) ?? .veryLow)
            return state.job
        }
        guard let job else { return }
        let context = renderer.context
        job.start(on: context.coordinators) { [self] in
            let cost = (try? cost(of: download)) ?? .zero
            try? await context.decoding(job, cost: cost) { try attempt(download, check: job.checkCancellation) }
            let hasNewBytes = state.withLock { state in
                state.job = nil
                return state.hasNewBytes
            }
            if hasNewBytes { consider(download, priority: priority) }
        }
    }

    func stop() {
        state.withLock { state in
            state.isStopped = true
            return state.job
        }?.cancel()
    }

    private func cost(of download: Download) throws -> ByteCount {
        var reader = try JPEGReader(ByteSlice(base: download, range: 0..<download.count)) {}
        reader.acceptsEarlyScans = true
        return try renderer.context.decoder.memory(
            for: request.orient(reader), recipe: renderer.recipe(for: request).quick)
    }

    private func attempt(_ download: Download, check: @escaping CancellationCheck) throws {
        let source = ByteSlice(base: download, range: 0..<download.count)
        guard source.count >= 3, download.progress.fraction != 1 else { return }
        guard ImageFormat(sniffing: try source.bytes(0..<3)) == .jpeg else { return stop() }
        var reader = try JPEGReader(source, check: check)
        reader.acceptsEarlyScans = true
        let recipe = renderer.recipe(for: request).quick
        if reader.isProgressive,
            let rendition = try? renderer.context.decoder.render(request.orient(reader), recipe: recipe)
        {
            state.withLock {
                $0.threshold = source.count * 3
                $0.hasShownThumbnail = true
            }
            try check()
            return publish(rendition.bitmap)
        }
        defer { if !reader.isProgressive { stop() } }
        guard !state.withLock({ $0.hasShownThumbnail }) else { return }
        state.withLock { $0.hasShownThumbnail = true }
        let thumbnail = try ExifThumbnailReader(of: reader.header)
        let bitmap = try renderer.context.decoder.render(request.orient(thumbnail), recipe: recipe).bitmap
        try check()
        publish(bitmap)
    }
}

/// Passes an EXIF thumbnail off as the picture it belongs to, so that it is cropped, turned and sized the same.
private struct ExifThumbnailReader: PictureReading {
    let header: PictureHeader
    private let thumbnail: JPEGReader

    init(of picture: PictureHeader) throws {
        thumbnail = try JPEGReader(picture.exif?.thumbnail?.allBytes() ?? []) {}
        guard thumbnail.header.storedSize.area <= 1 << 20, !thumbnail.header.isCMYK else {
            throw ImageError(.damaged, "the EXIF thumbnail is unusable")
        }
        header = PictureHeader(
            storedSize: picture.storedSize, orientation: picture.orientation,
            profile: picture.isCMYK ? [] : picture.profile, colour: picture.colour)
    }

    func workingMemory(for window: Window, to target: DecodeTarget) -> ByteCount { .zero }

    func draw(_ window: Window, on canvas: Canvas) throws -> PixelSize {
        // Cameras pad the thumbnail with black bars to make it 160×120, whatever the picture's shape.
        let small = Window(thumbnail.header.storedSize)
        let full = Window(header.storedSize)
        let scale = min(small.width / full.width, small.height / full.height)
        let used = small.centred(width: full.width * scale, height: full.height * scale)
        return try thumbnail.draw(window.scaled(across: scale, down: scale).offset(x: used.x, y: used.y), on: canvas)
    }
}

import SystemRuntime

/// Makes a request's picture from an original in the cheapest way there is, and caches it. All but `picture` block.
struct Renderer: Sendable {
    /// About how much memory each step will take.
    private struct Cost {
        var picture: ByteCount = .zero
        /// Nil if there is to be no preview.
        var preview: ByteCount?
    }

    let context: PipelineContext

    /// The largest thumbnail kept on disk. Beyond this, reading raw pixels is little quicker than decoding.
    private static let thumbnailLimit: ByteCount = .mebibytes(2)

    func recipe(for request: ImageRequest) -> Recipe {
        if context.configuration.lab.decodesAtFullSize { return Recipe() }
        return Recipe(sizing: request.sizing, processors: request.processors)
    }

    /// Finds or makes the picture, taking its turn at the disk and at the decoders.
    ///
    /// If it has to be decoded, and the job wants previews, `onPreview` is first given any copy that is inside a JPEG.
    func picture(
        _ request: ImageRequest, from original: Original, job: Job, onPreview: (@Sendable (Bitmap) -> Void)? = nil
    ) async throws -> ImageResponse {
        let wantsPreview = onPreview != nil && job.wantsPreviews
        let (existing, cost) = try await context.lookups.run(job) { () -> (ImageResponse?, Cost) in
            if let existing = self.existing(request, from: original) { return (existing, Cost()) }
            return (nil, self.cost(request, from: original, withPreview: wantsPreview))
        }
        if let existing { return existing }
        // The preview takes a turn of its own, so that a screenful of previews comes before the first slow decode.
        if let previewCost = cost.preview {
            let preview = try? await context.decoding(job, cost: previewCost) {
                let reader = try open(original.open(verifying: false), for: request, check: job.checkCancellation)
                return try context.decoder.preview(reader, recipe: recipe(for: request))
            }
            if let preview { onPreview?(preview) }
        }
        return try await context.decoding(job, cost: cost.picture) {
            try render(request, from: original, check: job.checkCancellation)
        }
    }

    /// The picture, if it has been made from this very version before and is in memory or on disk.
    func existing(_ request: ImageRequest, from original: Original) -> ImageResponse? {
        guard request.cachePolicy != .reload else { return nil }
        var original = original
        let isConfirmed = original.origin == .network || original.origin == .revalidated
        if let entry = context.memory.entry(for: request.memoryKey), original.isUnchanged(since: entry.original.record)
        {
            if !isConfirmed { original.origin = .memory }
            return finish(entry.rendition, for: request, from: original, how: "already decoded")
        }
        guard let rendition = context.monitor.timingDisk({ storedThumbnail(request, from: original) }) else {
            return nil
        }
        if original.origin == .file { original.origin = .disk }
        return finish(rendition, for: request, from: original, how: "a stored thumbnail, so no decode")
    }

    private func open(
        _ source: any ByteSource, for request: ImageRequest, check: @escaping CancellationCheck = {}
    ) throws -> any PictureReading {
        request.orient(try context.decoder.open(source, check: check))
    }

    /// An unreadable file costs nothing: it fails as soon as it is opened.
    private func cost(_ request: ImageRequest, from original: Original, withPreview: Bool) -> Cost {
        if let (entry, _) = larger(than: request, where: { original.isUnchanged(since: $0.record) }) {
            return Cost(picture: entry.rendition.bitmap.byteCount)
        }
        guard let reader = try? open(original.open(verifying: false), for: request) else { return Cost() }
        let recipe = recipe(for: request)
        var cost = Cost(picture: (try? context.decoder.memory(for: reader, recipe: recipe)) ?? .zero)
        if withPreview { cost.preview = try? context.decoder.previewMemory(for: reader, recipe: recipe) }
        return cost
    }

    func render(
        _ request: ImageRequest, from original: Original, check: @escaping CancellationCheck
    ) throws -> ImageResponse {
        var original = original
        if let (entry, layout) = larger(than: request, where: { original.isUnchanged(since: $0.record) }) {
            let rendition = try context.monitor.timingDecode {
                try context.configuration.profiler.measure(.resample, by: .decoder) {
                    try derive(request, layout, from: entry)
                }
            }
            if original.origin != .network && original.origin != .revalidated { original.origin = .memory }
            storeThumbnail(rendition, for: request, from: original)
            return finish(rendition, for: request, from: original, how: "made from \(entry.rendition.bitmap.size)")
        }
        do {
            let rendition = try decode(original.open(), for: request, salvaging: original.origin == .file, check: check)
            context.packs?.repair(with: original)
            if original.origin == .file, let resource = original.resource {
                context.dropOtherVersions(of: resource, than: original.record.version)
            }
            storeThumbnail(rendition, for: request, from: original)
            return finish(rendition, for: request, from: original, how: "decoded")
        } catch let error as ImageError where error.isBadContent {
            throw context.discard(original, because: error)
        }
    }

    func decode(
        _ source: any ByteSource, for request: ImageRequest, salvaging: Bool = true, check: @escaping CancellationCheck
    ) throws -> Rendition {
        let decoder = salvaging ? context.decoder.salvaging : context.decoder
        let rendition = try context.monitor.timingDecode {
            try decoder.render(open(source, for: request, check: check), recipe: recipe(for: request))
        }
        context.monitor.count { $0.decodes += 1 }
        context.monitor.report(
            .decoded, request.label,
            "\(rendition.nativeSize) decoded at \(rendition.decodedSize) to make \(rendition.bitmap.size)")
        return rendition
    }

    func generate(_ request: ImageRequest, with generator: ImageGenerator) throws -> ImageResponse {
        guard let size = request.size, !size.hasFreeSide else {
            throw ImageError(.invalidRequest, "a generated picture needs a size, with both its sides")
        }
        try request.sizing.validate()
        try context.decoder.requireWithinLimit(size)
        try MemoryHeadroom.require(size.byteCount + size.byteCount)
        let bitmap = try context.configuration.profiler.measure(.decode, by: .decoder) {
            let unturnedSize = Orientation.upright.turned(quarters: request.quarterTurns).turn(size)
            return try request.processors.applied(
                to: generator.draw(unturnedSize).turned(quarters: request.quarterTurns))
        }
        context.monitor.report(.decoded, generator.key, "drawn at \(size)")
        return finish(
            Rendition(bitmap: bitmap, nativeSize: size, decodedSize: size), for: request,
            from: Original(label: generator.key, origin: .generated), how: "drawn")
    }

    /// The smallest picture in memory that shows all that is wanted, sharply enough to be shrunk to it.
    func larger(than request: ImageRequest, where isUsable: (Original) -> Bool) -> (entry: MemoryEntry, layout: Layout)?
    {
        guard request.cachePolicy != .reload, !context.configuration.lab.decodesAtFullSize else { return nil }
        let usable = context.memory.relatives(of: request.memoryKey).compactMap {
            entry -> (entry: MemoryEntry, layout: Layout)? in
            guard let shown = entry.rendition.window, isUsable(entry.original),
                let layout = try? context.decoder.layout(native: entry.rendition.nativeSize, sizing: request.sizing),
                shown.contains(layout.window)
            else { return nil }
            // Resampling twice softens a picture, unless the second step is a real reduction or the first was none.
            let size = entry.rendition.bitmap.size
            let density = min(Double(size.width) / shown.width, Double(size.height) / shown.height)
            let isUnscaled = Double(size.width) == shown.width && Double(size.height) == shown.height
            guard isUnscaled || density >= 1.5 * layout.window.scale(to: layout.size) else { return nil }
            return (entry, layout)
        }
        return usable.min { $0.entry.rendition.bitmap.byteCount < $1.entry.rendition.bitmap.byteCount }
    }

    private func derive(_ request: ImageRequest, _ layout: Layout, from entry: MemoryEntry) throws -> Rendition {
        let source = entry.rendition
        let shown = source.window ?? Window(source.nativeSize)
        let part = layout.window.offset(x: -shown.x, y: -shown.y).scaled(
            across: Double(source.bitmap.size.width) / shown.width,
            down: Double(source.bitmap.size.height) / shown.height)
        var rendition = try recipe(for: request).finish(
            source.bitmap.resampled(part, to: layout.size), layout: layout, nativeSize: source.nativeSize,
            decodedSize: source.decodedSize)
        rendition.isDamaged = source.isDamaged
        return rendition
    }

    /// The disk cache's entry for this request's thumbnail, of whatever version.
    func thumbnailEntry(_ request: ImageRequest, of resource: Resource) -> StoredEntry? {
        guard usesThumbnails(request) else { return nil }
        return context.cachedEntry(for: resource, variant: request.memoryKey.variant)
    }

    private func usesThumbnails(_ request: ImageRequest) -> Bool {
        context.disk != nil && context.storesThumbnails.withLock { $0 } && request.region == nil
            && !context.configuration.lab.decodesAtFullSize
    }

    private func storedThumbnail(_ request: ImageRequest, from original: Original) -> Rendition? {
        guard let entry = original.resource.flatMap({ thumbnailEntry(request, of: $0) }),
            original.isUnchanged(since: entry.metadata.record), let thumbnail = entry.metadata.thumbnail,
            let body = try? entry.openBody(), body.count == thumbnail.size.byteCount.bytes,
            let bitmap = try? Bitmap(checking: thumbnail.size, fill: { try body.read(into: $0, at: 0) })
        else { return nil }
        let layout = try? Layout(native: thumbnail.nativeSize, sizing: request.sizing)
        let isPlainWindow = request.processors.isEmpty && layout?.canvas == nil
        return Rendition(
            bitmap: bitmap, nativeSize: thumbnail.nativeSize, decodedSize: thumbnail.decodedSize,
            window: isPlainWindow ? layout?.window : nil)
    }

    /// Keeps a thumbnail only if it has at most half the original's pixels, and does not take much room.
    private func storeThumbnail(_ rendition: Rendition, for request: ImageRequest, from original: Original) {
        guard usesThumbnails(request), original.storage == .allowed, !rendition.isDamaged else { return }
        guard let resource = original.resource, !resource.hasCredentials else { return }
        let isReduction = rendition.bitmap.size.area * 2 <= rendition.nativeSize.area
        let mostBytes = min(Self.thumbnailLimit, ByteCount(max(original.record.length, 256 * 1024)))
        guard isReduction, rendition.bitmap.byteCount <= mostBytes else { return }
        let thumbnail = EntryMetadata.Thumbnail(
            variant: request.memoryKey.variant, size: rendition.bitmap.size, nativeSize: rendition.nativeSize,
            decodedSize: rendition.decodedSize)
        context.monitor.timingDisk {
            context.disk?.store(
                EntryMetadata(name: resource.name, record: original.record, thumbnail: thumbnail),
                body: rendition.bitmap)
        }
    }

    private func finish(
        _ rendition: Rendition, for request: ImageRequest, from original: Original, how: @autoclosure () -> String
    ) -> ImageResponse {
        if original.storage != .notAllowed { context.memory.insert(rendition, from: original, for: request.memoryKey) }
        guard !original.isPreview else { return original.response(rendition) }
        let origin = original.origin
        context.monitor.count { metrics in
            switch origin {
            case .memory: metrics.memoryHits += 1
            case .disk, .revalidated: metrics.diskHits += 1
            case .pack: metrics.packHits += 1
            case .network, .file, .generated: metrics.misses += 1
            }
        }
        if origin == .memory || origin == .disk || origin == .pack {
            context.monitor.report(
                .hit, original.label, "\(origin.rawValue) hit for \(rendition.bitmap.size): \(how())")
        }
        return original.response(rendition)
    }
}

extension ImageRequest {
    /// What events call the request.
    var label: String { source?.key ?? url.map { Resource($0).label } ?? "" }
}

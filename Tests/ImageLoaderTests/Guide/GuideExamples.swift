import FoundationEssentials
import ImageLoader
import Testing

/// The examples of docs/library.md, in order. They import the library as a user does, without `@testable`.
@Suite struct GuideExamples {
    let rig: Rig
    let url: URL
    let pipeline: ImagePipeline
    let size = PixelSize(width: 16, height: 16)
    let shown = Log<Bitmap?>()

    init() throws {
        rig = try Rig()
        (url, pipeline) = (rig.url(), rig.pipeline())
    }

    func show(_ bitmap: Bitmap?) { shown.add(bitmap) }

    @Test func loadingAPicture() async throws {
        let folder = rig.cacheFolder
        // Example
        let pipeline = ImagePipeline(configuration: .init(cacheFolder: folder))
        let thumbnail = try await pipeline.image(for: url, size: PixelSize(width: 120, height: 80))
        let firstPixel = thumbnail.withUnsafePixels { Array($0.prefix(4)) }
        // End
        #expect(thumbnail.size == pixels(107, 80) && firstPixel == [255, 0, 0, 255])
    }

    @Test func aRequest() async throws {
        // Example
        let slot = PixelSize(pointWidth: 40, pointHeight: 40, scale: 2)
        var request = ImageRequest(url: url, size: slot, contentMode: .fill, priority: .high)
        request.processors = [.tint(red: 0.4, green: 0.3, blue: 0.1), .circle]
        request.cachePolicy = .cacheElseLoad
        let response = try await pipeline.response(for: request)
        let summary = "\(response.nativeSize) to \(response.bitmap.size), from \(response.origin)"
        // End
        #expect(summary == "64×48 to 80×80, from network")
    }

    @Test func savingAPicture() async throws {
        let upload = Swatch.blue.png()
        // Example
        var request = ImageRequest(source: .bytes(upload), size: .width(300))
        request.quarterTurns = 1
        let file = try await pipeline.image(for: request).encoded(as: .webp(quality: 80))
        // End
        #expect(try ImageMetadata(bytes: file).size == pixels(300, 400))
    }

    @Test func phases() async {
        let (spinner, brokenPicture) = (Swatch.green.bitmap(), Swatch.blue.bitmap())
        // Example
        var request = ImageRequest(url: url, size: size)
        request.placeholder = spinner
        request.fallback = brokenPicture
        for await phase in pipeline.task(for: request).phases {
            show(request.bitmap(for: phase))
        }
        // End
        #expect([shown.elements.first??.swatch, shown.elements.last??.swatch] == [.green, .red])
    }

    @MainActor final class View {
        var picture: Bitmap?
    }

    @MainActor @Test func aCallback() {
        rig.answer { $1.waitUntilClosed() }
        let (request, view) = (rig.request(), View())
        // Example
        let task = pipeline.loadOnMainActor(request) { phase in
            view.picture = request.bitmap(for: phase)
        }
        task.priority = .veryHigh  // The row has been selected.
        task.cancel()  // The row has scrolled away.
        // End
        #expect(task.isCancelled && view.picture == nil)
    }

    @Test func errors() async throws {
        rig.fail(with: 404)
        var message = ""
        // Example
        do {
            show(try await pipeline.image(for: url))
        } catch {
            message = error.isUnreachable ? "No network" : error.description
        }
        // End
        #expect(message == "the server answered 404 (not found)")
    }

    @Test func otherSources() async throws {
        let (large, small) = (rig.url("large"), url)
        try await rig.load()
        pipeline.isOffline = true
        // Example
        let photo = ImageRequest(source: .alternatives([large, small]), size: size)

        let white = ImageGenerator(key: "white") { size in
            Bitmap(size: size) { $0.initializeMemory(as: UInt8.self, repeating: 255) }
        }
        let drawing = ImageRequest(source: .generated(white), size: size)
        // End
        #expect(try await pipeline.response(for: photo).url == small)
        #expect(try await pipeline.image(for: drawing).withUnsafePixels { Set($0) } == [255])
    }

    @Test func prefetching() async throws {
        let nextRows = ["b", "c"].map(rig.url)
        // Example
        let prefetcher = ImagePrefetcher(pipeline: pipeline, destination: .memory)
        prefetcher.setRequests(nextRows.map { ImageRequest(url: $0, size: size) })
        // End
        try await until { prefetcher.pendingCount == 0 }
        #expect(pipeline.metrics.memoryCount == 2)
    }

    @Test func configuring() async throws {
        let folder = rig.cacheFolder
        rig.serve(.red, ["X-Private": "1"])
        // Example
        var configuration = ImagePipeline.Configuration(cacheFolder: folder)
        configuration.userAgent = "gallery/2.1"
        configuration.diskCacheLimit = .megabytes(100)
        configuration.limits.maximumPixels = 50_000_000
        configuration.hostGroups = [HostGroup(limit: 2) { $0.host()?.hasSuffix(".example.org") == true }]
        configuration.storagePolicy = { $0.headers["x-private"] == nil ? .allowed : .memoryOnly }
        let pipeline = ImagePipeline(configuration: configuration)
        // End
        #expect(try await pipeline.image(for: url).swatch == .red)
        #expect(rig.files().isEmpty)
    }

    @Test func aProcessor() async throws {
        var request = rig.request()
        // Example
        let swapped = ImageProcessor(identifier: "swap-red-and-blue") { source in
            Bitmap(size: source.size) { pixels in
                source.withUnsafePixels { pixels.copyMemory(from: $0) }
                for red in stride(from: 0, to: pixels.count, by: 4) { pixels.swapAt(red, red + 2) }
            }
        }
        request.processors = [swapped]
        // End
        #expect(try await pipeline.image(for: request).swatch == .blue)
    }

    @Test func aDecoder() async throws {
        var configuration = ImagePipeline.Configuration()
        // Example
        /// Reads `FLAT`, then a byte each for the width, the height, red, green and blue.
        struct FlatDecoder: ImageDecoding {
            func canDecode(_ prefix: [UInt8]) -> Bool { prefix.starts(with: "FLAT".utf8) }

            func size(of bytes: [UInt8]) throws -> PixelSize {
                guard bytes.count == 9 else { throw ImageError(.damaged, "a FLAT file has nine bytes") }
                return PixelSize(width: Int(bytes[4]), height: Int(bytes[5]))
            }

            func decode(_ bytes: [UInt8], minimumSize: PixelSize) throws -> Bitmap {
                let colour = SIMD4(bytes[6], bytes[7], bytes[8], 255)
                return Bitmap(size: minimumSize) { $0.initializeMemory(as: SIMD4.self, repeating: colour) }
            }
        }
        configuration.decoders = [FlatDecoder()]
        // End
        rig.answer { $1.respond(body: Array("FLAT".utf8) + [40, 20, 0, 255, 0]) }
        let bitmap = try await ImagePipeline(configuration: configuration).image(for: url, size: size)
        #expect(bitmap.size == pixels(16, 8) && bitmap.swatch == .green)
    }

    @Test func packs() async throws {
        let photos = ["a", "b"].map(rig.url)
        // Example
        for photo in photos {
            try await pipeline.packs.addPicture(photo, toPack: "Holiday")
        }
        try pipeline.packs.markComplete("Holiday")
        // End
        #expect(pipeline.packs.list().map { "\($0.name) \($0.count) \($0.isComplete)" } == ["Holiday 2 true"])
    }

    @Test func seeingInside() async throws {
        for _ in 0..<2 { _ = try await pipeline.image(for: url) }
        let log = Log<PipelineEvent>()
        // Example
        let hitRate = pipeline.metrics.hitRate
        let verdict = pipeline.inspect(url)?.explanation
        let events = pipeline.events
        let logger = Task { for await event in events { log.add(event) } }
        // End
        defer { logger.cancel() }
        #expect(hitRate == 0.5 && verdict?.hasPrefix("Fresh") == true)
        _ = try await pipeline.image(for: url)
        try await until { log.elements.map(\.kind) == [.hit] }
    }

    @Test func testing() async throws {
        let sample = Swatch.blue.bitmap()
        // Example
        var configuration = ImagePipeline.Configuration()
        configuration.transport = PreviewLoader(image: sample, delay: .milliseconds(5))
        let picture = try await ImagePipeline(configuration: configuration).image(for: url)
        // End
        #expect(picture.swatch == .blue && rig.paths.isEmpty)
    }
}

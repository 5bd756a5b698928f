import FoundationEssentials
import ImageLoader
import TestSupport
import Testing

@Suite struct SourceTests {
    let rig: Rig

    init() throws { rig = try Rig() }

    @Test func aURLComesFromTheNetworkThenMemoryThenDisk() async throws {
        let pipeline = rig.pipeline()
        let request = rig.request(size: pixels(16, 16))
        let first = try await pipeline.response(for: request)
        #expect(first.origin == .network)
        #expect(first.bitmap.swatch == .red)
        #expect(first.bitmap.size == pixels(16, 12))
        #expect(first.nativeSize == pixels(64, 48))
        #expect(first.url == rig.url())
        #expect(try await pipeline.response(for: request).origin == .memory)
        #expect(try await rig.load(size: pixels(16, 16)).origin == .disk)
        #expect(rig.paths == ["/a"])
    }

    @Test(arguments: [2, 5, 6]) func aRequestsOrientationReplacesTheFilesInEveryCache(orientation: Int) async throws {
        let stored = PhotoFixture.stored(PhotoFixture.quarters(pixels(96, 64)), orientation: orientation).jpeg()
        let url = try rig.folder.write(ExifFixture(orientation: 3).added(to: stored), to: "a.jpg")
        let pipeline = rig.pipeline()
        var request = ImageRequest(url: url, size: pixels(24, 24))
        for asStored in [ImageRequest(url: url), request] { _ = try await pipeline.image(for: asStored) }
        request.orientation = orientation
        let response = try await pipeline.response(for: request)
        #expect(response.bitmap.showsQuarters && response.nativeSize == pixels(96, 64))
    }

    @Test func aFileIsDecodedOnceAndItsThumbnailOutlivesThePipeline() async throws {
        let request = ImageRequest(url: try rig.folder.write(Swatch.green.png(), to: "a b#.png"), size: pixels(16, 16))
        let (first, second) = (rig.pipeline(), rig.pipeline())
        #expect(try await first.response(for: request).origin == .file)
        #expect(try await first.response(for: request).origin == .memory)
        let warm = try await second.response(for: request)
        #expect(warm.origin == .disk)
        #expect(warm.bitmap.swatch == .green)
        #expect([first.metrics.decodes, second.metrics.decodes] == [1, 0])
    }

    @Test func bytesAreCachedInMemoryUnderTheirKeyAndNeverOnDisk() async throws {
        let pipeline = rig.pipeline()
        let red = ImageSource.bytes(Swatch.red.png())
        let sources =
            [red, red, .bytes(Swatch.green.png())] + (0..<2).map { _ in .bytes(Swatch.blue.png(), key: "sky") }
        var responses: [ImageResponse] = []
        for source in sources {
            responses.append(try await pipeline.response(for: ImageRequest(source: source, size: pixels(16, 16))))
        }
        #expect(responses.map(\.bitmap.swatch) == [.red, .red, .green, .blue, .blue])
        #expect(responses.map(\.origin) == [.file, .memory, .file, .file, .memory])
        #expect(rig.files().isEmpty)
    }

    @Test func bytesMeetTheSameRefusalsAndLimitsAsFiles() async {
        let pipeline = rig.pipeline { $0.limits.maximumBytes = ByteCount(1000) }
        let cases: [([UInt8], ImageError.Kind)] = [
            ([], .unsupportedFormat), (Swatch.red.png().dropLast(40), .damaged),
            (Bitmap.grain(pixels(64, 48)).png(), .tooLarge),
        ]
        for (bytes, kind) in cases {
            #expect(await failure { try await pipeline.image(for: ImageRequest(source: .bytes(bytes))) }?.kind == kind)
        }
    }

    @Test func aGeneratorDrawsOnceForEachSize() async throws {
        let sizes = Log<PixelSize>()
        let generator = ImageGenerator(key: "blue") {
            sizes.add($0)
            return Swatch.blue.bitmap($0)
        }
        let pipeline = rig.pipeline()
        var origins: [ImageResponse.Origin] = []
        for size in [pixels(8, 8), pixels(8, 8), pixels(4, 4)] {
            origins.append(
                try await pipeline.response(for: ImageRequest(source: .generated(generator), size: size)).origin)
        }
        #expect(origins == [.generated, .memory, .generated])
        #expect(sizes.elements == [pixels(8, 8), pixels(4, 4)])
        #expect(rig.files().isEmpty)
    }

    @Test func cancellingTheSwiftTaskHangsUp() async throws {
        let hangUps = Log<String>()
        rig.answer { request, connection in
            connection.waitUntilClosed()
            hangUps.add(request.path)
        }
        let pipeline = rig.pipeline()
        let task = Task { try await pipeline.image(for: rig.url()) }
        try await until { rig.paths == ["/a"] }
        task.cancel()
        #expect(await failure { try await task.value }?.kind == .cancelled)
        try await until { hangUps.elements == ["/a"] && pipeline.metrics.downloadsRunning == 0 }
    }
}

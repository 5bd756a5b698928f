import FoundationEssentials
import ImageLoader
import TestSupport
import Testing

/// Sizing by one side, quarter turns and quality, through a pipeline and its caches.
@Suite struct GeometryTests {
    let rig: Rig
    let upright = PhotoFixture.quarters(pixels(96, 64))

    init() throws { rig = try Rig() }

    @Test(arguments: [ContentMode.fit, .fill, .stretch, .tile, .scaleDown])
    func oneSideSetsTheOther(mode: ContentMode) async throws {
        let source = ImageSource.bytes(upright.png())
        for size in [PixelSize.width(48), .height(32)] {
            let bitmap = try await rig.pipeline().image(
                for: ImageRequest(source: source, size: size, contentMode: mode))
            #expect(bitmap.size == pixels(48, 32) && bitmap.showsQuarters)
        }
    }

    @Test func oneSideEnlargesFollowsAnAspectRatioAndMustBePositive() async throws {
        var request = ImageRequest(source: .bytes(upright.png()), size: .width(192))
        #expect(try await rig.pipeline().image(for: request).size == pixels(192, 128))
        request.aspectRatio = .square
        #expect(try await rig.pipeline().image(for: request).size == pixels(192, 192))
        request.size = .width(0)
        #expect(
            await failure { try await rig.pipeline().image(for: request) }?.description
                == "the size 0×any has no pixels")
    }

    /// The picture is first turned the other way, and then stored under each of EXIF's orientations.
    @Test(arguments: [(1, 6), (2, 3), (3, 8), (-1, 8), (5, 6)], 1...8)
    func turnsFollowTheFilesOrientationAndComeBeforeSizing(turn: (quarters: Int, undoing: Int), orientation: Int)
        async throws
    {
        let stored = PhotoFixture.stored(
            PhotoFixture.stored(upright, orientation: turn.undoing), orientation: orientation)
        let file = ExifFixture(orientation: orientation).added(to: stored.jpeg())
        var request = ImageRequest(source: .bytes(file), size: .width(48))
        request.quarterTurns = turn.quarters
        let response = try await ImagePipeline().response(for: request)
        #expect(response.bitmap.size == pixels(48, 32) && response.bitmap.showsQuarters)
        #expect(response.nativeSize == upright.size)
    }

    @Test func noCacheMistakesOneTurnForAnother() async throws {
        let url = try rig.folder.write(PhotoFixture.stored(upright, orientation: 3).png(), to: "a.png")
        var request = ImageRequest(url: url, size: pixels(24, 24))
        let pipeline = rig.pipeline()
        for unturned in [ImageRequest(url: url), request] { _ = try await pipeline.image(for: unturned) }
        request.quarterTurns = 2
        #expect(try await pipeline.image(for: request).showsQuarters)
        request.quarterTurns = -2
        let stored = try await rig.pipeline().response(for: request)
        #expect(stored.origin == .disk && stored.bitmap.showsQuarters)
    }

    @Test func aGeneratedPictureIsTurnedToTheSizeAskedForAndNeedsBothSides() async throws {
        let generator = ImageGenerator(key: "sideways") { size in
            PhotoFixture.stored(PhotoFixture.quarters(pixels(size.height, size.width)), orientation: 6)
        }
        var request = ImageRequest(source: .generated(generator), size: pixels(30, 20))
        request.quarterTurns = 1
        let bitmap = try await rig.pipeline().image(for: request)
        #expect(bitmap.size == pixels(30, 20) && bitmap.showsQuarters)
        request.size = .width(30)
        #expect(await failure { try await rig.pipeline().image(for: request) }?.kind == .invalidRequest)
    }

    @Test func aSharpPictureYieldsAQuickOneButNeverTheOtherWayRound() async throws {
        let url = try rig.folder.write(PhotoFixture.jpeg(size: pixels(480, 320)), to: "a.jpg")
        let pipeline = rig.pipeline()
        var origins: [ImageResponse.Origin] = []
        for (width, quality) in [(240, .quick), (100, .quick), (100, .sharp), (60, .sharp)]
            as [(Int, ImageRequest.Quality)]
        {
            var request = ImageRequest(url: url, size: .width(width))
            request.quality = quality
            origins.append(try await pipeline.response(for: request).origin)
        }
        #expect(origins == [.file, .memory, .file, .memory])
        pipeline.removeAllFromMemory()
        _ = try await pipeline.image(for: url, size: .width(200))
        var request = ImageRequest(url: url, size: .width(50))
        request.quality = .quick
        #expect(try await pipeline.response(for: request).origin == .memory)
    }
}

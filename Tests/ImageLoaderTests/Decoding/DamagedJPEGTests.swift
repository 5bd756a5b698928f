import FoundationEssentials
import TestSupport
import Testing

@testable import ImageLoader

struct DamagedJPEGTests {
    private static let scene = PhotoFixture.scene(PixelSize(640, by: 480))

    @Test(arguments: [false, true], [40, 200, 640]) func whatIsLeftIsShownAndMarked(progressive: Bool, width: Int)
        throws
    {
        let file = Self.scene.jpeg(progressive: progressive)
        let sizing = Sizing(size: PixelSize(width, by: 480), quality: .quick)
        let top = Sizing(region: PixelRect(x: 0, y: 0, width: width, height: width / 4))
        let expected = try Bitmap.decoding(file, sizing).resized(top)
        // A progressive thumbnail does not use the last scan, so a fault there loses it nothing.
        let short: [[UInt8]] = progressive && width < 640 ? [] : [file.dropLast(4) + file.suffix(2)]
        for spoilt in short + [Array(file.prefix(file.count * 6 / 10))] {
            let rendition = try PictureDecoder().salvaging.rendition(of: spoilt, sizing)
            #expect(try rendition.isDamaged && rendition.bitmap.resized(top).psnr(against: expected) > 28)
            #expect(decodingFailure(spoilt, sizing)?.kind == .damaged)
        }
        for whole in [file, file.dropLast(1), file.dropLast(2)] {
            #expect(try !PictureDecoder().salvaging.rendition(of: whole, sizing).isDamaged)
        }
    }

    @Test func aProgressiveFileCutBetweenScansIsDamaged() throws {
        let file = Self.scene.jpeg(progressive: true)
        for scan in try ScanIndex(file, check: {}).scans.dropLast() {
            for end in [scan.bytes.upperBound, scan.bytes.upperBound + 7] {
                #expect(try PictureDecoder().salvaging.rendition(of: Array(file[..<end])).isDamaged)
            }
        }
    }

    @Test func aFileIsMarkedEveryTimeAndADownloadFails() async throws {
        let folder = try TemporaryFolder()
        let cut = Array(Self.scene.jpeg().prefix(20_000))
        let url = try folder.write(cut, to: "cut.jpg")
        var configuration = ImagePipeline.Configuration()
        configuration.cacheFolder = folder.url.appending(path: "cache")
        configuration.transport = Cut(bytes: cut)
        for _ in 0..<2 {
            let pipeline = ImagePipeline(configuration: configuration)
            for side in [200, 200, 50] {
                #expect(
                    try await pipeline.response(for: ImageRequest(url: url, size: PixelSize(side, by: side))).isDamaged)
            }
            let remote = URL(string: "http://localhost/cut.jpg")!
            await #expect(throws: ImageError.self) { try await pipeline.image(for: remote) }
        }
        withExtendedLifetime(folder) {}
    }

    private struct Cut: DataLoading {
        let bytes: [UInt8]

        func load(_ request: HTTPRequest, into receiver: any HTTPReceiving) async throws {
            try receiver.receive(HTTPResponseHead(url: request.url))
            try bytes.withUnsafeBytes { try receiver.receive($0) }
        }
    }

    @Test(.enabled(if: Libjpeg.hasEncoder), arguments: [40, 150, 300, 640])
    func aProgressiveArithmeticFileIsWhole(width: Int) throws {
        let sizing = Sizing(size: PixelSize(width, by: 480), quality: .quick)
        let files = try ["-progressive -arithmetic", "-progressive"].map { try Libjpeg.encode(Self.scene, $0) }
        #expect(try Bitmap.decoding(files[0], sizing).psnr(against: Bitmap.decoding(files[1], sizing)) > 40)
    }

    @Test(
        arguments: [(0xC1, 12, "12-bit"), (0xC3, 8, "lossless"), (0xC5, 8, "hierarchical")] as [(UInt8, UInt8, String)])
    func otherKindsAreUnsupportedAndNotDamaged(marker: UInt8, precision: UInt8, name: String) throws {
        var file = PhotoFixture.jpeg()
        let frame = try #require(file.firstRange(of: [0xFF, 0xC0])).lowerBound
        file[frame + 1] = marker
        file[frame + 4] = precision
        let failure = decodingFailure(file)
        #expect(failure?.kind == .unsupportedFormat && failure?.description.hasPrefix("\(name) JPEG is not") == true)
    }
}

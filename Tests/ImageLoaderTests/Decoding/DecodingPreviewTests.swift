import FoundationEssentials
import TestSupport
import Testing

@testable import ImageLoader

struct DecodingPreviewTests {
    /// Sends the start of a file, and the rest only when told to.
    private struct HalfwayTransport: DataLoading {
        let file: [UInt8]
        let split: Int
        let gate = AsyncStream<Void>.makeStream()

        func load(_ request: HTTPRequest, into receiver: any HTTPReceiving) async throws {
            try receiver.receive(HTTPResponseHead(url: request.url, headers: ["content-length": "\(file.count)"]))
            try file[..<split].withUnsafeBytes { try receiver.receive($0) }
            for await _ in gate.stream {}
            try file[split...].withUnsafeBytes { try receiver.receive($0) }
        }
    }

    private func load(_ file: [UInt8], pausingAt split: Int, size: PixelSize) async throws -> [Bitmap] {
        let transport = HalfwayTransport(file: file, split: split)
        var configuration = ImagePipeline.Configuration()
        configuration.transport = transport
        let pipeline = ImagePipeline(configuration: configuration)
        var shown: [Bitmap] = []
        for await phase in pipeline.task(for: ImageRequest(url: URL(string: "http://localhost/a"), size: size)).phases {
            switch phase {
            case .preview(let bitmap):
                shown = [bitmap]
                transport.gate.continuation.finish()
            case .loaded(let response): shown.append(response.bitmap)
            default: break
            }
        }
        try #require(shown.count == 2)
        return shown
    }

    @Test(.timeLimit(.minutes(1)), arguments: [16, 120, 480]) func earlyScansGiveAPreview(width: Int) async throws {
        let file = PhotoFixture.scene(PixelSize(480, by: 360)).jpeg(progressive: true)
        let split = try ScanIndex(file, check: {}).scans[1].bytes.lowerBound + 40
        let size = PixelSize(width, by: 360)
        let shown = try await load(file, pausingAt: split, size: size)
        #expect(shown[0].psnr(against: shown[1]) > 24)
        // At 1/8 scale the first scan is all there is to see.
        #expect((shown[0].rgba == shown[1].rgba) == (width == 16))
        #expect(try shown[1].rgba == Bitmap.decoding(file, Sizing(size: size)).rgba)
    }

    @Test(.timeLimit(.minutes(1))) func anEXIFThumbnailGivesAPreviewTurnedAndWithoutItsBars() async throws {
        let stored = PhotoFixture.stored(PhotoFixture.quarters(PixelSize(80, by: 160)), orientation: 6)
        let padded = Bitmap(size: PixelSize(160, by: 120)) { x, y in
            (20..<100).contains(y) ? stored[x, y - 20] : [0, 0, 0, 255]
        }
        let exif = ExifFixture(orientation: 6, thumbnail: padded.jpeg(quality: 95))
        let file = exif.added(to: PhotoFixture.scene(PixelSize(480, by: 240)).jpeg())
        let shown = try await load(file, pausingAt: file.count / 2, size: PixelSize(100, by: 100))
        #expect(shown[0].size == PixelSize(50, by: 100) && shown[0].showsQuarters)
        #expect(shown[0][3, 20].isNear(PhotoFixture.quarterColours[0], tolerance: 30))
        #expect(shown[1].size == shown[0].size && !shown[1].showsQuarters)
    }
}

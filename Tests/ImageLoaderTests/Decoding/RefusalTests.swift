import FoundationEssentials
import TestSupport
import Testing

@testable import ImageLoader

struct RefusalTests {
    private static let strangers = [
        ("<?xml version=\"1.0\"?>\n<svg>", "SVG is not supported"), ("FOVb", "no JPEG preview"),
        ("\u{FEFF}\n <!DOCTYPE HTML>", "an HTML page"), ("<html><svg>", "an HTML page"), ("", "empty"),
        ("{\"error\": 1}", "not a JPEG, PNG, WebP, HEIC, AVIF, JPEG XL, GIF, TIFF, BMP or RAW picture"),
    ]

    @Test(arguments: strangers.map { (Array($0.utf8), $1) })
    func anUnknownFormatIsNamed(start: [UInt8], words: String) {
        let failure = decodingFailure(start)
        #expect(failure?.kind == .unsupportedFormat)
        #expect(failure?.description.contains(words) == true)
    }

    @Test func theFormatComesFromTheBytesAndNotTheName() async throws {
        let folder = try TemporaryFolder()
        let url = try folder.write(PhotoFixture.quarters(PixelSize(8, by: 8)).png(), to: "really-a-png.jpg")
        #expect(try await ImagePipeline().image(for: url).showsQuarters)
        #expect(try ImageMetadata(contentsOf: url).format == .png)
        withExtendedLifetime(folder) {}
    }

    @Test(arguments: [false, true]) func aHugePictureIsRefusedFromItsHeader(progressive: Bool) throws {
        var file = PhotoFixture.jpeg(progressive: progressive)
        let frame = try #require(file.firstRange(of: [0xFF, progressive ? 0xC2 : 0xC0])).upperBound
        file[frame + 3..<frame + 7] = [0xEA, 0x60, 0xEA, 0x60]
        let decoder = PictureDecoder(maximumPixels: ImagePipeline.Limits().maximumPixels)
        let failure = decodingFailure(file, Sizing(size: PixelSize(10, by: 10)), by: decoder)
        #expect(failure?.kind == .tooLarge)
        #expect(failure?.description == "a picture of 60000×60000 is over the limit of 250 megapixels")
    }

    @Test func limitsAreExact() {
        let file = PhotoFixture.jpeg(size: PixelSize(20, by: 10))
        #expect(
            decodingFailure(file, by: PictureDecoder(maximumBytes: ByteCount(file.count), maximumPixels: 200)) == nil)
        #expect(decodingFailure(file, by: PictureDecoder(maximumPixels: 199))?.kind == .tooLarge)
        #expect(decodingFailure(file, by: PictureDecoder(maximumBytes: ByteCount(file.count - 1)))?.kind == .tooLarge)
        let enlarged = Sizing(size: PixelSize(40, by: 20))
        #expect(decodingFailure(file, enlarged, by: PictureDecoder(maximumPixels: 200))?.kind == .tooLarge)
    }

    @Test func aPNGWithAWrongChecksumIsDamaged() {
        var file = PhotoFixture.scene(PixelSize(64, by: 64)).png()
        file[file.count / 2] ^= 0x10
        #expect(decodingFailure(file)?.description.hasPrefix("the PNG is damaged") == true)
    }

    @Test(arguments: 0..<3) func spoiltFilesGiveAPictureOfTheRightSizeOrATypedError(kind: Int) throws {
        let scene = PhotoFixture.scene(PixelSize(120, by: 88))
        let exif = ExifFixture(orientation: 6, position: (54, -1), date: "2024:06:01 14:30:05", caption: "Ouse")
        let original = kind == 2 ? scene.png() : exif.added(to: scene.jpeg(progressive: kind == 1))
        var generator = SeededGenerator(seed: UInt64(kind))
        var failures = 0
        for round in 0..<400 {
            var file = original
            for _ in 0..<3 {
                let index = Int.random(in: 0..<(round % 3 == 0 ? file.count : 900), using: &generator)
                file[index] = .random(in: 0...255, using: &generator)
            }
            let side = [8, 20, 40, 100][round % 4]
            let sizing = Sizing(size: PixelSize(side, by: side), contentMode: .fill, quality: .quick)
            do {
                _ = try ImageMetadata(bytes: file)
                #expect(
                    try PictureDecoder(maximumPixels: 1 << 20).rendition(of: file, sizing).bitmap.size == sizing.size)
            } catch let error as ImageError {
                #expect([.damaged, .tooLarge, .unsupportedFormat].contains(error.kind))
                failures += 1
            }
        }
        #expect(failures > 0)
    }
}

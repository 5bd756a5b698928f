import TestSupport
import Testing

@testable import ImageLoader

/// Each kind of file is written by ImageMagick, and must decode to what ImageMagick makes of it.
@Suite(.enabled(if: Magick.isInstalled)) struct FormatKindsTests {
    private static let source = PhotoFixture.scene(PixelSize(331, by: 243)).png()
    private static let fade = "-alpha set -channel A -fx i/w +channel"
    private static let kinds = [
        ("jpeg", "-sampling-factor 1x1"), ("jpeg", "-sampling-factor 2x1"), ("jpeg", "-sampling-factor 1x2"),
        ("jpeg", "-sampling-factor 2x2"), ("jpeg", "-sampling-factor 4x1"), ("jpeg", "-sampling-factor 3x1"),
        ("jpeg", "-colorspace Gray"), ("jpeg", "-colorspace CMYK"),
        ("pjpeg", "-sampling-factor 1x1"), ("pjpeg", "-sampling-factor 2x1"), ("pjpeg", "-sampling-factor 1x2"),
        ("pjpeg", "-sampling-factor 2x2 -quality 60"), ("pjpeg", "-sampling-factor 4x2"),
        ("pjpeg", "-colorspace Gray"), ("pjpeg", "-colorspace CMYK"),
        ("png24", "-interlace PNG"), ("png48", ""), ("png8", "-fuzz 20% -transparent gray"),
        ("png", "-colorspace Gray -depth 2"), ("png", "-colorspace Gray \(fade)"), ("png64", "\(fade) -interlace PNG"),
        ("webp", "-quality 90"), ("webp", "-define webp:lossless=true"), ("webp", fade),
    ]

    @Test(arguments: kinds) func decodesWholeInPartAndShrunk(format: String, options: String) throws {
        let file = try Magick.convert(Self.source, options, to: format)
        let reference = try Magick.decode(file, "-colorspace sRGB")
        #expect(try Bitmap.decoding(file).psnr(against: reference) > 50)

        let region = PixelRect(x: 101, y: 67, width: 150, height: 121)
        let part = Sizing(region: region)
        #expect(try Bitmap.decoding(file, part).psnr(against: reference.resized(part)) > 50)

        for (width, region) in [(130, nil), (66, nil), (33, nil), (60, region), (30, region), (14, region)] {
            let sizing = Sizing(size: PixelSize(width, by: 1000), region: region, quality: .quick)
            #expect(try Bitmap.decoding(file, sizing).psnr(against: reference.resized(sizing)) > 31, "\(sizing)")
        }
    }

    @Test func anAnimationShowsItsFirstFrame() throws {
        let first = PhotoFixture.quarters(PixelSize(64, by: 48))
        let file = try Magick.convert(first.png(), "( +clone -negate ) -define webp:lossless=true", to: "webp")
        try #require(file.firstRange(of: "ANMF".utf8) != nil)
        #expect(try Bitmap.decoding(file).rgba == first.rgba)
        #expect(try Bitmap.decoding(file, Sizing(size: PixelSize(12, by: 12))).showsQuarters)
    }

    @Test(arguments: ["webp", "png24"]) func aFileCutShortIsDamaged(format: String) throws {
        let file = try Magick.convert(Self.source, "-interlace PNG", to: format)
        for length in [20, 40, file.count / 2, file.count * 9 / 10] {
            #expect(decodingFailure(Array(file.prefix(length)))?.kind == .damaged)
        }
    }

    @Test func aWebPIsTurnedAndDescribedByItsEXIF() throws {
        let stored = PhotoFixture.stored(PhotoFixture.quarters(PixelSize(64, by: 48)), orientation: 6)
        let simple = try Magick.convert(stored.png(), "-strip -define webp:lossless=true", to: "webp")
        func chunk(_ name: String, _ body: [UInt8]) -> [UInt8] {
            let length = [0, 8, 16, 24].map { UInt8(truncatingIfNeeded: body.count >> $0) }
            return Array(name.utf8) + length + body + repeatElement(0, count: body.count % 2)
        }
        let parts = [
            Array("WEBP".utf8), chunk("VP8X", [8, 0, 0, 0, 47, 0, 0, 63, 0, 0]), Array(simple.dropFirst(12)),
            chunk("EXIF", ExifFixture(orientation: 6, caption: "Lendal").block),
        ]
        let file = chunk("RIFF", Array(parts.joined()))
        #expect(try Bitmap.decoding(file).showsQuarters)
        #expect(try ImageMetadata(bytes: file).caption == "Lendal")
    }

    @Test(arguments: [(97, 61), (40, 200), (700, 500)]) func resamplingIsLanczos(width: Int, height: Int) throws {
        let reference = try Magick.decode(Self.source, "-filter Lanczos -resize \(width)x\(height)!")
        let sizing = Sizing(size: PixelSize(width, by: height), contentMode: .stretch)
        #expect(try Bitmap.decoding(Self.source, sizing).psnr(against: reference) > 48)
    }
}

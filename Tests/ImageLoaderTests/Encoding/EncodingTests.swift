import TestSupport
import Testing

@testable import ImageLoader

/// What the encoders write, as ImageMagick reads it.
@Suite(.enabled(if: Magick.isInstalled)) struct EncodingTests {
    private static let scene = PhotoFixture.scene(PixelSize(131, by: 77))
    private static let veil = Bitmap(size: PixelSize(64, by: 16)) { x, _ in
        let alpha = UInt8(x * 4)
        return [alpha, alpha / 2, 0, alpha]
    }

    private func describe(_ file: [UInt8], _ format: String) throws -> String {
        String(decoding: try Magick.convert(file, "-format \(format)", to: "info"), as: UTF8.self)
    }

    @Test(arguments: [ImageEncoding.png, .losslessWebP]) func losslessFilesGiveBackEveryPixel(
        as encoding: ImageEncoding
    ) throws {
        for picture in [Self.scene, Self.veil] {
            let file = try picture.encoded(as: encoding)
            #expect(try Magick.decode(file).rgba == picture.rgba)
            #expect(try ImageMetadata(bytes: file).format == encoding.format)
        }
    }

    @Test func aPNGHasAlphaOnlyIfItNeedsIt() throws {
        let colourTypes = try [Self.scene, Self.veil].map { try $0.encoded(as: .png)[25] }
        #expect(colourTypes == [2, 6])
    }

    @Test(arguments: [
        [ImageEncoding.jpeg(quality: 30), .jpeg(quality: 95)], [.webp(quality: 30), .webp(quality: 95)],
    ])
    func higherQualityIsTruerAndLarger(encodings: [ImageEncoding]) throws {
        let files = try encodings.map { try Self.scene.encoded(as: $0) }
        let scores = try files.map { try Magick.decode($0).psnr(against: Self.scene) }
        #expect(scores[0] > 27 && scores[1] > 36 && scores[1] > scores[0] + 3)
        #expect(files[0].count < files[1].count)
    }

    @Test func aJPEGsSettingsAreInItsFile() throws {
        let format = "%m,%Q,%[interlace],%[jpeg:sampling-factor]"
        #expect(try describe(Self.scene.encoded(as: .jpeg()), format) == "JPEG,85,None,2x2,1x1,1x1")
        let fine = try Self.scene.encoded(as: .jpeg(quality: 90, progressive: true))
        #expect(try describe(fine, format) == "JPEG,90,JPEG,1x1,1x1,1x1")
    }

    @Test func aJPEGLaysTransparencyOnItsBackground() throws {
        let onWhite = try Magick.decode(Self.veil.encoded(as: .jpeg(quality: 100)))
        #expect(onWhite[0, 8].isNear([255, 255, 255, 255]) && onWhite[32, 8].isNear([255, 191, 127, 255]))
        let onBlue = try Magick.decode(Self.veil.encoded(as: .jpeg(quality: 100, background: [0, 0, 255])))
        #expect(onBlue[32, 8].isNear([128, 64, 127, 255]))
    }

    @Test func aLossyWebPKeepsTransparencyExactly() throws {
        let read = try Magick.decode(Self.veil.encoded(as: .webp()))
        #expect((0..<64).allSatisfy { read[$0, 8].w == Self.veil[$0, 8].w })
        #expect(read[32, 8].isNear(Self.veil[32, 8]))
    }

    @Test func whatCannotBeWrittenIsAnError() async {
        let wide = Bitmap(size: PixelSize(65_501, by: 1)) { _ in }
        #expect(await failure { try wide.encoded(as: .jpeg()) }?.kind == .tooLarge)
        #expect(
            await failure { try wide.encoded(as: .webp()) }?.description
                == "a picture of 65501×1 has a side over WebP's limit of 16383 pixels")
        for encoding in [ImageEncoding.jpeg(quality: 0), .webp(quality: 101)] {
            #expect(await failure { try Self.scene.encoded(as: encoding) }?.kind == .invalidRequest)
        }
    }
}

import FoundationEssentials
import TestSupport
import Testing

@testable import ImageLoader

/// Compares other people's files with what ImageMagick makes of them.
@Suite(.enabled(if: Samples.areAvailable && Magick.isInstalled), .serialized) struct ImageSamplesTests {
    private static let all = names(in: "photos", "camera", "orientation", "webp", "jpeg-variants", "icc", "pngsuite")

    private static func names(in folders: String...) -> [String] {
        folders.filter { _ in Samples.areAvailable }.flatMap { folder in
            let all = try? FileManager.default.contentsOfDirectory(atPath: Samples.url("images/\(folder)").path)
            return (all ?? ["missing.jpg"]).filter { [".jpg", ".png", ".webp"].contains(where: $0.hasSuffix) }.sorted()
                .map { "\(folder)/\($0)" }
        }
    }

    private func contents(_ name: String) throws -> [UInt8] {
        Array(try Data(contentsOf: Samples.url("images/\(name)")))
    }

    private func reference(_ file: [UInt8], _ options: String = "") throws -> Bitmap {
        let folder = try TemporaryFolder()
        defer { withExtendedLifetime(folder) {} }
        // ImageMagick converts from a file's own profile, and merely attaches one to a file that has none.
        let profile = try folder.write(ProfileFixture().bytes, to: "srgb.icc")
        let header = try PictureDecoder().open(file).header
        var colour = header.isCMYK ? "-colorspace sRGB" : "-set colorspace sRGB"
        if case .power(let exponent) = header.colour?.curve {
            colour = "-set colorspace RGB -channel RGB -evaluate pow \(exponent) +channel -colorspace sRGB"
        }
        if !header.profile.isEmpty { colour = "-profile \(profile.path)" }
        return try Magick.decode(file, "\(options) \(colour)")
    }

    @Test(arguments: all)
    func atFullSize(name: String) throws {
        let file = try contents(name)
        #expect(try Bitmap.decoding(file).psnr(against: reference(file)) > 45)
    }

    @Test(arguments: all)
    func shrunk(name: String) throws {
        var file = try contents(name)
        // A steep gamma magnifies a resampler's rounding in the shadows many times, so it is checked at full size only.
        if name.hasSuffix(".png"), let type = file.firstRange(of: Array("gAMA".utf8)) {
            file.removeSubrange(type.lowerBound - 4..<type.upperBound + 8)
        }
        let native = try ImageMetadata(bytes: file).size
        for divisor in [5, 20] {
            let size = PixelSize(native.width / divisor + 1, by: native.height / divisor + 1)
            let expected = try reference(file, "-filter Lanczos -resize \(size.width)x\(size.height)!")
            let sizing = Sizing(size: size, contentMode: .stretch, quality: .quick)
            #expect(try Bitmap.decoding(file, sizing).psnr(against: expected) > 30)
        }
    }

    /// Each divisor is the least that allows one of the decoder's shortcuts.
    @Test(arguments: names(in: "photos", "camera")) func photographsAreSharpByDefault(name: String) throws {
        let file = try contents(name)
        let whole = try Bitmap.decoding(file)
        for divisor in [5, 6, 8, 14, 28, 48] {
            let sizing = Sizing(size: .width(whole.size.width / divisor - 1))
            #expect(try Bitmap.decoding(file, sizing).psnr(against: whole.resized(sizing)) > 45, "1/\(divisor)")
        }
    }

    @Test func adobeRGBLooksLikeItsSRGBTwin() throws {
        let twins = try ["AdobeRGB", "sRGB"].map { try Bitmap.decoding(contents("icc/made_seeding_\($0).jpg")) }
        #expect(twins[0].psnr(against: twins[1]) > 36)
    }

    @Test(arguments: names(in: "camera")) func camerasAreReadAsImageMagickReadsThem(name: String) throws {
        let file = try contents(name)
        let found = try ImageMetadata(bytes: file)
        let format = "%[EXIF:DateTimeOriginal]|%[EXIF:GPSLatitude]|%[EXIF:GPSLongitude]"
        let fields = String(decoding: try Magick.convert(file, "-format \(format)", to: "info"), as: UTF8.self)
            .split(separator: "|", omittingEmptySubsequences: false).map {
                $0.split { !$0.isNumber }.map { Double($0)! }
            }
        #expect(found.date?.split { !$0.isNumber }.map { Double($0)! } ?? [] == fields[0])
        for (ours, parts) in zip([found.latitude, found.longitude], fields[1...]) {
            let theirs = parts.isEmpty ? 0 : parts[0] / parts[1] + parts[2] / parts[3] / 60 + parts[4] / parts[5] / 3600
            #expect(abs(abs(ours ?? 0) - theirs) < 1e-9)
        }
    }
}

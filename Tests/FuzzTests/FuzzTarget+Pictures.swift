import FoundationEssentials
import TestSupport

@testable import ImageLoader

extension FuzzTarget {
    static let pictures = FuzzTarget(description: "pictures") {
        let scene = PhotoFixture.scene(PixelSize(width: 40, height: 24))
        let exif = ExifFixture(orientation: 6, position: (53.96, -1.08), date: "2024:06:01 14:30:05")
        let seeds =
            [exif.added(to: scene.jpeg(quality: 30)), scene.jpeg(quality: 30, progressive: true)]
            + [PhotoFixture.quarters(PixelSize(width: 8, height: 8)).png()] + webPs
        // The check lets a file be refused, so a decoder that refused everything would pass it.
        for seed in seeds {
            for size in sizes { _ = try decode(seed, at: size) }
        }
        return seeds
    } check: { bytes in
        var end = 0
        for scan in (try? ScanIndex(bytes, check: {}))?.scans ?? [] {
            try require(end <= scan.bytes.lowerBound && scan.bytes.upperBound <= bytes.count, "scans lie in order")
            end = scan.bytes.upperBound
        }
        try requirePrintable([(try? ImageMetadata(bytes: bytes))?.caption])
        for size in sizes {
            guard let picture = try? decode(bytes, at: size) else { continue }
            try require(picture.size == size, "a picture is the size asked for")
        }
    }

    /// Each of these takes its own set of a progressive JPEG's scans.
    private static let sizes = [2, 5, 11, 24].map { PixelSize(width: $0, height: $0) }

    /// A lossy gradient, and a lossless square that is half transparent.
    private static let webPs = [
        "UklGRkIAAABXRUJQVlA4IDYAAADwAQCdASoQAAwABABoJbACdH8AGBrNwqAA/tm/QsGyznFn7Nf+E5Y7yZM/8RkoH+6TcbW59AA=",
        "UklGRiAAAABXRUJQVlA4TBMAAAAvB8ABEA8wsAMzUPMf8OhDRP8DAA==",
    ].map { [UInt8](Data(base64Encoded: $0)!) }

    private static func decode(_ bytes: [UInt8], at size: PixelSize) throws -> Bitmap {
        let decoder = PictureDecoder(maximumPixels: 1 << 16)
        let recipe = Recipe(sizing: Sizing(size: size, contentMode: .fill, quality: .quick))
        return try decoder.render(decoder.open(bytes), recipe: recipe).bitmap
    }
}

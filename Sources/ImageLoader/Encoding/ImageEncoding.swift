import CPNG
import CWebP
import Glibc
import PixelKernels

/// A file format to write a bitmap in, with its settings. Every file is sRGB, and holds no metadata.
public struct ImageEncoding: Hashable, Sendable {
    fileprivate enum Kind: Hashable {
        case jpeg(isProgressive: Bool, background: SIMD3<UInt8>)
        case png
        case webp
        case losslessWebP
    }

    /// The format of the file.
    public let format: ImageFormat
    fileprivate let kind: Kind
    fileprivate let longestSide: Int
    fileprivate var quality: Int = 100

    /// JPEG of `quality` 1 to 100. From 90 on, colour is kept at full resolution. JPEG has no transparency, so the
    /// picture is laid on `background`, which is red, green and blue.
    public static func jpeg(
        quality: Int = 85, progressive: Bool = false, background: SIMD3<UInt8> = [255, 255, 255]
    ) -> ImageEncoding {
        let kind = Kind.jpeg(isProgressive: progressive, background: background)
        return ImageEncoding(format: .jpeg, kind: kind, longestSide: 65_500, quality: quality)
    }

    /// PNG, with an alpha channel only if some pixel needs one.
    public static let png: ImageEncoding = ImageEncoding(format: .png, kind: .png, longestSide: 1_000_000)

    /// Lossy WebP of `quality` 1 to 100. Transparency is kept exactly.
    public static func webp(quality: Int = 80) -> ImageEncoding {
        ImageEncoding(format: .webp, kind: .webp, longestSide: Int(WEBP_MAX_DIMENSION), quality: quality)
    }

    /// Lossless WebP.
    public static let losslessWebP: ImageEncoding = ImageEncoding(
        format: .webp, kind: .losslessWebP, longestSide: Int(WEBP_MAX_DIMENSION))
}

extension Bitmap {
    /// The bytes of a file that holds the picture. The work is done on the calling thread.
    public func encoded(as encoding: ImageEncoding) throws(ImageError) -> [UInt8] {
        guard (1...100).contains(encoding.quality) else {
            throw ImageError(.invalidRequest, "the quality must be from 1 to 100, not \(encoding.quality)")
        }
        guard max(size.width, size.height) <= encoding.longestSide else {
            let limit = "\(encoding.format)'s limit of \(encoding.longestSide) pixels"
            throw ImageError(.tooLarge, "a picture of \(size) has a side over \(limit)")
        }
        return try ImageError.catching {
            switch encoding.kind {
            case .jpeg(let isProgressive, let background):
                try jpegFile(quality: encoding.quality, isProgressive: isProgressive, background: background)
            case .png: try pngFile()
            case .webp: try webPFile(quality: encoding.quality)
            case .losslessWebP: try webPFile(quality: nil)
            }
        }
    }

    private func jpegFile(quality: Int, isProgressive: Bool, background: SIMD3<UInt8>) throws -> [UInt8] {
        try JPEGEncoder.encode(
            size: size, quality: quality, progressive: isProgressive, keepsFineColour: quality >= 90
        ) { row, pixels in
            read(into: pixels, at: row * pixels.count)
            PixelOperations.flatten(pixels.baseAddress!, count: size.width, on: background)
        }
    }

    private func pngFile() throws -> [UInt8] {
        var hasAlpha = true
        let samples = try modified { pixels in
            hasAlpha = !PixelOperations.areOpaque(pixels, count: size.area)
            if hasAlpha {
                PixelOperations.unpremultiply(pixels, count: size.area)
            } else {
                PixelOperations.dropAlpha(pixels, count: size.area)
            }
        }
        var length = 0
        let file = samples.withUnsafePixels {
            cpng_encode($0.baseAddress, Int32(size.width), Int32(size.height), hasAlpha, &length)
        }
        guard let file else { throw ImageError(.outOfMemory, "not enough memory to encode the PNG") }
        defer { free(file) }
        return [UInt8](copying: file, count: length)
    }

    /// With no quality, it is lossless.
    private func webPFile(quality: Int?) throws -> [UInt8] {
        let straight = try modified { PixelOperations.unpremultiply($0, count: size.area) }
        let (width, height) = (Int32(size.width), Int32(size.height))
        var file: UnsafeMutablePointer<UInt8>?
        defer { WebPFree(file) }
        let length = straight.withUnsafePixels { pixels in
            let start = pixels.baseAddress?.assumingMemoryBound(to: UInt8.self)
            guard let quality else { return WebPEncodeLosslessRGBA(start, width, height, width * 4, &file) }
            return WebPEncodeRGBA(start, width, height, width * 4, Float(quality), &file)
        }
        guard length > 0 else { throw ImageError(.outOfMemory, "libwebp cannot encode a picture as large as \(size)") }
        return [UInt8](copying: file, count: length)
    }
}

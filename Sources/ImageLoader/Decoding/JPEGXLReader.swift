import CJXL
import PictureFormats
import PixelKernels
import SystemRuntime

/// Decodes a JPEG XL, or an animation's first frame. libjxl makes only whole pictures. Owns one decoder.
final class JPEGXLReader: PictureReading {
    private(set) var header: PictureHeader = PictureHeader(storedSize: PixelSize(width: 0, height: 0))
    private var found: cjxl_header = cjxl_header()
    private let reader: OpaquePointer
    private let stream: ByteStream
    private let fileLength: Int

    init(_ source: any ByteSource, check: @escaping CancellationCheck) throws {
        guard cjxl_is_available() else { throw PictureFormat.jpegXL.missingLibrary }
        fileLength = source.count
        stream = ByteStream(source, check: check)
        guard let reader = cjxl_reader_create(ByteStream.callback, stream.context) else {
            throw PictureFormat.jpegXL.outOfMemory
        }
        self.reader = reader
        guard cjxl_read_header(reader, &found) else { throw failure }
        // The codestream's orientation is the one that counts. An EXIF box may only repeat it.
        header = PictureHeader(
            storedSize: PixelSize(width: Int(found.width), height: Int(found.height)), hasAlpha: found.has_alpha,
            orientation: Orientation(Int(found.orientation)),
            profile: [UInt8](copying: found.profile, count: found.profile_length), colour: colour)
        guard try source.bytes(0..<1) == [0] else { return }
        let boxes = try Box.all(in: 0..<source.count, of: source)
        header.exif = try Self.metadata("Exif", among: boxes, of: source).flatMap(Exif.init(counted:))
        header.annotations.xmp = try Self.metadata("xml ", among: boxes, of: source)
    }

    deinit { cjxl_reader_destroy(reader) }

    private var colour: ColourSpace {
        let points = withUnsafeBytes(of: found.chromaticities) { Array($0.bindMemory(to: Double.self)) }
        return ColourSpace(
            chromaticities: points[0] == 0 ? ColourSpace.sRGB.chromaticities : points,
            curve: found.gamma > 0 ? .power(1 / found.gamma) : ColourSpace.Curve(code: Int(found.transfer)))
    }

    /// The body of a box, which may be wrapped in a Brotli one.
    private static func metadata(
        _ type: String, among boxes: [Box], of source: any ByteSource
    ) throws -> (any ByteSource)? {
        if let plain = boxes[type] { return source.slice(plain.body) }
        for box in boxes where try box.type == "brob" && source.bytes(box.body.prefix(4)).elementsEqual(type.utf8) {
            let capacity = 1 << 20
            let packed = try source.bytes(box.body.dropFirst(4).prefix(capacity))
            return [UInt8](unsafeUninitializedCapacity: capacity) { buffer, count in
                count = cjxl_inflate(packed, packed.count, buffer.baseAddress, capacity)
            }
        }
        return nil
    }

    func workingMemory(for window: Window, to target: DecodeTarget) -> ByteCount {
        // Beside the result, libjxl holds each channel of a lossless picture in four bytes a pixel, up to twice over.
        let held = (found.is_xyb ? 6 : 24) + min(Int(found.extra_channels), 32) * 8
        return ByteCount(header.storedSize.area * (4 + held) + fileLength)
    }

    func draw(_ window: Window, on canvas: Canvas) throws -> PixelSize {
        let size = header.storedSize
        _ = try Bitmap(checking: size) { buffer in
            guard cjxl_read_pixels(reader, buffer.baseAddress, buffer.count) else { throw failure }
            if found.has_alpha, !found.is_premultiplied {
                PixelOperations.premultiply(buffer.baseAddress!, count: size.area)
            }
            canvas.draw(window, of: buffer.baseAddress!, size: size, hasAlpha: found.has_alpha)
        }
        return size
    }

    private var failure: any Error {
        stream.failure
            ?? PictureFormat.jpegXL.damage(cjxl_ended_early(reader) ? "the file ends early" : "libjxl cannot decode it")
    }
}

import CGIF
import PictureFormats
import SystemRuntime

/// Decodes the first frame of a GIF. The header needs no library, and giflib unpacks the pixels.
struct GIFReader: PictureReading {
    let header: PictureHeader
    private let source: any ByteSource
    private let check: CancellationCheck
    /// Where the frame lies on the screen. The rest of the screen is transparent.
    private let frame: PixelRect
    private let isInterlaced: Bool
    private let palette: Palette
    /// The file without the extensions that come before the frame.
    private let ranges: [Range<Int>]

    init(_ source: any ByteSource, check: @escaping CancellationCheck) throws {
        self.source = source
        self.check = check
        var screen = try source.fields(at: 6, length: 5, isBigEndian: false)
        let size = PixelSize(width: screen.number(2), height: screen.number(2))
        let shared = Self.palette(at: 13, flags: screen.number(1))
        let extensions = try Extensions(source, from: shared.upperBound)
        var fields = try source.fields(at: extensions.end, length: 10, isBigEndian: false)
        guard fields.rest.count == 10, fields.number(1) == 0x2C else {
            throw PictureFormat.gif.damage("it is cut short, or has no frame")
        }
        frame = PixelRect(x: fields.number(2), y: fields.number(2), width: fields.number(2), height: fields.number(2))
        guard !frame.size.isEmpty else { throw PictureFormat.gif.damage("its first frame has no pixels") }
        let flags = fields.number(1)
        let own = Self.palette(at: extensions.end + 10, flags: flags)
        isInterlaced = flags & 0x40 != 0
        palette = Palette(rgb: try source.bytes(own.isEmpty ? shared : own), transparent: extensions.transparent)
        ranges = [0..<shared.upperBound, extensions.end..<source.count]
        // As in browsers, a screen that is too small for its first frame grows to hold it.
        let whole = PixelSize(
            width: max(size.width, frame.x + frame.width), height: max(size.height, frame.y + frame.height))
        var header = PictureHeader(storedSize: whole, hasAlpha: true)
        header.describe(exif: nil, annotations: Annotations(xmp: extensions.xmp))
        self.header = header
    }

    private static func palette(at start: Int, flags: Int) -> Range<Int> {
        let isPresent = flags & 0x80 != 0
        guard isPresent else { return start..<start }
        let colourCount = 2 << (flags & 7)
        return start..<start + colourCount * 3
    }

    func workingMemory(for window: Window, to target: DecodeTarget) -> ByteCount { ByteCount(frame.size.area) }

    func draw(_ window: Window, on canvas: Canvas) throws -> PixelSize {
        let indices = try readIndices()
        try canvas.draw(window, size: header.storedSize, hasAlpha: true, check: check) { row, pixels in
            pixels.initializeMemory(as: UInt32.self, repeating: 0, count: header.storedSize.width)
            guard (frame.y..<frame.y + frame.height).contains(row) else { return }
            let start = (row - frame.y) * frame.width
            palette.paint(indices[start..<start + frame.width], into: pixels + frame.x * 4)
        }
        return header.storedSize
    }

    private func readIndices() throws -> [UInt8] {
        guard cgif_is_available() else { throw PictureFormat.gif.missingLibrary }
        let stream = ByteStream(source, ranges: ranges, check: check)
        var failure: any Error { stream.failure ?? PictureFormat.gif.damage("its pixels are cut short or spoilt") }
        guard let reader = cgif_reader_create(ByteStream.callback, stream.context) else { throw failure }
        defer { withExtendedLifetime(stream) { cgif_reader_destroy(reader) } }
        let passes: [(first: Int, step: Int)] = isInterlaced ? [(0, 8), (4, 8), (2, 4), (1, 2)] : [(0, 1)]
        var indices = [UInt8](repeating: 0, count: frame.size.area)
        try indices.withUnsafeMutableBufferPointer { buffer in
            for row in passes.flatMap({ stride(from: $0.first, to: frame.height, by: $0.step) }) {
                guard cgif_read_row(reader, buffer.baseAddress! + row * frame.width, Int32(frame.width)) else {
                    throw failure
                }
            }
        }
        return indices
    }

    /// The extension blocks before the first frame.
    private struct Extensions {
        var end: Int
        var transparent: Int?
        var xmp: ByteSlice?

        init(_ source: any ByteSource, from start: Int) throws {
            end = start
            var allowance = 100_000
            while case let head = try source.bytes(end..<end + 14), head.count == 14, head[0] == 0x21, allowance > 0 {
                let first = end
                let isGraphicControl = head[1] == 0xF9
                let hasTransparency = head[3] & 1 == 1
                if isGraphicControl, hasTransparency { transparent = Int(head[6]) }
                end += 2
                while let length = try source.bytes(end..<end + 1).first, length > 0, allowance > 0 {
                    end += 1 + Int(length)
                    allowance -= 1
                }
                end += 1
                allowance -= 1
                // XMP is written bare, before 258 bytes that lead a reader of sub-blocks to the end.
                if head[3...].elementsEqual("XMP DataXMP".utf8) {
                    xmp = source.slice((first..<end).dropFirst(14).dropLast(258))
                }
            }
        }
    }
}

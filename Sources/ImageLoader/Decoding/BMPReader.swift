import PictureFormats
import PixelKernels
import SystemRuntime

/// Decodes a Windows bitmap, reading only the rows that are wanted.
struct BMPReader: PictureReading {
    private(set) var header: PictureHeader
    private let source: any ByteSource
    private let check: CancellationCheck
    private let pixelsOffset: Int
    private let isTopDown: Bool
    private let depth: Int
    private let isRunLengthCoded: Bool
    private let palette: Palette
    /// Which bits of a pixel are its red, green, blue and alpha.
    private let masks: [Int]

    init(_ source: any ByteSource, check: @escaping CancellationCheck) throws {
        self.source = source
        self.check = check
        var fields = try source.fields(at: 10, length: 128, isBigEndian: false)
        pixelsOffset = fields.number(4)
        let headerLength = fields.number(4)
        // The first version of the header has 16-bit sides, no compression, and three bytes for each colour.
        let isFirstVersion = headerLength == 12
        let width = isFirstVersion ? fields.number(2) : fields.signed32()
        let height = isFirstVersion ? fields.number(2) : fields.signed32()
        fields.skip(2)
        depth = fields.number(2)
        isTopDown = height < 0
        let compression = headerLength < 20 ? 0 : fields.number(4)
        // With the later kinds of compression, the depth may be left out.
        let hasUsableDepth = [1, 2, 4, 8, 16, 24, 32].contains(depth) || compression > 3
        guard headerLength >= 12, width > 0, height != 0, hasUsableDepth else {
            throw PictureFormat.bmp.damage("its header is cut short or makes no sense")
        }
        isRunLengthCoded = (compression == 1 && depth == 8) || (compression == 2 && depth == 4)
        let hasMasks = (compression == 3 || compression == 6) && (depth == 16 || depth == 32)
        guard compression == 0 || isRunLengthCoded || hasMasks else {
            throw PictureFormat.bmp.refusal("with compression of kind \(compression)")
        }
        fields.skip(20)
        var written = (0..<4).map { _ in fields.number(4) }
        if headerLength < 56, compression != 6 { written[3] = 0 }
        let usual = depth == 16 ? [0x7C00, 0x03E0, 0x001F, 0] : [0xFF_0000, 0xFF00, 0xFF, 0]
        masks = hasMasks ? written : usual
        let table = 14 + headerLength..<max(pixelsOffset, 14 + headerLength)
        palette = Palette(bgr: try source.bytes(table.prefix(1024)), entryLength: isFirstVersion ? 3 : 4)
        header = PictureHeader(storedSize: PixelSize(width: width, height: abs(height)), hasAlpha: masks[3] != 0)
        if headerLength >= 124, fields.code() == "DEBM" {
            fields.skip(52)
            let start = 14 + fields.number(4)
            header.profile = try source.bytes(start..<start + min(fields.number(4), 8 << 20))
        }
    }

    func workingMemory(for window: Window, to target: DecodeTarget) -> ByteCount {
        isRunLengthCoded ? ByteCount(header.storedSize.area + source.count) : .zero
    }

    func draw(_ window: Window, on canvas: Canvas) throws -> PixelSize {
        let size = header.storedSize
        let usedLength = (size.width * depth + 7) / 8
        let rowLength = (usedLength + 3) / 4 * 4
        let rowsPresent = (source.count - pixelsOffset - usedLength + rowLength) / rowLength
        guard isRunLengthCoded || rowsPresent >= size.height else {
            throw PictureFormat.bmp.damage("the file ends early")
        }
        let expanded = isRunLengthCoded ? try expandRuns() : nil
        try canvas.draw(window, size: size, hasAlpha: header.hasAlpha, check: check) { row, pixels in
            let stored = isTopDown ? row : size.height - 1 - row
            if let expanded {
                return palette.paint(expanded[stored * size.width..<(stored + 1) * size.width], into: pixels)
            }
            let start = pixelsOffset + stored * rowLength
            let bytes = try source.bytes(start..<start + usedLength)
            guard depth > 8 else { return palette.paint(unpacked(bytes[...], count: size.width), into: pixels) }
            PixelOperations.unpack(bytes, bytesEach: depth / 8, masks: masks, into: pixels, count: size.width)
            if header.hasAlpha { PixelOperations.premultiply(pixels, count: size.width) }
        }
        return size
    }

    /// The first `count` indices in `bytes`, where the leftmost is in the highest bits.
    private func unpacked(_ bytes: ArraySlice<UInt8>, count: Int) -> [UInt8] {
        (0..<min(count, bytes.count * 8 / depth)).map { column in
            (bytes[bytes.startIndex + column * depth / 8] << (column * depth % 8)) >> (8 - depth)
        }
    }

    /// The indices of a run-length coded picture. Pixels that it steps over have the first colour.
    private func expandRuns() throws -> [UInt8] {
        let size = header.storedSize
        var indices = [UInt8](repeating: 0, count: size.area)
        var fields = try source.fields(at: pixelsOffset, length: source.count)
        var column = 0
        var row = 0
        func put(_ run: [UInt8]) {
            for index in run.prefix(max(size.width - column, 0)) {
                indices[row * size.width + column] = index
                column += 1
            }
        }
        while row < size.height {
            guard fields.rest.count >= 2 else { throw PictureFormat.bmp.damage("the file ends early") }
            let count = fields.number(1)
            let value = fields.number(1)
            switch (count, value) {
            case (1..., _): put(unpacked(ArraySlice(repeating: UInt8(value), count: count), count: count))
            case (_, 0):
                try check()
                column = 0
                row += 1
            case (_, 1): return indices
            case (_, 2):
                column += fields.number(1)
                row += fields.number(1)
            default: put(unpacked(fields.take((value * depth + 15) / 16 * 2), count: value))
            }
        }
        return indices
    }
}

import SystemRuntime

/// A decoder for another format. Those in the configuration are asked before the built-in ones.
public protocol ImageDecoding: Sendable {
    /// Whether this decoder knows a file that starts with `prefix`, which is at most 512 bytes long.
    func canDecode(_ prefix: [UInt8]) -> Bool

    /// The picture's full size, read from its header so that limits apply before memory is taken.
    func size(of bytes: [UInt8]) throws -> PixelSize

    /// The whole picture, upright. Nothing is gained by making it larger than `minimumSize`.
    func decode(_ bytes: [UInt8], minimumSize: PixelSize) throws -> Bitmap
}

/// Presents a caller's decoder as one of the built-in readers.
struct CustomReader: PictureReading {
    let header: PictureHeader
    private let decoder: any ImageDecoding
    private let bytes: [UInt8]

    init(_ source: any ByteSource, decoder: any ImageDecoding) throws {
        self.decoder = decoder
        bytes = try source.allBytes()
        header = PictureHeader(storedSize: try decoder.size(of: bytes), hasAlpha: true)
    }

    func workingMemory(for window: Window, to target: DecodeTarget) -> ByteCount {
        header.storedSize.byteCount + ByteCount(bytes.count)
    }

    func draw(_ window: Window, on canvas: Canvas) throws -> PixelSize {
        let full = Window(header.storedSize)
        let scale = min(window.scale(to: canvas.size), 1)
        let bitmap = try decoder.decode(
            bytes,
            minimumSize: PixelSize(
                width: Int((full.width * scale).rounded(.up)), height: Int((full.height * scale).rounded(.up))))
        let part = window.scaled(
            across: Double(bitmap.size.width) / full.width, down: Double(bitmap.size.height) / full.height)
        bitmap.withUnsafePixels { canvas.draw(part, of: $0.baseAddress!, size: bitmap.size, hasAlpha: true) }
        return bitmap.size
    }
}

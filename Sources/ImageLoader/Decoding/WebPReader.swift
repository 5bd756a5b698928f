import CWebP
import SystemRuntime

/// Decodes a WebP, or an animation's first frame, letting libwebp do most of the shrinking.
struct WebPReader: PictureReading {
    private let source: any ByteSource
    private let container: WebPContainer
    private let check: CancellationCheck

    var header: PictureHeader { container.header }

    init(_ source: any ByteSource, check: @escaping CancellationCheck) throws {
        self.source = source
        self.check = check
        container = try WebPContainer(source)
    }

    func workingMemory(for window: Window, to target: DecodeTarget) -> ByteCount {
        // Lossless pictures refer back to any earlier pixel, so libwebp holds them whole, as it does an alpha plane.
        let held = ByteCount(header.storedSize.area * (container.isLossless ? 4 : 1))
        return held + ByteCount(container.bitstream.count) + plan(for: window, to: target.size).size.byteCount
    }

    func draw(_ window: Window, on canvas: Canvas) throws -> PixelSize {
        let (crop, size) = plan(for: window, to: canvas.size)
        let across = Double(size.width) / Double(crop.width)
        let down = Double(size.height) / Double(crop.height)
        let part = window.offset(x: -Double(crop.x), y: -Double(crop.y)).scaled(across: across, down: down)
        try Bitmap(checking: size) { try decode(crop, to: size, into: $0) }
            .withUnsafePixels { canvas.draw(part, of: $0.baseAddress!, size: size, hasAlpha: true) }
        let whole = Window(header.storedSize).scaled(across: across, down: down)
        return PixelSize(width: Int(whole.width.rounded()), height: Int(whole.height.rounded()))
    }

    private var fillsCanvas: Bool { container.frame.size == header.storedSize }

    /// libwebp averages areas, which is soft, so it stops at twice the target and leaves the rest to Lanczos.
    private func plan(for window: Window, to size: PixelSize) -> (crop: PixelRect, size: PixelSize) {
        let whole = header.storedSize
        guard fillsCanvas else { return (PixelRect(x: 0, y: 0, width: whole.width, height: whole.height), whole) }
        let margin = 8
        let left = max(Int(window.x) - margin, 0) & ~1
        let top = max(Int(window.y) - margin, 0) & ~1
        let crop = PixelRect(
            x: left, y: top, width: min(Int(window.x + window.width) + margin, whole.width) - left,
            height: min(Int(window.y + window.height) + margin, whole.height) - top)
        let scale = window.scale(to: size) * 2
        guard scale < 0.5 else { return (crop, crop.size) }
        let scaled = Window(crop.size).scaled(across: scale, down: scale)
        return (crop, PixelSize(width: Int(scaled.width.rounded(.up)), height: Int(scaled.height.rounded(.up))))
    }

    private func decode(_ crop: PixelRect, to size: PixelSize, into pixels: UnsafeMutableRawBufferPointer) throws {
        var settings = WebPDecoderConfig()
        guard WebPInitDecoderConfig(&settings) != 0 else { throw ImageError(.damaged, "libwebp is the wrong version") }
        if fillsCanvas {
            settings.options.use_cropping = crop.size == header.storedSize ? 0 : 1
            settings.options.crop_left = Int32(crop.x)
            settings.options.crop_top = Int32(crop.y)
            settings.options.crop_width = Int32(crop.width)
            settings.options.crop_height = Int32(crop.height)
            settings.options.use_scaling = size == crop.size ? 0 : 1
            settings.options.scaled_width = Int32(size.width)
            settings.options.scaled_height = Int32(size.height)
        }
        let offset = (container.frame.y * size.width + container.frame.x) * 4
        settings.output.colorspace = MODE_rgbA
        settings.output.is_external_memory = 1
        settings.output.u.RGBA = WebPRGBABuffer(
            rgba: (pixels.baseAddress! + offset).assumingMemoryBound(to: UInt8.self), stride: Int32(size.width * 4),
            size: pixels.count - offset)

        var status = VP8_STATUS_SUSPENDED
        try withUnsafeMutablePointer(to: &settings) { settings in
            guard let decoder = WebPIDecode(nil, 0, settings) else {
                status = VP8_STATUS_OUT_OF_MEMORY
                return
            }
            defer { WebPIDelete(decoder) }
            // A piece at a time, so that the decode can be abandoned.
            try ByteSlice(base: source, range: container.bitstream).forEachChunk { chunk in
                guard status == VP8_STATUS_SUSPENDED else { return }
                try check()
                status = WebPIAppend(decoder, chunk.baseAddress?.assumingMemoryBound(to: UInt8.self), chunk.count)
            }
        }
        if status == VP8_STATUS_OUT_OF_MEMORY { throw ImageError(.outOfMemory, "not enough memory to decode the WebP") }
        guard status == VP8_STATUS_OK else { throw WebPContainer.damage }
    }
}

import ImageLoader
import TerminalKernels

/// A picture as the bytes that draw it. Two are the same picture only if they are the same object.
package final class EncodedPicture: Sendable {
    /// A part that is drawn by itself, with the cursor at `offset` from the picture's top left cell.
    struct Strip: Sendable {
        var offset: CellPoint
        var bytes: [UInt8]
        /// The image that `bytes` uploads, which must then be placed.
        var kittyImage: UInt32?
        /// The text that places it, under tmux.
        var placeholders: [UInt8]?
    }

    package let size: PixelSize
    package let cells: CellSize
    let strips: [Strip]
    /// Whether what was on screen shows through anywhere.
    let hasHoles: Bool

    package let byteCount: Int

    init(size: PixelSize, cell: PixelSize, strips: [Strip], hasHoles: Bool) {
        self.size = size
        cells = CellSize(covering: size, cell: cell)
        self.strips = strips
        self.hasHoles = hasHoles
        byteCount = strips.reduce(0) { $0 + $1.bytes.count }
    }

    /// Slow: never call this on the main thread while the browser is running.
    package convenience init(_ bitmap: Bitmap, settings: GraphicsSettings) {
        let hasHoles = bitmap.withUnsafePixels(Compositing.hasTransparency)
        let strips: [Strip] =
            switch settings.method {
            case .sixel: SixelEncoder(settings: settings).strips(of: bitmap)
            case .kitty:
                KittyEncoder(settings: settings, hasHoles: hasHoles).strips(of: settings.withinColourLimit(bitmap))
            case .blocks: BlockEncoder(settings: settings).strips(of: bitmap)
            case .none: []
            }
        self.init(size: bitmap.size, cell: settings.cell, strips: strips, hasHoles: hasHoles)
    }

    /// Whether it lies over the text, rather than in its cells.
    var isPlacedByNumber: Bool { strips.first.map { $0.kittyImage != nil && $0.placeholders == nil } ?? false }

    /// Whether drawing this where `other` is leaves nothing of it to be seen.
    func covers(_ other: EncodedPicture) -> Bool {
        !hasHoles && size.width >= other.size.width && size.height >= other.size.height
    }

    /// The bytes for a file or a pipe: lines of blocks, or bare rasters with no cursor movement.
    package var bare: [UInt8] {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(byteCount + 64 * strips.count)
        for strip in strips {
            bytes += strip.bytes
            if let image = strip.kittyImage { bytes += Escape.Kitty.placeAndAdvance(image: image).utf8 }
            bytes.append(0x0A)
        }
        return bytes
    }

    /// The bytes that draw the picture at the cursor, in flowing text, and leave the cursor on the line below.
    package var inline: [UInt8] {
        // Scroll first, since a picture that reaches the bottom row moves the screen by an unknown amount.
        var bytes = Array((String(repeating: "\n", count: cells.rows) + Escape.moveUp(cells.rows)).utf8)
        bytes += Escape.saveCursor.utf8
        for strip in strips {
            bytes += (Escape.moveDown(strip.offset.row) + Escape.moveRight(strip.offset.column)).utf8
            bytes += strip.bytes
            if let image = strip.kittyImage {
                bytes += strip.placeholders ?? Array(Escape.Kitty.place(image: image, placement: 1).utf8)
            }
            // Some terminals forget the saved cursor once it has been restored.
            bytes += (Escape.restoreCursor + Escape.saveCursor).utf8
        }
        return bytes + (Escape.moveDown(cells.rows) + "\r").utf8
    }
}

extension GraphicsSettings {
    /// About what one strip should weigh on a slow link, in pixels: some 16 KB of a photograph.
    package static let slowLinkStripPixels: Int = 24_000

    /// Cuts `length` pixels into runs of whole cells, each at most `limit` long where a cell allows.
    package static func runs(over length: Int, cell: Int, limit: Int) -> [Range<Int>] {
        let step = length <= limit ? max(1, length) : max(1, limit / cell) * cell
        return stride(from: 0, to: length, by: step).map { $0..<min(length, $0 + step) }
    }
}

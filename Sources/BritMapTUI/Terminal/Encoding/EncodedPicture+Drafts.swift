import ImageLoader
import TerminalKernels

// Cheap stand-ins for while things move.
extension EncodedPicture {
    /// So few that the palette is not most of a small draft's bytes.
    private static let draftColours: Int = 64
    /// A mosaic has no more rows of squares than this, however tall it is.
    private static let mosaicRows: Int = 16

    /// `bitmap` filling `size`, in flat squares of `grain` pixels.
    ///
    /// Sixel is written in bands of six pixels and in runs, so it is cheapest with a grain that divides six.
    package static func draft(of bitmap: Bitmap, size: PixelSize, grain wanted: Int, settings: GraphicsSettings) throws
        -> EncodedPicture
    {
        if let shortage = settings.memoryShortage(forEncoding: size) { throw shortage }
        // Blocks are coarser than any grain already.
        let grain = settings.method.hasPixels ? wanted : 1
        let coarse = PixelSize(width: (size.width + grain - 1) / grain, height: (size.height + grain - 1) / grain)
        let small = try shrunk(bitmap, to: coarse, on: settings.background)
        guard settings.method == .sixel else {
            let enlarged = try Bitmap(checking: size) { pixels in
                small.withUnsafePixels {
                    Mosaic.enlarge($0, width: coarse.width, by: grain, into: pixels, width: size.width)
                }
            }
            return EncodedPicture(enlarged, settings: settings)
        }
        let encoder = SixelEncoder(settings: settings)
        let image = Mosaic.enlarged(
            encoder.indexed(small, colours: draftColours), by: grain, width: size.width, height: size.height)
        return EncodedPicture(size: size, cell: settings.cell, strips: encoder.strips(of: image), hasHoles: false)
    }

    /// `bitmap` filling `size`, as spaces on coloured cells, which cost a terminal no more than text does.
    package static func mosaic(of bitmap: Bitmap, size: PixelSize, settings: GraphicsSettings) throws -> EncodedPicture
    {
        let cells = CellSize(covering: size, cell: settings.cell)
        let tall = (cells.rows + mosaicRows - 1) / mosaicRows
        let wide = max(1, (tall * settings.cell.height + settings.cell.width / 2) / settings.cell.width)
        let squares = PixelSize(width: max(1, cells.columns / wide), height: max(1, cells.rows / tall))
        let small = settings.withinColourLimit(try shrunk(bitmap, to: squares, on: settings.background))
        let pixels = small.withUnsafePixels(Array.init)
        let strips = (0..<cells.rows).map { row in
            var text = ""
            for square in 0..<squares.width {
                let start = (row * squares.height / cells.rows * squares.width + square) * 4
                let columns = (square + 1) * cells.columns / squares.width - square * cells.columns / squares.width
                text += "\u{1B}[48;2;\(pixels[start]);\(pixels[start + 1]);\(pixels[start + 2])m"
                text += String(repeating: " ", count: columns)
            }
            return Strip(offset: CellPoint(column: 0, row: row), bytes: Array((text + Escape.resetStyle).utf8))
        }
        return EncodedPicture(size: size, cell: settings.cell, strips: strips, hasHoles: false)
    }

    /// A picture with no holes can be drawn over the last, and xterm draws it several times faster.
    private static func shrunk(_ bitmap: Bitmap, to size: PixelSize, on background: RGB) throws -> Bitmap {
        let resized = try ImageProcessor.resize(size, contentMode: .fill).process(bitmap)
        return try Bitmap(checking: size) { pixels in
            resized.withUnsafePixels { pixels.copyMemory(from: $0) }
            Compositing.makeOpaque(pixels, on: background)
        }
    }
}

import PictureFormats
import SystemRuntime

/// A finished picture, and what is known of the one it was made from.
struct Rendition: Sendable {
    var bitmap: Bitmap
    var nativeSize: PixelSize
    var decodedSize: PixelSize
    /// The part of the original that the bitmap shows, if it shows it unaltered and so can yield smaller pictures.
    var window: Window?
    var isDamaged: Bool = false
}

/// What to make of a picture.
struct Recipe: Sendable {
    var sizing: Sizing = Sizing()
    var processors: [any ImageProcessing] = []

    /// The same with the least work, for a picture that is only shown until a better one comes.
    var quick: Recipe {
        var recipe = self
        recipe.sizing.quality = .quick
        return recipe
    }

    /// Tiles and processes a bitmap that has been resampled to `layout`.
    func finish(_ bitmap: Bitmap, layout: Layout, nativeSize: PixelSize, decodedSize: PixelSize) throws -> Rendition {
        let showsPictureUnaltered = processors.isEmpty && layout.canvas == nil
        return Rendition(
            bitmap: try processors.applied(to: bitmap.tiled(over: layout.canvas)), nativeSize: nativeSize,
            decodedSize: decodedSize, window: showsPictureUnaltered ? layout.window : nil)
    }
}

/// Turns encoded bytes into right-sized pixels, within the limits.
struct PictureDecoder: Sendable {
    var custom: [any ImageDecoding] = []
    var maximumBytes: ByteCount = .unlimited
    var maximumPixels: Int = .max
    var profiler: Profiler?
    /// Whether a picture that has lost pixels gives what there is, marked as damaged, in place of an error.
    var salvages: Bool = false

    /// A decoder for bytes that cannot be fetched again, so that what is there is all there will be.
    var salvaging: PictureDecoder {
        var decoder = self
        decoder.salvages = true
        return decoder
    }

    /// Throws unless some decoder knows a file that starts as `source` does.
    func requireKnownFormat(_ source: any ByteSource) throws {
        let start = try source.bytes(0..<ImageFormat.sniffedLength)
        guard ImageFormat(sniffing: start)?.isDecodable == true || custom.contains(where: { $0.canDecode(start) })
        else { throw ImageFormat.refusal(of: start) }
    }

    /// Reads the header.
    func open(_ source: any ByteSource, check: @escaping CancellationCheck = {}) throws -> any PictureReading {
        guard source.count <= maximumBytes.bytes else { throw ImageError.tooManyBytes(limit: maximumBytes) }
        let start = try source.bytes(0..<ImageFormat.sniffedLength)
        if let decoder = custom.first(where: { $0.canDecode(start) }) {
            return try CustomReader(source, decoder: decoder)
        }
        guard let format = PictureFormat(signature: start) else { throw ImageFormat.refusal(of: start) }
        return try format.open(source, check: check)
    }

    /// About how much memory `render` takes.
    func memory(for reader: any PictureReading, recipe: Recipe) throws -> ByteCount {
        let layout = try layout(native: reader.header.size, sizing: recipe.sizing)
        guard let copy = reader.substitute(scale: layout.scale) else { return memory(for: reader, layout, recipe) }
        return memory(for: copy, layout.moved(from: reader.header.size, to: copy.header.size), recipe)
    }

    func render(_ reader: any PictureReading, recipe: Recipe) throws -> Rendition {
        let native = reader.header.size
        let layout = try layout(native: native, sizing: recipe.sizing)
        let drawn = try drawSubstitute(of: reader, layout, recipe) ?? draw(reader, layout, recipe, salvaging: salvages)
        var rendition = try recipe.finish(
            drawn.bitmap, layout: layout, nativeSize: native, decodedSize: drawn.decodedSize)
        rendition.isDamaged = drawn.isDamaged
        return rendition
    }

    /// About how much memory `preview` takes. Nil if the file has nothing to make one from.
    func previewMemory(for reader: any PictureReading, recipe: Recipe) throws -> ByteCount? {
        try innerCopy(of: reader, recipe: recipe).map { memory(for: $0.reader, $0.layout, recipe) }
    }

    /// A JPEG's inner copy, sized and processed as the picture will be. It must never be cached or handed out as that.
    func preview(_ reader: any PictureReading, recipe: Recipe) throws -> Bitmap? {
        guard let copy = try innerCopy(of: reader, recipe: recipe) else { return nil }
        let drawn = try draw(copy.reader, copy.layout, recipe, salvaging: false)
        return try recipe.finish(
            drawn.bitmap, layout: copy.layout, nativeSize: drawn.nativeSize, decodedSize: drawn.decodedSize
        ).bitmap
    }

    private func innerCopy(of reader: any PictureReading, recipe: Recipe) throws -> (
        reader: JPEGReader, layout: Layout
    )? {
        guard let jpeg = reader as? JPEGReader else { return nil }
        let layout = try layout(native: jpeg.header.size, sizing: recipe.sizing)
        guard let copy = jpeg.innerCopy(scale: layout.scale) else { return nil }
        return (copy, layout.moved(from: jpeg.header.size, to: copy.header.size))
    }

    private func memory(for reader: any PictureReading, _ layout: Layout, _ recipe: Recipe) -> ByteCount {
        let header = reader.header
        let window = header.orientation.locate(layout.window, inStored: header.storedSize)
        let size = header.orientation.turn(layout.size)
        // Row buffers, filter tables, and the resampler's ring of narrowed rows.
        let ringRows = Int(6 * max(window.height / Double(size.height), 1))
        let rows = (header.storedSize.width + header.storedSize.height) * 96 + ringRows * size.width * 4
        let result = (layout.canvas ?? layout.size).byteCount.bytes * (recipe.processors.isEmpty ? 1 : 2)
        let target = DecodeTarget(size: size, quality: recipe.sizing.quality)
        return reader.workingMemory(for: window, to: target) + ByteCount(rows + result)
    }

    /// Nil if the file holds no smaller copy that will do, or that copy is spoilt.
    private func drawSubstitute(of reader: any PictureReading, _ layout: Layout, _ recipe: Recipe) throws -> Rendition?
    {
        do {
            guard let copy = reader.substitute(scale: layout.scale) else { return nil }
            let moved = layout.moved(from: reader.header.size, to: copy.header.size)
            return try draw(copy, moved, recipe, salvaging: false)
        } catch let error as ImageError where error.kind == .damaged || error.kind == .unsupportedFormat {
            return nil
        }
    }

    /// The picture resampled to the layout, upright and in sRGB.
    private func draw(
        _ reader: any PictureReading, _ layout: Layout, _ recipe: Recipe, salvaging: Bool
    ) throws -> Rendition {
        try MemoryHeadroom.require(memory(for: reader, layout, recipe))
        let header = reader.header
        let window = header.orientation.locate(layout.window, inStored: header.storedSize)
        var decoded = header.storedSize
        var isDamaged = false
        let profile = profiler.map(DecodeProfile.init)
        defer { profile?.end() }
        let bitmap = try Bitmap(checking: layout.size) { pixels in
            var canvas = Canvas(pixels: pixels.baseAddress!, size: layout.size, orientation: header.orientation)
            canvas.quality = recipe.sizing.quality
            canvas.stopwatch = profile?.resampling
            do {
                decoded = try reader.draw(window, on: canvas)
            } catch let error as ImageError where salvaging && error.kind == .damaged {
                guard let size = try reader.salvage(window, on: canvas) else { throw error }
                decoded = size
                isDamaged = true
            }
            header.convertToSRGB(pixels.baseAddress!, count: layout.size.area)
        }
        return Rendition(
            bitmap: bitmap, nativeSize: header.size, decodedSize: header.orientation.turn(decoded), isDamaged: isDamaged
        )
    }

    /// The layout, provided that neither the picture nor the result is over the limit.
    func layout(native: PixelSize, sizing: Sizing) throws -> Layout {
        guard !native.isEmpty else { throw ImageError(.damaged, "the picture has no pixels") }
        try requireWithinLimit(native)
        let layout = try Layout(native: native, sizing: sizing)
        try requireWithinLimit(layout.canvas ?? layout.size)
        return layout
    }

    func requireWithinLimit(_ size: PixelSize) throws {
        guard size.area > maximumPixels else { return }
        let (millions, rest) = maximumPixels.quotientAndRemainder(dividingBy: 1_000_000)
        let limit = rest == 0 ? "\(millions) megapixels" : "\(maximumPixels) pixels"
        throw ImageError(.tooLarge, "a picture of \(size) is over the limit of \(limit)")
    }
}

extension Layout {
    /// How much the picture is shrunk, along the axis where that is least.
    fileprivate var scale: Double { window.scale(to: size) }

    /// The same part of a copy of the picture that has another size.
    fileprivate func moved(from native: PixelSize, to copy: PixelSize) -> Layout {
        var moved = self
        moved.window = window.scaled(
            across: Double(copy.width) / Double(native.width), down: Double(copy.height) / Double(native.height))
        return moved
    }
}

import PixelKernels

extension Bitmap {
    /// The part in `window`, resampled to `target`.
    func resampled(_ window: Window, to target: PixelSize) throws -> Bitmap {
        guard window != Window(size) || target != size else { return self }
        return try Bitmap(checking: target) { output in
            let canvas = Canvas(pixels: output.baseAddress!, size: target, orientation: .upright)
            withUnsafePixels { canvas.draw(window, of: $0.baseAddress!, size: size, hasAlpha: true) }
        }
    }

    /// Copies of the picture from the top left, covering `canvas`. With no canvas, the picture itself.
    func tiled(over canvas: PixelSize?) throws -> Bitmap {
        guard let canvas, canvas != size else { return self }
        return try Bitmap(checking: canvas) { output in
            withUnsafePixels { input in
                for row in 0..<canvas.height {
                    for column in stride(from: 0, to: canvas.width, by: size.width) {
                        (output.baseAddress! + (row * canvas.width + column) * 4).copyMemory(
                            from: input.baseAddress! + row % size.height * size.width * 4,
                            byteCount: min(size.width, canvas.width - column) * 4)
                    }
                }
            }
        }
    }

    /// The picture turned clockwise.
    func turned(quarters: Int) throws -> Bitmap {
        let orientation = Orientation.upright.turned(quarters: quarters)
        guard orientation != .upright else { return self }
        let turnedSize = orientation.turn(size)
        return try Bitmap(checking: turnedSize) { output in
            let canvas = Canvas(pixels: output.baseAddress!, size: turnedSize, orientation: orientation)
            withUnsafePixels { canvas.draw(Window(size), of: $0.baseAddress!, size: size, hasAlpha: true) }
        }
    }

    func resized(_ sizing: Sizing) throws -> Bitmap {
        let layout = try Layout(native: size, sizing: sizing)
        return try resampled(layout.window, to: layout.size).tiled(over: layout.canvas)
    }
}

/// The pixels of a bitmap in the making, as a decoder sees them: the way up that the file is stored.
struct Canvas {
    /// The size before the picture is turned upright.
    let size: PixelSize
    var quality: ImageRequest.Quality = .sharp
    var stopwatch: Resampler.Stopwatch?
    private let destination: Resampler.Destination

    /// `size` is the upright size.
    init(pixels: UnsafeMutableRawPointer, size upright: PixelSize, orientation: Orientation) {
        size = orientation.turn(upright)
        var (columnStep, rowStep) = (1, upright.width)
        if orientation.swapsAxes { swap(&columnStep, &rowStep) }
        var first = 0
        if orientation.reversesColumns {
            first += (size.width - 1) * columnStep
            columnStep.negate()
        }
        if orientation.reversesRows {
            first += (size.height - 1) * rowStep
            rowStep.negate()
        }
        destination = Resampler.Destination(origin: pixels + first * 4, columnStep: columnStep, rowStep: rowStep)
    }

    var target: DecodeTarget { DecodeTarget(size: size, quality: quality) }

    /// A resampler that fills the canvas with the `window` of a picture of size `input`.
    func resampler(for window: Window, of input: PixelSize, hasAlpha: Bool) -> Resampler {
        Resampler(
            across: .init(inputCount: input.width, start: window.x, length: window.width, outputCount: size.width),
            down: .init(inputCount: input.height, start: window.y, length: window.height, outputCount: size.height),
            destination: destination, isPremultiplied: hasAlpha, stopwatch: stopwatch)
    }

    /// Fills the canvas from a picture that is all in memory.
    func draw(_ window: Window, of pixels: UnsafeRawPointer, size input: PixelSize, hasAlpha: Bool) {
        let resampler = resampler(for: window, of: input, hasAlpha: hasAlpha)
        for row in resampler.rows { resampler.push(pixels + (row * input.width + resampler.columns.lowerBound) * 4) }
    }
}

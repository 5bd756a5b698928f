import SystemRuntime

/// What a file says about its picture before any pixel.
struct PictureHeader {
    /// The size before the picture is turned upright.
    var storedSize: PixelSize
    var hasAlpha: Bool = false
    var isCMYK: Bool = false
    var isRaw: Bool = false
    var orientation: Orientation = .upright
    var profile: [UInt8] = []
    /// What the colours are if there is no profile. Nil stands for sRGB.
    var colour: ColourSpace?
    var exif: Exif?
    var annotations: Annotations = Annotations()

    var size: PixelSize { orientation.turn(storedSize) }

    /// Takes a file's metadata, and the orientation from it.
    mutating func describe(exif: Exif?, annotations: Annotations) {
        self.exif = exif
        self.annotations = annotations
        orientation = exif?.orientation ?? annotations.xmp.flatMap(XMP.orientation) ?? .upright
    }
}

/// What a decoder is to make: the size, the way up that the file is stored, and how much detail it may skip.
struct DecodeTarget {
    var size: PixelSize
    var quality: ImageRequest.Quality = .sharp
}

/// One format's decoder, with one file's header read. Windows and sizes are in stored, not upright, pixels.
protocol PictureReading {
    var header: PictureHeader { get }

    /// About how much memory `draw` takes, the canvas aside.
    func workingMemory(for window: Window, to target: DecodeTarget) -> ByteCount

    /// Fills the canvas, once. Returns the size of the whole picture at the scale it was decoded.
    func draw(_ window: Window, on canvas: Canvas) throws -> PixelSize

    /// After `draw` has found damage, fills the canvas with what there is. Nil if the format has no way to.
    func salvage(_ window: Window, on canvas: Canvas) throws -> PixelSize?

    /// A smaller copy that the file holds, and that is decoded in the picture's place if it is sharp enough at `scale`.
    /// A JPEG offers none, since its copies outlive edits to the picture.
    func substitute(scale: Double) -> (any PictureReading)?
}

extension PictureReading {
    func salvage(_ window: Window, on canvas: Canvas) throws -> PixelSize? { nil }

    func substitute(scale: Double) -> (any PictureReading)? { nil }
}

extension Canvas {
    /// Fills the canvas from a picture of `size`, asking `fillRow` for the whole of each row that is needed.
    func draw(
        _ window: Window, size: PixelSize, hasAlpha: Bool, check: CancellationCheck,
        fillRow: (Int, UnsafeMutableRawPointer) throws -> Void
    ) throws {
        let resampler = resampler(for: window, of: size, hasAlpha: hasAlpha)
        _ = try Bitmap(checking: PixelSize(width: size.width, height: 1)) { pixels in
            for row in resampler.rows {
                if row % 32 == 0 { try check() }
                try fillRow(row, pixels.baseAddress!)
                resampler.push(pixels.baseAddress! + resampler.columns.lowerBound * 4)
            }
        }
    }
}

/// Throws when the work in hand is no longer wanted.
typealias CancellationCheck = () throws -> Void

extension Window {
    /// The least scale at which this window has as many pixels as `size`, along both axes.
    func scale(to size: PixelSize) -> Double { max(Double(size.width) / width, Double(size.height) / height) }
}

extension [UInt8] {
    /// Copies what a C library points at, which may be nothing.
    init(copying start: UnsafePointer<UInt8>?, count: Int) {
        self.init(UnsafeBufferPointer(start: start, count: start == nil ? 0 : count))
    }
}

/// Feeds chosen ranges of a source to a C decoder, and keeps the error that a C callback cannot throw.
final class ByteStream {
    private let source: any ByteSource
    private var ranges: ArraySlice<Range<Int>>
    private let check: CancellationCheck
    private(set) var failure: (any Error)?

    init(_ source: any ByteSource, ranges: [Range<Int>]? = nil, check: @escaping CancellationCheck) {
        self.source = source
        self.ranges = ArraySlice(ranges ?? [0..<source.count])
        self.check = check
    }

    /// The argument for `callback`. The stream must outlive its use.
    var context: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    static let callback: @convention(c) (UnsafeMutableRawPointer?, UnsafeMutablePointer<UInt8>?, Int) -> Int = {
        context, start, count in
        let stream = Unmanaged<ByteStream>.fromOpaque(context!).takeUnretainedValue()
        return stream.read(into: .init(start: start, count: count))
    }

    private func read(into buffer: UnsafeMutableRawBufferPointer) -> Int {
        var done = 0
        do {
            try check()
            while done < buffer.count, let range = ranges.first {
                let count = min(range.count, buffer.count - done)
                try source.read(into: .init(rebasing: buffer[done..<done + count]), at: range.lowerBound)
                done += count
                if count == range.count {
                    ranges.removeFirst()
                } else {
                    ranges[ranges.startIndex] = range.dropFirst(count)
                }
            }
        } catch {
            failure = error
            return -1
        }
        return done
    }
}

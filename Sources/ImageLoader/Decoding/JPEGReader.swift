import CJPEG
import PictureFormats
import SystemRuntime

/// Decodes a JPEG at the smallest DCT scale that serves the target, straight into the resampler.
struct JPEGReader: PictureReading {
    private struct Reduction {
        var eighths: Int
        /// Whether our own reader takes the means of the blocks, or of their quarters, in place of libjpeg.
        var usesMeans: Bool = false
    }

    var header: PictureHeader
    let isProgressive: Bool
    /// Lets a progressive file that is still arriving be drawn from its complete scans.
    var acceptsEarlyScans: Bool = false
    let source: any ByteSource
    let segments: JPEGSegments
    let check: CancellationCheck
    private let session: Session

    init(_ source: any ByteSource, check: @escaping CancellationCheck) throws {
        self.source = source
        self.check = check
        segments = try JPEGSegments(source)
        if let kind = segments.unsupportedKind {
            throw ImageError(.unsupportedFormat, "\(kind) is not supported; save it as an ordinary JPEG")
        }
        session = try Session(ByteStream(source, check: check))
        let found = session.header
        isProgressive = found.progressive
        var exif = Exif([UInt8](copying: found.exif, count: found.exif_length))
        exif?.later = segments.exif.dropFirst().compactMap { Exif($0) }
        header = PictureHeader(
            storedSize: PixelSize(width: Int(found.width), height: Int(found.height)), isCMYK: found.cmyk,
            profile: [UInt8](copying: found.profile, count: found.profile_length), colour: exif?.colour)
        header.describe(exif: exif, annotations: Annotations(xmp: segments.xmp, iptc: segments.photoshop))
    }

    /// Whether there is an end marker near the end, which no scan's data can hold. Cameras pad files a little.
    var endsInMarker: Bool {
        let tail = (try? source.bytes(source.count - 1024..<source.count)) ?? []
        return tail.indices.dropFirst().reversed().contains { tail[$0] == 0xD9 && tail[$0 - 1] == 0xFF }
    }

    func workingMemory(for window: Window, to target: DecodeTarget) -> ByteCount {
        guard session.header.buffered else { return .zero }
        let skipsScans = isProgressive && (acceptsEarlyScans || endsInMarker)
        let reduction = reduction(for: window, to: target)
        if skipsScans, reduction.usesMeans { return .zero }
        let eighths = skipsScans && !session.header.arithmetic ? reduction.eighths : 8
        return session.components.reduce(.zero) { total, component in
            let side = component.side(atEighths: eighths)
            var bytesPerBlock = side * side * 2
            if side > 1 { bytesPerBlock += 8 }
            return total + ByteCount(component.blockCount * bytesPerBlock)
        }
    }

    func draw(_ window: Window, on canvas: Canvas) throws -> PixelSize {
        let reduction = reduction(for: window, to: canvas.target)
        guard isProgressive else { return try draw(window, on: canvas, from: session, reduction: reduction) }
        let index = try ScanIndex(source, check: check)
        let components = session.components.map(\.identifier)
        if index.isComplete || (acceptsEarlyScans && index.coversDC(of: components)) {
            let narrowed = reduction.usesMeans ? session : try narrowed(to: index, eighths: reduction.eighths)
            return try draw(window, on: canvas, from: narrowed, reduction: reduction)
        }
        // With no end marker, only decoding every scan shows whether the last one is all there.
        guard index.coversEveryBit(of: components) else { throw PictureFormat.jpeg.damage("the file ends early") }
        return try draw(window, on: canvas, from: session, reduction: Reduction(eighths: reduction.eighths))
    }

    /// libjpeg paints grey what is missing, and finds its place again after a fault if it can.
    func salvage(_ window: Window, on canvas: Canvas) throws -> PixelSize? {
        var end = source.count
        if isProgressive {
            let index = try ScanIndex(source, check: check)
            end = (index.unfinished ?? index.scans.last)?.bytes.upperBound ?? end
        }
        let lenient = try reopened(ranges: [0..<end])
        cjpeg_tolerate_damage(lenient.reader)
        let eighths = reduction(for: window, to: canvas.target).eighths
        return try draw(window, on: canvas, from: lenient, reduction: Reduction(eighths: eighths))
    }

    private func draw(_ window: Window, on canvas: Canvas, from session: Session, reduction: Reduction) throws
        -> PixelSize
    {
        defer { withExtendedLifetime(session) {} }
        let (eighths, usesMeans) = (reduction.eighths, reduction.usesMeans)
        let scale = Double(eighths) / 8
        let size = PixelSize(
            width: (header.storedSize.width * eighths + 7) / 8, height: (header.storedSize.height * eighths + 7) / 8)
        let resampler = canvas.resampler(for: window.scaled(across: scale, down: scale), of: size, hasAlpha: false)

        let top = Int32(resampler.rows.lowerBound)
        var column = usesMeans ? 0 : Int32(resampler.columns.lowerBound)
        var width = Int32(resampler.columns.count)
        let hasStarted =
            if usesMeans {
                cjpeg_start_means(session.reader, Int32(eighths), top)
            } else {
                cjpeg_start(session.reader, Int32(eighths), top, &column, &width)
            }
        guard hasStarted else { throw session.failure }
        let margin = (resampler.columns.lowerBound - Int(column)) * 4
        for row in resampler.rows {
            if row % 32 == 0 { try check() }
            guard let pixels = cjpeg_next_row(session.reader) else { throw session.failure }
            resampler.push(pixels + margin)
        }
        return size
    }

    /// The least work that serves the target.
    ///
    /// A scaled decode blurs and aliases, and only further shrinking hides that. So a sharp picture needs one that is
    /// some times larger than itself. These margins keep finely detailed photographs above 45 dB.
    private func reduction(for window: Window, to target: DecodeTarget) -> Reduction {
        func serves(_ scale: Double, margin: Double) -> Bool {
            scale >= window.scale(to: target.size) * (target.quality == .sharp ? margin : 1)
        }
        // The means of colour cover several blocks. A progressive file gives nothing finer without many more scans.
        let hasEnoughMeans =
            if isProgressive {
                serves(1 / 8, margin: 3.5)
            } else {
                serves(1 / (8 * Double(session.header.coarsest_sampling)), margin: 3)
            }
        if session.header.offers_means, hasEnoughMeans { return Reduction(eighths: 1, usesMeans: true) }
        if session.header.offers_quarters, serves(1 / 4, margin: 2) { return Reduction(eighths: 2, usesMeans: true) }
        // Only these scales have vectorised transforms, so 3/8 is slower than 4/8.
        if serves(1 / 8, margin: 3.5) { return Reduction(eighths: 1) }
        if serves(1 / 4, margin: 3.5) { return Reduction(eighths: 2) }
        // A progressive file also loses the scans that are skipped.
        return Reduction(eighths: serves(1 / 2, margin: isProgressive ? 3 : 2.5) ? 4 : 8)
    }

    /// Starts again on some parts of the file.
    private func reopened(ranges: [Range<Int>]) throws -> Session {
        let again = try Session(ByteStream(source, ranges: ranges, check: check))
        // The buffers are sized from the first reading, so a file rewritten since then must go no further.
        guard again.components == session.components,
            again.header.width == session.header.width, again.header.height == session.header.height
        else { throw ImageError(.damaged, "the JPEG changed while it was read") }
        return again
    }

    /// Starts again on a stream without the scans that this scale has no use for.
    private func narrowed(to index: ScanIndex, eighths: Int) throws -> Session {
        let components = session.components
        let plan = ScanPlan(index, components: components, eighths: eighths)
        guard eighths < 8, !session.header.arithmetic else { return try reopened(ranges: plan.ranges) }
        guard index.scans.first?.band.lowerBound == 0 else {
            throw PictureFormat.jpeg.damage("its scans are out of order")
        }
        let means = try reopened(ranges: plan.rangesOfMeans ?? plan.ranges)
        if plan.rangesOfMeans != nil { means.bands = try reopened(ranges: plan.ranges) }
        let sides = components.map { Int32($0.side(atEighths: eighths)) }
        cjpeg_keep_coefficients(means.reader, sides, means.bands?.reader)
        return means
    }

    /// Owns one libjpeg decompressor.
    private final class Session {
        let reader: OpaquePointer
        private(set) var header: cjpeg_header = cjpeg_header()
        /// Reads the AC scans for it, at a reduced scale.
        var bands: Session?
        private let stream: ByteStream

        init(_ stream: ByteStream) throws {
            guard let reader = cjpeg_reader_create(ByteStream.callback, stream.context) else {
                throw ImageError(.outOfMemory, "not enough memory to decode the JPEG")
            }
            self.stream = stream
            self.reader = reader
            guard cjpeg_read_header(reader, &header) else { throw failure }
        }

        deinit { cjpeg_reader_destroy(reader) }

        var components: [ScanPlan.Component] {
            (0..<header.components).map { index in
                let component = cjpeg_get_component(reader, index)
                return ScanPlan.Component(
                    identifier: Int(component.identifier), subsampling: Int(component.subsampling),
                    blockCount: component.blocks, step: Int(component.step))
            }
        }

        var failure: any Error {
            if cjpeg_reader_ran_out_of_memory(reader) {
                return ImageError(.outOfMemory, "not enough memory to decode the JPEG")
            }
            return stream.failure ?? bands?.stream.failure
                ?? ImageError(.damaged, "the JPEG is damaged: \(String(cString: cjpeg_reader_message(reader)))")
        }
    }
}

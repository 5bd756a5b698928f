import CTIFF
import PictureFormats
import PixelKernels
import SystemRuntime

/// Decodes the first page of a TIFF, a band of strips or tiles at a time. The header needs no library.
final class TIFFReader: PictureReading {
    var header: PictureHeader
    private let source: any ByteSource
    private let page: TIFFDirectory
    private let check: CancellationCheck
    /// What stopped a read, which libtiff's callback cannot throw.
    private var readFailure: (any Error)?

    init(_ source: any ByteSource, check: @escaping CancellationCheck) throws {
        guard let page = TIFFDirectory(first: source), let width = page.integer(256), let height = page.integer(257),
            max(width, height) <= Int32.max
        else { throw PictureFormat.tiff.damage("its directory is missing; was the file cut short?") }
        self.source = source
        self.page = page
        self.check = check
        header = PictureHeader(
            storedSize: PixelSize(width: width, height: height),
            hasAlpha: page.has(338) || (page.integer(262) == 2 && page.integer(277) == 4),
            profile: try page.value(34675)?.bytes(0..<8 << 20) ?? [])
        header.describe(exif: Exif(main: page), annotations: page.annotations)
    }

    /// The most that libtiff may have to hold at once: one strip or tile, as stored and as unpacked.
    private var pieceMemory: Int {
        let size = header.storedSize
        let piece = PixelSize(width: page.integer(322) ?? size.width, height: page.integer(323) ?? bandHeight)
        let bytesEach = min(page.integer(277) ?? 1, 8) * (min(page.integer(258) ?? 1, 32) + 7) / 8
        return piece.area * max(bytesEach, 4) * 2
    }

    private var hasSeparatePlanes: Bool { page.integer(284) == 2 }

    /// How many rows are read at once. libtiff cuts a lone uncompressed strip into small ones.
    private var bandHeight: Int {
        let height = header.storedSize.height
        let written = min(page.integer(323) ?? page.integer(278) ?? height, height)
        let isOneStrip = written == height && !page.has(323)
        let isUncompressed = page.integer(259) ?? 1 == 1
        if isOneStrip, isUncompressed, !hasSeparatePlanes { return 64 }
        return max(written, 64)
    }

    func workingMemory(for window: Window, to target: DecodeTarget) -> ByteCount {
        PixelSize(width: header.storedSize.width, height: bandHeight).byteCount + ByteCount(pieceMemory)
    }

    func draw(_ window: Window, on canvas: Canvas) throws -> PixelSize {
        guard ctiff_is_available() else { throw PictureFormat.tiff.missingLibrary }
        guard let reader = ctiff_reader_create(Self.read, Unmanaged.passUnretained(self).toOpaque(), source.count)
        else { throw PictureFormat.tiff.outOfMemory }
        defer { ctiff_reader_destroy(reader) }
        var message: String { String(cString: ctiff_reader_message(reader)) }
        var layout = ctiff_layout()
        let outcome = ctiff_start(reader, max(pieceMemory, source.count) + 16 << 20, &layout)
        if outcome == ctiff_unsupported { throw PictureFormat.tiff.refusal("of this kind (\(message))") }
        guard outcome == ctiff_ready else { throw readFailure ?? PictureFormat.tiff.damage(message) }
        let size = header.storedSize
        guard layout.width == size.width, layout.height == size.height else {
            throw PictureFormat.tiff.damage("it gives two sizes")
        }

        let piece = min(max(Int(layout.band_height), 1), size.height)
        let step = piece * max(64 / piece, 1)
        let resampler = canvas.resampler(for: window, of: size, hasAlpha: header.hasAlpha)
        // libtiff multiplies colour by its alpha, but not grey whose samples lie side by side.
        let hasStraightAlpha = page.integer(338) == 2
        let isGrey = page.integer(262) ?? 0 < 2
        let needsPremultiplying = hasStraightAlpha && isGrey && !hasSeparatePlanes
        _ = try Bitmap(checking: PixelSize(width: size.width, height: step)) { band in
            for top in stride(from: resampler.rows.lowerBound / step * step, to: resampler.rows.upperBound, by: step) {
                try check()
                let rows = top..<min(top + step, size.height)
                guard ctiff_read_rows(reader, UInt32(top), UInt32(rows.count), band.baseAddress) else {
                    throw readFailure ?? PictureFormat.tiff.damage(message)
                }
                if needsPremultiplying {
                    PixelOperations.premultiply(band.baseAddress!, count: rows.count * size.width)
                }
                for row in rows.clamped(to: resampler.rows) {
                    resampler.push(band.baseAddress! + ((row - top) * size.width + resampler.columns.lowerBound) * 4)
                }
            }
        }
        return size
    }

    private static let read: ctiff_read = { context, buffer, count, offset in
        let reader: TIFFReader = Unmanaged.fromOpaque(context!).takeUnretainedValue()
        do {
            try reader.source.read(into: UnsafeMutableRawBufferPointer(start: buffer, count: count), at: offset)
        } catch {
            reader.readFailure = error
        }
        return reader.readFailure == nil
    }
}

extension TIFFDirectory {
    var annotations: Annotations { Annotations(xmp: value(700), iptc: value(33723) ?? value(34377)) }
}

import CPNG
import PixelKernels
import SystemRuntime

/// Decodes a PNG a row at a time into the resampler. Owns one libpng reader.
final class PNGReader: PictureReading {
    private(set) var header: PictureHeader = PictureHeader(storedSize: PixelSize(width: 0, height: 0))
    private var isInterlaced: Bool = false
    private let reader: OpaquePointer
    private let stream: ByteStream
    private let check: CancellationCheck

    init(_ source: any ByteSource, check: @escaping CancellationCheck) throws {
        self.check = check
        stream = ByteStream(source, check: check)
        guard let reader = cpng_reader_create(ByteStream.callback, stream.context) else {
            throw ImageError(.outOfMemory, "not enough memory to decode the PNG")
        }
        self.reader = reader
        var found = cpng_header()
        guard cpng_read_header(reader, &found) else { throw failure }
        isInterlaced = found.interlaced
        let chunks = try PNGChunks(source, check: check)
        header = PictureHeader(
            storedSize: PixelSize(width: Int(found.width), height: Int(found.height)), hasAlpha: found.has_alpha,
            profile: chunks.coded == nil ? [UInt8](copying: found.profile, count: found.profile_length) : [],
            colour: chunks.colour)
        header.describe(exif: chunks.exif, annotations: chunks.annotations)
    }

    deinit { cpng_reader_destroy(reader) }

    func workingMemory(for window: Window, to target: DecodeTarget) -> ByteCount {
        isInterlaced ? PixelSize(width: header.storedSize.width, height: Int(window.height) + 1).byteCount : .zero
    }

    func draw(_ window: Window, on canvas: Canvas) throws -> PixelSize {
        let size = header.storedSize
        let passes = Int(cpng_start(reader))
        guard passes > 0 else { throw failure }
        let resampler = canvas.resampler(for: window, of: size, hasAlpha: header.hasAlpha)
        let wanted = resampler.rows
        // No row of an interlaced picture is whole before the last pass, so the wanted ones must all be kept.
        let keptRows = isInterlaced ? wanted.count : 0
        _ = try Bitmap(checking: PixelSize(width: size.width, height: keptRows + 1)) { buffer in
            for pass in 1...passes {
                for row in 0..<(pass == passes ? wanted.upperBound : size.height) {
                    if row % 32 == 0 { try check() }
                    let slot = isInterlaced && wanted.contains(row) ? row - wanted.lowerBound : keptRows
                    let pixels = buffer.baseAddress! + slot * size.width * 4
                    guard cpng_read_row(reader, pixels.assumingMemoryBound(to: UInt8.self)) else { throw failure }
                    guard pass == passes, wanted.contains(row) else { continue }
                    let first = pixels + resampler.columns.lowerBound * 4
                    if header.hasAlpha { PixelOperations.premultiply(first, count: resampler.columns.count) }
                    resampler.push(first)
                }
            }
        }
        return size
    }

    private var failure: any Error {
        stream.failure ?? ImageError(.damaged, "the PNG is damaged: \(String(cString: cpng_reader_message(reader)))")
    }
}

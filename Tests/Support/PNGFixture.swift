import CZlib
import ImageLoader

/// Builds PNGs step by step, as the specification describes them, with zlib for the compression.
package enum PNGFixture {
    /// The rows of an 8-bit picture, each under the next of the five filters in turn.
    package static func filtered(_ samples: [UInt8], width: Int, channels: Int) -> [UInt8] {
        let length = width * channels
        var rows: [UInt8] = []
        for (index, sample) in samples.enumerated() {
            let (row, column) = index.quotientAndRemainder(dividingBy: length)
            let filter = (row + 4) % 5
            if column == 0 { rows.append(UInt8(filter)) }
            let left = column >= channels ? Int(samples[index - channels]) : 0
            let above = row > 0 ? Int(samples[index - length]) : 0
            let corner = row > 0 && column >= channels ? Int(samples[index - length - channels]) : 0
            let prediction =
                switch filter {
                case 0: 0
                case 1: left
                case 2: above
                case 3: (left + above) / 2
                default:
                    [left, above, corner].min { abs(left + above - corner - $0) < abs(left + above - corner - $1) }!
                }
            rows.append(sample &- UInt8(prediction))
        }
        return rows
    }

    /// `strategy` is one of zlib's, from 0 to 4.
    package static func deflated(_ bytes: [UInt8], level: Int32 = 6, strategy: Int32 = 0) -> [UInt8] {
        var stream = z_stream()
        deflateInit2_(&stream, level, Z_DEFLATED, 15, 8, strategy, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
        defer { deflateEnd(&stream) }
        return run(&stream, on: bytes, limit: bytes.count * 2 + 100) { deflate(&$0, Z_FINISH) }
    }

    /// As much as zlib makes of a stream before it ends, fails or reaches `limit`.
    package static func inflated(_ bytes: [UInt8], limit: Int) -> [UInt8] {
        var stream = z_stream()
        inflateInit2_(&stream, 15, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
        defer { inflateEnd(&stream) }
        return run(&stream, on: bytes, limit: limit) { inflate(&$0, Z_NO_FLUSH) }
    }

    /// A file of 8-bit RGB or RGBA, with the compressed rows cut into chunks of `chunkLength`.
    package static func file(size: PixelSize, channels: Int, stream: [UInt8], chunkLength: Int = 8192) -> [UInt8] {
        let colourType: UInt8 = channels == 3 ? 2 : 6
        var file: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
        file += chunk("IHDR", size.width.bigEndian(4) + size.height.bigEndian(4) + [8, colourType, 0, 0, 0])
        file += chunk("IDAT", [])
        for start in stride(from: 0, to: stream.count, by: chunkLength) {
            file += chunk("IDAT", Array(stream[start...].prefix(chunkLength)))
        }
        return file + chunk("IEND", [])
    }

    static func chunk(_ type: String, _ body: [UInt8]) -> [UInt8] {
        let checked = Array(type.utf8) + body
        return body.count.bigEndian(4) + checked + Int(crc32(0, checked, uInt(checked.count))).bigEndian(4)
    }

    private static func run(
        _ stream: inout z_stream, on bytes: [UInt8], limit: Int, _ step: (inout z_stream) -> Int32
    ) -> [UInt8] {
        var input = bytes
        return input.withUnsafeMutableBufferPointer { input in
            [UInt8](unsafeUninitializedCapacity: limit) { output, count in
                (stream.next_in, stream.avail_in) = (input.baseAddress, uInt(input.count))
                (stream.next_out, stream.avail_out) = (output.baseAddress, uInt(limit))
                _ = step(&stream)
                count = Int(stream.total_out)
            }
        }
    }
}

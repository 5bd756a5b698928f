import CJPEG

/// Writes JPEGs a row at a time, so that a large one needs no bitmap.
package enum JPEGEncoder {
    /// Calls `fillRow` with each row's number and a buffer for its RGBA pixels. Alpha is ignored.
    ///
    /// Unless it `keepsFineColour`, the file has one sample of colour for each 2×2 pixels, as a camera's has.
    package static func encode(
        size: PixelSize, quality: Int = 85, progressive: Bool = false, keepsFineColour: Bool = false,
        fillRow: (Int, UnsafeMutableRawBufferPointer) throws -> Void
    ) throws -> [UInt8] {
        let failure = ImageError(.outOfMemory, "cannot encode a JPEG of \(size)")
        let created = cjpeg_writer_create(
            Int32(clamping: size.width), Int32(clamping: size.height), Int32(clamping: quality), progressive,
            keepsFineColour)
        guard let writer = created else { throw failure }
        defer { cjpeg_writer_destroy(writer) }
        var pixels = [UInt8](repeating: 0, count: size.width * 4)
        for row in 0..<size.height {
            try pixels.withUnsafeMutableBytes { try fillRow(row, $0) }
            guard cjpeg_write_row(writer, pixels) else { throw failure }
        }
        var length = 0
        guard let bytes = cjpeg_writer_finish(writer, &length) else { throw failure }
        return [UInt8](copying: bytes, count: length)
    }
}

import ImageLoader

/// Files for tests to read back, from pictures that are far too small to fail.
extension Bitmap {
    /// On black, and with colour at half resolution whatever the quality, as a camera writes it.
    package func jpeg(quality: Int = 85, progressive: Bool = false) -> [UInt8] {
        try! JPEGEncoder.encode(size: size, quality: quality, progressive: progressive) { row, buffer in
            withUnsafePixels {
                buffer.baseAddress!.copyMemory(from: $0.baseAddress! + row * buffer.count, byteCount: buffer.count)
            }
        }
    }

    package func png() -> [UInt8] { try! encoded(as: .png) }
}

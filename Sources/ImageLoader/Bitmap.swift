import CPages
import Glibc
import SystemRuntime

/// An immutable picture: 8-bit premultiplied sRGB, in R, G, B, A order, with no padding between rows.
public final class Bitmap: @unchecked Sendable {  // The pixels are written once, before anyone else sees them.
    /// The width and height.
    public let size: PixelSize
    private let pixels: UnsafeMutableRawBufferPointer

    /// Makes a bitmap by handing `fill` a transparent buffer of `size.width * size.height * 4` bytes.
    public init<Failure>(
        size: PixelSize, fill: (UnsafeMutableRawBufferPointer) throws(Failure) -> Void
    ) throws(Failure) {
        precondition(!size.isEmpty, "a bitmap needs at least one pixel")
        guard let pixels = Self.allocate(size) else { fatalError("out of memory for a bitmap of \(size)") }
        self.size = size
        self.pixels = pixels
        try fill(pixels)
    }

    /// Like `init(size:fill:)`, but a size that cannot be had is an error and not the end of the process.
    package init(checking size: PixelSize, fill: (UnsafeMutableRawBufferPointer) throws -> Void) throws {
        guard !size.isEmpty else { throw ImageError(.invalidRequest, "a picture of \(size) has no pixels") }
        try MemoryHeadroom.require(size.byteCount)
        guard let pixels = Self.allocate(size) else { throw ImageError.outOfMemory(needing: size.byteCount) }
        self.size = size
        self.pixels = pixels
        try fill(pixels)
    }

    deinit { free(pixels.baseAddress) }

    /// The memory that the pixels take.
    public var byteCount: ByteCount { ByteCount(pixels.count) }

    /// Lends the pixels to `body`, which must not keep the pointer.
    public func withUnsafePixels<Result, Failure>(
        _ body: (UnsafeRawBufferPointer) throws(Failure) -> Result
    ) throws(Failure) -> Result {
        defer { withExtendedLifetime(self) {} }
        return try body(UnsafeRawBufferPointer(pixels))
    }

    /// A copy with `change` made to its pixels.
    func modified(_ change: (UnsafeMutableRawPointer) -> Void) throws -> Bitmap {
        try Bitmap(checking: size) { copy in
            withUnsafePixels { copy.copyMemory(from: $0) }
            change(copy.baseAddress!)
        }
    }

    private static func allocate(_ size: PixelSize) -> UnsafeMutableRawBufferPointer? {
        let count = size.byteCount.bytes
        return pages_allocate(count).map { UnsafeMutableRawBufferPointer(start: $0, count: count) }
    }
}

extension PixelSize {
    /// The number of pixels, held low enough that sums and multiples of absurd sizes cannot overflow.
    package var area: Int { isEmpty ? 0 : Int(min(Double(width) * Double(height), 0x1p52)) }

    /// The memory that a bitmap of this size takes.
    var byteCount: ByteCount { ByteCount(area * 4) }
}

import SystemRuntime

/// Why a tile, or a whole set of them, cannot be read.
package struct TileError: Error, Hashable, CustomStringConvertible {
    package let description: String

    init(_ description: String) { self.description = description.hidingSecrets }

    static let cutShort: TileError = TileError("it is cut short")
}

/// The most that is read of a stranger's tiles. Each is checked before the memory is taken.
enum TileLimits {
    /// One tile, directory or description, as it is stored.
    static let stored: ByteCount = .megabytes(8)
    /// The same, once it is inflated.
    static let inflated: ByteCount = .megabytes(16)
    /// The points of one tile's features, the keys or values of one layer, or the entries of one directory.
    static let items: Int = 1_000_000
    /// The pairs of edges in one tile that meet, as `Tangle` counts them.
    static let meetingEdges: Int = 50_000_000
}

/// A width and a height in pixels.
public struct PixelSize: Hashable, Sendable, CustomStringConvertible {
    /// The number of columns of pixels.
    public var width: Int
    /// The number of rows of pixels.
    public var height: Int

    /// Makes a size.
    public init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    /// A size to ask for that sets the width, and leaves the height to the picture's shape.
    public static func width(_ width: Int) -> PixelSize { PixelSize(width: width, height: .max) }

    /// A size to ask for that sets the height, and leaves the width to the picture's shape.
    public static func height(_ height: Int) -> PixelSize { PixelSize(width: .max, height: height) }

    var hasFreeSide: Bool { (width == .max) != (height == .max) }

    /// Whether the size covers no pixel.
    public var isEmpty: Bool { width <= 0 || height <= 0 }

    /// The size as `4032×3024`, or as `400×any`.
    public var description: String { [width, height].map { $0 == .max ? "any" : "\($0)" }.joined(separator: "×") }
}

/// A rectangle of pixels, with its origin at the top left.
public struct PixelRect: Hashable, Sendable {
    /// The leftmost column.
    public var x: Int
    /// The top row.
    public var y: Int
    /// The number of columns.
    public var width: Int
    /// The number of rows.
    public var height: Int

    /// Makes a rectangle.
    public init(x: Int, y: Int, width: Int, height: Int) {
        self.x = x
        self.y = y
        self.width = width
        self.height = height
    }

    /// The rectangle's width and height.
    public var size: PixelSize { PixelSize(width: width, height: height) }
}

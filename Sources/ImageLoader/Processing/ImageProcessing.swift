import PixelKernels
import SystemRuntime

/// A change made to a picture after it has been sized. It runs on a decode worker.
public protocol ImageProcessing: Sendable {
    /// Names the change and all its settings. It is part of the cache key, on disk too.
    var identifier: String { get }

    /// Returns the changed picture.
    func process(_ bitmap: Bitmap) throws -> Bitmap
}

/// A processor made from a closure. The built-in processors are all of this type.
public struct ImageProcessor: ImageProcessing {
    /// Names the change and all its settings.
    public let identifier: String
    private let body: @Sendable (Bitmap) throws -> Bitmap

    /// Makes a processor. Two that can give different results need different identifiers.
    public init(identifier: String, process: @escaping @Sendable (Bitmap) throws -> Bitmap) {
        self.identifier = identifier
        body = process
    }

    /// Returns the changed picture.
    public func process(_ bitmap: Bitmap) throws -> Bitmap { try body(bitmap) }
}

extension ImageProcessing where Self == ImageProcessor {
    /// Crops to a centred square, and clears what lies outside its circle.
    public static var circle: ImageProcessor {
        ImageProcessor(identifier: "circle") { bitmap in
            try roundedCorners(radius: .max).process(bitmap.resized(Sizing(aspectRatio: .square)))
        }
    }

    /// Clears the corners. The radius is held to half the shorter side.
    public static func roundedCorners(radius: Int) -> ImageProcessor {
        ImageProcessor(identifier: "rounded-corners(\(radius))") { bitmap in
            let size = bitmap.size
            let radius = min(Double(radius), Double(min(size.width, size.height)) / 2)
            return try bitmap.modified {
                PixelOperations.roundCorners($0, width: size.width, height: size.height, radius: radius)
            }
        }
    }

    /// Blurs much as a Gaussian with a standard deviation of `radius` pixels does.
    public static func blur(radius: Int) -> ImageProcessor {
        ImageProcessor(identifier: "blur(\(radius))") { bitmap in
            try bitmap.modified {
                BoxBlur.apply($0, width: bitmap.size.width, height: bitmap.size.height, radius: radius)
            }
        }
    }

    /// Mixes in a colour, keeping transparency. All four values run from 0 to 1.
    public static func tint(red: Double, green: Double, blue: Double, amount: Double = 0.5) -> ImageProcessor {
        func level(_ share: Double) -> UInt8 {
            guard share > 0 else { return 0 }
            return UInt8((min(share, 1) * 255).rounded())
        }
        let levels = [red, green, blue, amount].map(level)
        return ImageProcessor(identifier: "tint(\(levels[0]),\(levels[1]),\(levels[2]),\(levels[3]))") { bitmap in
            try bitmap.modified {
                PixelOperations.tint($0, count: bitmap.size.area, colour: SIMD3(levels[..<3]), amount: levels[3])
            }
        }
    }

    /// Resizes. A request's own size is cheaper, since it shrinks the picture while decoding it.
    public static func resize(_ size: PixelSize, contentMode: ContentMode = .fit) -> ImageProcessor {
        ImageProcessor(identifier: "resize(\(size.width)x\(size.height),\(contentMode.rawValue))") {
            try $0.resized(Sizing(size: size, contentMode: contentMode))
        }
    }

    /// Crops to a shape, about the centre.
    public static func crop(_ aspectRatio: AspectRatio) -> ImageProcessor {
        ImageProcessor(identifier: "crop(\(aspectRatio.value))") { try $0.resized(Sizing(aspectRatio: aspectRatio)) }
    }

    /// Applies processors in order.
    public static func chain(_ processors: [any ImageProcessing]) -> ImageProcessor {
        ImageProcessor(identifier: "chain(\(processors.identifier))") { try processors.applied(to: $0) }
    }

    /// Turns the picture clockwise by so many quarter turns.
    package static func turned(quarters: Int) -> ImageProcessor {
        ImageProcessor(identifier: "turned(\(quarters & 3))") { try $0.turned(quarters: quarters) }
    }
}

extension [any ImageProcessing] {
    /// Lengths keep `["a,b"]` apart from `["a", "b"]`.
    var identifier: String { isEmpty ? "" : map { "\($0.identifier.utf8.count):\($0.identifier)" }.joined() }

    func applied(to bitmap: Bitmap) throws -> Bitmap {
        try reduce(bitmap) { picture, processor in try processor.process(picture) }
    }
}

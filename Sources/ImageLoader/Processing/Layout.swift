/// A rectangle whose edges may fall between pixels.
struct Window: Equatable, Sendable {
    var x: Double = 0
    var y: Double = 0
    var width: Double
    var height: Double

    /// The centred part of this size, moved onto the pixel grid if `snapping`.
    func centred(width: Double, height: Double, snapping: Bool = false) -> Window {
        var left = (self.width - width) / 2
        var top = (self.height - height) / 2
        if snapping {
            left.round(.down)
            top.round(.down)
        }
        return Window(x: x + left, y: y + top, width: width, height: height)
    }

    func scaled(across: Double, down: Double) -> Window {
        Window(x: x * across, y: y * down, width: width * across, height: height * down)
    }

    func offset(x: Double, y: Double) -> Window { Window(x: self.x + x, y: self.y + y, width: width, height: height) }

    func contains(_ other: Window) -> Bool {
        let slack = 0.01
        return other.x >= x - slack && other.x + other.width <= x + width + slack
            && other.y >= y - slack && other.y + other.height <= y + height + slack
    }
}

extension Window {
    init(_ size: PixelSize) { self.init(width: Double(size.width), height: Double(size.height)) }
}

/// The geometry that a request asks for.
struct Sizing: Hashable, Sendable {
    var size: PixelSize?
    var contentMode: ContentMode = .fit
    var aspectRatio: AspectRatio?
    var region: PixelRect?
    var quality: ImageRequest.Quality = .sharp

    /// The longest side of any result. The resampler's tables grow with it.
    static let longestSide: Int = 1 << 16

    /// With one side left free there is no box to cover, so the modes that would cover it fit.
    var mode: ContentMode {
        guard size?.hasFreeSide == true, [.fill, .stretch, .tile].contains(contentMode) else { return contentMode }
        return .fit
    }

    func validate() throws {
        if let size, size.isEmpty { throw ImageError(.invalidRequest, "the size \(size) has no pixels") }
        let isExact = [.fill, .stretch, .tile].contains(mode)
        if let size, isExact, max(size.width, size.height) > Self.longestSide {
            throw ImageError(.tooLarge, "the size \(size) has a side over the limit of \(Self.longestSide) pixels")
        }
        if aspectRatio?.isValid == false { throw ImageError(.invalidRequest, "the aspect ratio must be above zero") }
    }
}

/// Which part of a picture is used, and what it becomes.
struct Layout: Equatable, Sendable {
    /// The part used, in the pixels of the upright picture.
    var window: Window
    /// What that part is resampled to.
    var size: PixelSize
    /// The size to cover with copies, for `tile`.
    var canvas: PixelSize?

    init(native: PixelSize, sizing: Sizing) throws {
        try sizing.validate()
        window = try Self.part(of: native, sizing: sizing)
        size = PixelSize(width: Int(window.width), height: Int(window.height))
        guard let box = sizing.size else { return }

        let across = Double(box.width) / window.width
        let down = Double(box.height) / window.height
        switch sizing.mode {
        case .fit, .scaleDown:
            let scale = min(across, down, sizing.mode == .fit ? 0x1p24 : 1)
            size = PixelSize(
                width: max(Int((window.width * scale).rounded()), 1),
                height: max(Int((window.height * scale).rounded()), 1))
            if scale > 1 { try Sizing(size: size, contentMode: .fill).validate() }
        case .fill:
            let scale = max(across, down)
            window = window.centred(
                width: min(Double(box.width) / scale, window.width),
                height: min(Double(box.height) / scale, window.height), snapping: scale == 1)
            size = box
        case .stretch:
            size = box
        case .original:
            size = PixelSize(width: min(size.width, box.width), height: min(size.height, box.height))
            window = window.centred(width: Double(size.width), height: Double(size.height), snapping: true)
        case .tile:
            size = PixelSize(width: min(size.width, box.width), height: min(size.height, box.height))
            window.width = Double(size.width)
            window.height = Double(size.height)
            canvas = box
        }
    }

    /// The region, cropped to the aspect ratio, in whole pixels.
    private static func part(of native: PixelSize, sizing: Sizing) throws -> Window {
        var part = Window(native)
        if let region = sizing.region {
            part.x = max(Double(region.x), 0)
            part.y = max(Double(region.y), 0)
            part.width = min(Double(region.x) + Double(region.width), part.width) - part.x
            part.height = min(Double(region.y) + Double(region.height), part.height) - part.y
        }
        guard part.width >= 1, part.height >= 1 else {
            throw ImageError(.invalidRequest, "the region lies outside the picture, which is \(native)")
        }
        guard let ratio = sizing.aspectRatio?.value else { return part }
        return part.centred(
            width: min(max((part.height * ratio).rounded(), 1), part.width),
            height: min(max((part.width / ratio).rounded(), 1), part.height), snapping: true)
    }
}

import BritMapModel
import BritMapPosters
import FoundationEssentials
import ImageLoader

extension ImageSource {
    package init(_ photo: Photo, coveringWidth width: Int) {
        let urls = photo.urls(coveringWidth: width)
        self = urls.count == 1 ? .url(urls[0]) : .alternatives(urls)
    }
}

extension ImageRequest {
    package var host: String? { url.flatMap { url in url.host().map { "\($0):\(url.port ?? 0)" } } }

    /// Asks for the smallest copy of `photo` that is sharp at this size.
    package init(photo: Photo, size: PixelSize, contentMode: ContentMode, aspectRatio: AspectRatio? = nil) {
        let widthForHeight = Int((Double(size.height) * (photo.aspectRatio ?? 1)).rounded(.up))
        let width: Int =
            switch aspectRatio == nil ? contentMode : .fill {
            case .fit, .scaleDown: min(size.width, widthForHeight)
            case .fill, .stretch: max(size.width, widthForHeight)
            case .original, .tile: .max
            }
        self.init(source: ImageSource(photo, coveringWidth: width), size: size, contentMode: contentMode)
        self.aspectRatio = aspectRatio
    }

    /// A drawing has no size of its own, so it is lent one where a content mode or the zoom needs it.
    package init(illustration: Illustration, framing: Framing) {
        let natural = Illustration.naturalSize
        var key = illustration.key
        if let region = framing.region { key += "/\(region.x),\(region.y),\(region.size)" }
        let generator = ImageGenerator(key: key) { size in
            try illustration.draw(size: size, showing: framing.region)
        }
        let shape = framing.region?.size ?? natural
        let fitted = framing.size.fitting(shape: Double(shape.width) / Double(shape.height))
        switch framing.mode {
        case .fill: self.init(source: .generated(generator), size: framing.size, contentMode: .fill)
        case .fit: self.init(source: .generated(generator), size: fitted, contentMode: .fill)
        case .stretch, .original, .scaleDown, .tile:
            let own = PixelSize(width: natural.width / 6, height: natural.height / 6)
            self.init(source: .generated(generator), size: framing.mode == .stretch ? fitted : own, contentMode: .fill)
            processors = [.resize(framing.size, contentMode: framing.mode)]
        }
    }
}

extension PixelSize {
    /// The largest size of a shape, as width over height, that fits in this one.
    package func fitting(shape: Double) -> PixelSize {
        PixelSize(
            width: Int(min(Double(width), max(1, Double(height) * shape)).rounded()),
            height: Int(min(Double(height), max(1, Double(width) / shape)).rounded()))
    }
}

extension Place {
    package var illustration: Illustration { Illustration(motif: drawing, seed: id) }
}

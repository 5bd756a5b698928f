import FoundationEssentials

/// Which picture to load, and what to make of it.
public struct ImageRequest: Sendable {
    /// Where the picture comes from. With none, the request ends in `ImagePhase.noURL`.
    public var source: ImageSource?
    /// The size to decode for. Nil means full size; `.width(400)` and `.height(300)` set one side.
    public var size: PixelSize?
    /// How the picture is made to suit `size`.
    public var contentMode: ContentMode
    /// How soon the work is done. Change it in flight through `ImageTask.priority`.
    public var priority: Priority
    /// A shape to crop to, about the centre, before sizing.
    public var aspectRatio: AspectRatio?
    /// The part to load, in the pixels of the upright, full-size picture. It is clipped to the picture.
    public var region: PixelRect?
    /// Quarter turns clockwise, or anticlockwise if negative. They come first, so the size, the aspect ratio and the
    /// region are those of the turned picture.
    public var quarterTurns: Int = 0
    /// How much detail the decoder may skip when it shrinks a picture. The default is `sharp`.
    public var quality: Quality = .sharp
    /// Changes to make after sizing, in order.
    public var processors: [any ImageProcessing] = []
    /// How cached copies are used. The default is `followProtocol`.
    public var cachePolicy: CachePolicy = .followProtocol
    /// The longest that one attempt at the download may take. Nil means the pipeline's limit.
    public var timeout: Duration?
    /// More request headers. Any that could be a credential keeps the response off the disk.
    public var headers: [String: String] = [:]
    /// Stands for the URL in every cache, for URLs that differ only in a signature or a token.
    public var cacheKey: String?
    /// What `bitmap(for:)` gives while there is nothing better.
    public var placeholder: Bitmap?
    /// What `bitmap(for:)` and `ImagePipeline.image(for:)` give when the picture cannot be had.
    public var fallback: Bitmap?
    /// How the picture is stored, as EXIF numbers it, in place of what its file says.
    package var orientation: Int?

    /// Makes a request for any source.
    public init(
        source: ImageSource?, size: PixelSize? = nil, contentMode: ContentMode = .fit, priority: Priority = .normal
    ) {
        self.source = source
        self.size = size
        self.contentMode = contentMode
        self.priority = priority
    }

    /// Makes a request for an http, https or file URL.
    public init(url: URL?, size: PixelSize? = nil, contentMode: ContentMode = .fit, priority: Priority = .normal) {
        self.init(source: url.map(ImageSource.url), size: size, contentMode: contentMode, priority: priority)
    }

    /// The URL, or the preferred one of several.
    package var url: URL? { source?.urls.first }

    /// What to show in `phase`: the picture, its preview, the placeholder or the fallback.
    public func bitmap(for phase: ImagePhase) -> Bitmap? {
        switch phase {
        case .idle: placeholder
        case .loading(let progress): progress.preview ?? placeholder
        case .preview(let bitmap): bitmap
        case .loaded(let response): response.bitmap
        case .failed, .noURL: fallback
        }
    }

    /// Equal for two requests exactly when they give the same pixels.
    package var memoryKey: MemoryKey {
        let name: String =
            switch source {
            case .generated(let generator): "generated:" + generator.key
            case .bytes(_, let key): "bytes:" + key
            case .url, .alternatives, nil: url.map { cacheKey ?? $0.absoluteString } ?? ""
            }
        let identity = url.map { Resource.identity(of: $0, headers: headers) } ?? [:]
        return MemoryKey(
            name: name, identity: identity, sizing: sizing, processors: processors.identifier, orientation: orientation,
            quarterTurns: quarterTurns & 3)
    }

    var sizing: Sizing {
        guard let size else { return Sizing(aspectRatio: aspectRatio, region: region) }
        return Sizing(size: size, contentMode: contentMode, aspectRatio: aspectRatio, region: region, quality: quality)
    }

    var hasSource: Bool { url != nil || source?.key != nil }

    /// The file's picture, the way round that is wanted.
    func orient(_ reader: any PictureReading) -> any PictureReading {
        let stored = orientation.map(Orientation.init) ?? reader.header.orientation
        let wanted = stored.turned(quarters: quarterTurns)
        return wanted == reader.header.orientation ? reader : ReorientedReader(reader, orientation: wanted)
    }
}

extension ImageRequest {
    /// How soon work is done, against other work that is waiting.
    public enum Priority: Int, CaseIterable, Comparable, Sendable {
        case veryLow, low, normal, high, veryHigh

        /// Orders from least to most urgent.
        public static func < (left: Priority, right: Priority) -> Bool { left.rawValue < right.rawValue }
    }

    /// How closely a shrunken JPEG matches a full decode that is then resampled.
    public enum Quality: Sendable {
        /// Too closely to tell apart: 45 dB or more on photographs.
        case sharp
        /// A little softer, for less work. It suits pictures that are then reduced to a palette, or seen in passing.
        case quick
    }
}

/// How cached copies are used.
public enum CachePolicy: String, CaseIterable, Sendable {
    /// Use a copy while HTTP says that it is fresh, and revalidate it after that.
    case followProtocol = "follow-protocol"
    /// Use a copy however old, and load only when there is none.
    case cacheElseLoad = "cache-else-load"
    /// Use a copy however old, and fail when there is none. Local files and generators still load.
    case cacheOnly = "cache-only"
    /// Ignore every copy, and replace it.
    case reload
}

/// Names one rendition of one picture.
package struct MemoryKey: Hashable, Sendable {
    /// The URL, the cache key or the generator's key.
    let name: String
    /// One user's picture must never answer another's request.
    let identity: [String: String]
    let sizing: Sizing
    let processors: String
    var orientation: Int?
    var quarterTurns: Int = 0

    /// The sizing and the processors, in a form that is stable from run to run.
    var variant: String {
        let region = sizing.region.map { "\($0.x),\($0.y),\($0.width),\($0.height)" } ?? ""
        let size = sizing.size.map { "\($0.width)x\($0.height)" } ?? ""
        var parts = [size, sizing.contentMode.rawValue, "\(sizing.aspectRatio?.value ?? 0)", region, processors]
        if let orientation { parts.append("\(orientation)") }
        if quarterTurns != 0 { parts.append("turned \(quarterTurns)") }
        if sizing.quality == .quick { parts.append("quick") }
        return parts.joined(separator: "|")
    }

    /// Whether the picture that `other` names may be made by shrinking this one, if it is large enough.
    func canYield(_ other: MemoryKey) -> Bool {
        let isSharpEnough = sizing.quality == .sharp || other.sizing.quality == .quick
        let isTurnedAlike = orientation == other.orientation && quarterTurns == other.quarterTurns
        return identity == other.identity && isTurnedAlike && isSharpEnough
    }
}

extension PixelSize {
    /// The pixels that cover a size in points, at `scale` pixels a point.
    public init(pointWidth: Double, pointHeight: Double, scale: Double) {
        self.init(
            width: Int(exactly: (pointWidth * scale).rounded(.up)) ?? 0,
            height: Int(exactly: (pointHeight * scale).rounded(.up)) ?? 0)
    }
}

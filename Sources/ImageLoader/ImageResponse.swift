import FoundationEssentials
import SystemRuntime

/// A loaded picture, and where it came from.
public struct ImageResponse: Sendable {
    /// Which layer answered.
    public enum Origin: String, CaseIterable, Sendable {
        /// The memory cache held this picture, or a larger one to make it from.
        case memory
        /// The disk cache held the download, or this very thumbnail.
        case disk
        /// The server confirmed that the cached copy is current.
        case revalidated
        /// It was downloaded.
        case network
        /// It was decoded from a local file, or from the bytes of one.
        case file
        /// An offline pack held it.
        case pack
        /// A generator drew it.
        case generated
    }

    /// The picture, sized and processed.
    public var bitmap: Bitmap
    /// The full size of the upright original.
    public var nativeSize: PixelSize
    /// The size that the decoder shrank the whole original to, before any cropping or resampling.
    public var decodedSize: PixelSize
    /// Which layer answered.
    public var origin: Origin
    /// The URL that the picture is from. Nil for bytes, and for a generated one.
    public var url: URL?
    /// Whether the copy is past its freshness lifetime, and was not revalidated.
    public var isStale: Bool = false
    /// Whether a cached alternative stood in for the preferred URL.
    public var isAlternative: Bool = false
    /// Whether the file has lost pixels, and this is what is left. A download that has is an error instead, since
    /// another try may bring it whole.
    public var isDamaged: Bool = false

    package init(
        bitmap: Bitmap, nativeSize: PixelSize? = nil, decodedSize: PixelSize? = nil, origin: Origin, url: URL? = nil
    ) {
        self.bitmap = bitmap
        self.nativeSize = nativeSize ?? bitmap.size
        self.decodedSize = decodedSize ?? bitmap.size
        self.origin = origin
        self.url = url
    }
}

/// A download that is not decoded.
public struct DataResponse: Sendable {
    /// The body.
    public let bytes: [UInt8]
    /// Which layer answered.
    public let origin: ImageResponse.Origin
    /// The response's headers. Empty for a file.
    public let headers: HTTPHeaders
    /// Whether the copy is past its freshness lifetime, and was not revalidated.
    public let isStale: Bool
}

/// How far a request has got.
public enum ImagePhase: Sendable {
    /// Nothing has started.
    case idle
    /// Work is under way.
    case loading(ImageProgress)
    /// Something to show meanwhile, sized and processed as the picture will be. It may be the copy inside a JPEG,
    /// which can predate an edit, so do not keep it.
    case preview(Bitmap)
    /// The picture is ready.
    case loaded(ImageResponse)
    /// The picture cannot be had.
    case failed(ImageError)
    /// The request has no source.
    case noURL

    /// Whether no phase follows this one.
    public var isFinal: Bool {
        switch self {
        case .idle, .loading, .preview: false
        case .loaded, .failed, .noURL: true
        }
    }
}

/// How much of a download has arrived.
public struct ImageProgress: Sendable {
    /// The bytes so far.
    public var received: ByteCount
    /// The bytes in all, if the server said.
    public var expected: ByteCount?
    /// The latest preview, if there has been one.
    public var preview: Bitmap?

    package init(received: ByteCount = .zero, expected: ByteCount? = nil) {
        self.received = received
        self.expected = expected
    }

    /// From 0 to 1, if the total is known.
    public var fraction: Double? {
        guard let expected, expected > .zero else { return nil }
        return min(Double(received.bytes) / Double(expected.bytes), 1)
    }
}

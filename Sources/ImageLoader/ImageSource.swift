import FoundationEssentials
import SystemRuntime

/// Where a picture comes from.
public enum ImageSource: Sendable {
    /// An http, https or file URL.
    case url(URL)
    /// One picture at several URLs. Only the first is downloaded; when it cannot be had, the largest cached one
    /// serves, however stale.
    case alternatives([URL])
    /// A picture file that is already in memory. What is made from it is cached in memory only, under `key`, so
    /// different bytes need different keys. By default each source has a key of its own.
    case bytes([UInt8], key: String = UUID().uuidString)
    /// A picture drawn by code.
    case generated(ImageGenerator)

    var urls: [URL] {
        switch self {
        case .url(let url): [url]
        case .alternatives(let urls): urls
        case .bytes, .generated: []
        }
    }

    /// The name of a picture that has no URL.
    var key: String? {
        switch self {
        case .url, .alternatives: nil
        case .bytes(_, let key): key
        case .generated(let generator): generator.key
        }
    }
}

/// Draws a picture at whatever size is asked for. Its results are cached in memory only.
public struct ImageGenerator: Sendable {
    /// Names the picture. Generators that draw different things need different keys.
    package let key: String
    /// Draws at the request's size. It runs on a decode worker.
    package let draw: @Sendable (PixelSize) throws -> Bitmap

    /// Makes a generator.
    public init(key: String, draw: @escaping @Sendable (PixelSize) throws -> Bitmap) {
        self.key = key
        self.draw = draw
    }
}

import FoundationEssentials

/// What a picture file says about itself, in EXIF, XMP or IPTC. Only its headers are read.
public struct ImageMetadata: Hashable, Sendable {
    /// The file's format.
    public let format: ImageFormat
    /// The size once the picture is upright. For a RAW file, that of its largest preview.
    public let size: PixelSize
    /// How it is stored, as EXIF numbers it: from 1 (stored upright) to 8.
    public let orientation: Int
    /// When the picture was taken, by the camera's clock, as `2024-06-01 14:30:05`, or the day alone. Failing that,
    /// the time of its GPS fix in UTC, or else when it was last edited.
    public let date: String?
    /// Degrees north. Nil when the position is missing, impossible or 0,0.
    public let latitude: Double?
    /// Degrees east. Nil whenever `latitude` is.
    public let longitude: Double?
    /// The description, without control characters. Nil if it is only what the camera writes on every picture.
    public let caption: String?
    /// All that the file says about the photograph.
    package let facts: PhotoFacts

    /// Reads a local file.
    public init(contentsOf url: URL) throws(ImageError) {
        guard url.isFileURL else { throw ImageError(.invalidRequest, "metadata is read from local files only") }
        self = try ImageError.catching { try ImageMetadata(source: OpenFile(url: url)) }
    }

    /// Reads a file that is in memory.
    public init(bytes: [UInt8]) throws(ImageError) {
        self = try ImageError.catching { try ImageMetadata(source: bytes) }
    }

    private init(source: any ByteSource) throws {
        let start = try source.bytes(0..<ImageFormat.sniffedLength)
        guard let format = ImageFormat(sniffing: start) else { throw ImageFormat.refusal(of: start) }
        let header = try PictureDecoder().open(source).header
        let standard = (header.exif?.facts ?? PhotoFacts()).filled(from: header.annotations.facts).tidied
        facts = standard.filled(from: header.exif?.windowsFacts ?? PhotoFacts()).tidied
        self.format = header.isRaw ? .raw : format
        size = header.size
        orientation = header.orientation.rawValue
        date = (facts.taken ?? facts.gpsTime ?? facts.changed)?.text
        latitude = facts.position?.latitude
        longitude = facts.position?.longitude
        caption = facts.caption
    }
}

import FoundationEssentials
import PixelKernels

/// One version of a download or a file: where its bytes are, and how it was come by.
struct Original: Sendable {
    /// Files are opened only when they are read, so that a long queue holds no descriptors.
    enum Body: Sendable {
        case downloaded(any ByteSource)
        case stored(StoredEntry)
        case file(URL)
        /// The bytes are gone, but a picture made from them is still cached.
        case absent
    }

    /// Nil for a caller's bytes, and for a generated picture.
    var resource: Resource?
    var label: String
    var record: ResponseRecord = ResponseRecord()
    var body: Body = .absent
    var origin: ImageResponse.Origin
    var storage: StoragePolicy = .allowed
    var validity: Validity = Validity()
    var isStale: Bool = false
    var isAlternative: Bool = false
    /// Whether it is only being shown until the server answers, and so counts as neither a hit nor a miss.
    var isPreview: Bool = false

    /// Whether a picture that was made when the record was `earlier` shows this very content.
    func isUnchanged(since earlier: ResponseRecord) -> Bool {
        guard earlier.version == record.version else { return false }
        // Some editors keep a file's time and size, as when they turn a photo, but none can keep its status time.
        return if case .file = body { earlier.requested >= record.requested } else { true }
    }

    /// Throws `LostEntry` if the bytes have gone, or changed, since they were found.
    func open(verifying: Bool = true) throws -> any ByteSource {
        switch body {
        case .downloaded(let bytes): return bytes
        case .stored(let entry): return try entry.openBody(verifying: verifying)
        case .absent: throw LostEntry()
        case .file(let url):
            let file = try OpenFile(url: url)
            guard file.version == record.version else { throw LostEntry() }
            return file
        }
    }

    func response(_ rendition: Rendition) -> ImageResponse {
        var response = ImageResponse(
            bitmap: rendition.bitmap, nativeSize: rendition.nativeSize, decodedSize: rendition.decodedSize,
            origin: origin, url: resource?.url)
        response.isDamaged = rendition.isDamaged
        response.isStale = isStale
        response.isAlternative = isAlternative
        return response
    }
}

extension Original {
    init(bytes: [UInt8], key: String) {
        self.init(label: key, body: .downloaded(bytes), origin: .file)
    }

    init(file resource: Resource, now: Date) throws {
        let file = try OpenFile(url: resource.url)
        let changed = Date(timeIntervalSince1970: Double(file.statusChanged) / 1e9)
        self.init(
            resource: resource, label: resource.label,
            record: ResponseRecord(requested: changed, received: now, version: file.version, length: file.count),
            body: .file(resource.url), origin: .file)
    }
}

extension OpenFile {
    fileprivate var version: UInt64 { Checksum.of("\(modified) \(count)") }
}

/// Tries `body` again when a stored copy is lost between being found and being read. The last try is told to ignore
/// stored copies, since a damaged one in a read-only folder cannot be removed.
func survivingLostEntries<Result>(_ body: (_ ignoresStored: Bool) async throws -> Result) async throws -> Result {
    for ignoresStored in [false, false, true] {
        do { return try await body(ignoresStored) } catch is LostEntry {}
    }
    throw ImageError.keepsChanging
}

extension ImageError {
    static let keepsChanging: ImageError = ImageError(.file, "the file keeps changing while it is read")
}

import FoundationEssentials
import SystemRuntime

/// What is amiss with a response, in sentences for whoever runs its server.
struct ResponseReview {
    let record: ResponseRecord
    let freshness: Freshness
    /// Nil unless the body is a picture.
    let pictureSize: PixelSize?

    /// A generous thumbnail for a list. A picture is too large if it has this many times its pixels.
    private static let thumbnail: PixelSize = PixelSize(width: 400, height: 300)
    private static let greatestExcess: Int = 25
    private static let year: Double = 365 * 86400

    var warnings: [String] {
        let control = CacheControl(record.headers["cache-control"])
        var warnings = control.faults
        if let reason = record.reasonNotToStore {
            warnings.append("\(reason), so every use downloads all \(ByteCount(record.length)) again.")
        } else {
            warnings += [onLifetime, onValidators(isImmutable: control.has("immutable"))].compactMap(\.self)
        }
        return warnings + [onResending, onSize].compactMap(\.self)
    }

    var onResending: String? {
        let size = ByteCount(record.length)
        return switch record.resending {
        case .etagChanged: "Its ETag changes though its content does not, so the server sends all \(size) each time."
        case .validatorsIgnored:
            "The server ignores validators: asked whether it had changed, it sent all \(size) again."
        case nil: nil
        }
    }

    private var onLifetime: String? {
        switch freshness.basis {
        case .lastModified, .configured, .immutable, .nothing:
            return "The server states no lifetime, so each cache guesses its own. Send Cache-Control: max-age=SECONDS."
        case .expires:
            let text = record.headers["expires"] ?? ""
            // These two are customary ways to say "already expired".
            guard HTTPDate.parse(text) == nil, !["0", "-1"].contains(text) else { return nil }
            return "Expires: \(text) is not an HTTP date, so a copy is stale at once."
        case .noCache, .maxAge, .redirect: return nil
        }
    }

    private func onValidators(isImmutable: Bool) -> String? {
        guard record.conditions.isEmpty, !isImmutable, freshness.lifetime < Self.year else { return nil }
        return "It has no ETag and no Last-Modified, so a stale copy cannot be checked, and all "
            + "\(ByteCount(record.length)) come again."
    }

    private var onSize: String? {
        guard let size = pictureSize, size.area >= Self.thumbnail.area * Self.greatestExcess else { return nil }
        return "It is \(size), which takes \(size.byteCount) decoded: \((size.area / Self.thumbnail.area).grouped) "
            + "times what a thumbnail of \(Self.thumbnail) needs. Serve a smaller copy for lists."
    }
}

extension PipelineContext {
    func review(_ record: ResponseRecord, url: URL, body: (any ByteSource)?) -> ResponseReview {
        let size = body.flatMap { try? decoder.open($0).header.size }
        return ResponseReview(record: record, freshness: freshness(of: record, url: url), pictureSize: size)
    }
}

import FoundationEssentials
import SystemRuntime

/// A large file, on this machine or on a server, that is read a range at a time. Ranges from a server go through the
/// disk cache, so whatever has been read once can be read offline.
package struct RangedFile: Sendable {
    private enum Body {
        case whole(any ByteSource)
        /// `edition` tells this file from any that replaces it on the server.
        case remote(edition: String)
    }

    /// Thrown when the server's file is no longer the one that was opened. Opening it again finds the new one.
    package static let changed: ImageError = ImageError(.interrupted, "the file has changed on the server")

    /// The first bytes, as many as were asked for if the file is that long.
    package let opening: [UInt8]
    /// Nil if the server does not say.
    package let length: Int?
    /// Differs between any two files that are open at once, unless they have the same bytes.
    package let name: String
    private let url: URL
    private let body: Body
    private let pipeline: ImagePipeline
    private let openingResource: Resource

    /// If the server ignores ranges, the whole file is downloaded once, within the pipeline's limit on bytes.
    package init(_ url: URL, openingLength: Int, pipeline: ImagePipeline) async throws {
        self.url = url
        self.pipeline = pipeline
        openingResource = Resource(url, range: 0..<openingLength)
        let whole: any ByteSource
        if url.isFileURL {
            whole = try OpenFile(url: url)
        } else {
            do {
                let first = try await Self.fetch(openingResource, policy: .followProtocol, with: pipeline)
                opening = first.bytes
                length = first.totalLength
                body = .remote(edition: first.edition)
                name = "\(openingResource.label) \(first.edition)"
                return
            } catch let error as ImageError where error.kind != .cancelled {
                whole = try await Self.download(url, after: error, with: pipeline)
            }
        }
        opening = try whole.bytes(0..<openingLength)
        length = whole.count
        body = .whole(whole)
        name = "\(openingResource.label) \(UUID())"
    }

    /// The bytes of `range` that exist.
    package func bytes(_ range: Range<Int>) async throws -> [UInt8] {
        if range.isEmpty { return [] }
        if range.upperBound <= opening.count { return Array(opening[range]) }
        switch body {
        case .whole(let source): return try source.bytes(range)
        case .remote(let edition):
            // A range is filed under its edition, so it never needs revalidating, and editions never mix.
            let resource = Resource(url, range: range, edition: edition)
            let part = try await Self.fetch(resource, policy: .cacheElseLoad, with: pipeline)
            guard part.edition == edition else {
                pipeline.remove(cacheKey: resource.name)
                pipeline.remove(cacheKey: openingResource.name)
                throw Self.changed
            }
            return part.bytes
        }
    }

    private struct Part {
        var bytes: [UInt8]
        var totalLength: Int?
        var edition: String
    }

    private static func fetch(_ resource: Resource, policy: CachePolicy, with pipeline: ImagePipeline) async throws
        -> Part
    {
        try await pipeline.fetcher.read(resource, policy: policy, priority: .high) { original, body in
            let headers = original.record.headers
            let total = headers["content-range"]?.split(separator: "/").last.flatMap { Int($0) }
            // Some servers mark an entity tag as weak in one reply and not in the next.
            let validator = (headers["etag"] ?? headers["last-modified"] ?? "").trimmingPrefix("W/")
            return Part(bytes: try body.allBytes(), totalLength: total, edition: "\(total ?? 0)-\(validator)")
        }
    }

    /// The whole file: from the server if `error` says that it ignores ranges, and otherwise from an earlier download.
    private static func download(_ url: URL, after error: ImageError, with pipeline: ImagePipeline) async throws
        -> any ByteSource
    {
        let policy: CachePolicy = error == .rangeIgnored ? .followProtocol : .cacheOnly
        do {
            return try await pipeline.fetcher.read(Resource(url), policy: policy, priority: .high) { original, body in
                // A download that is held on to holds back all the others, so its copy on disk is read in its place.
                if let stored = pipeline.fetcher.stored(Resource(url)), stored.record.version == original.record.version
                {
                    return try stored.open()
                }
                return try body.allBytes()
            }
        } catch let failure where error == .rangeIgnored && failure.kind == .tooLarge {
            throw ImageError(.tooLarge, "\(error), and \(failure); download it and give its path")
        } catch let failure {
            throw error == .rangeIgnored ? failure : error
        }
    }
}

extension Resource {
    init(_ url: URL, range: Range<Int>, edition: String = "") {
        let fragment = "bytes=\(range.lowerBound)-\(range.upperBound - 1)" + (edition.isEmpty ? "" : "&\(edition)")
        self.init(url, cacheKey: "\(url.absoluteString)#\(fragment)")
        self.range = range
        maximumBytes = ByteCount(range.count)
    }
}

extension HTTPRequest {
    mutating func ask(for range: Range<Int>) {
        headers["range"] = "bytes=\(range.lowerBound)-\(range.upperBound - 1)"
        // A range of a compressed reply would be a range of other bytes.
        headers["accept-encoding"] = "identity"
    }
}

extension HTTPResponseHead {
    /// The head of a reply to a request for `range`. A 206 for that range is the whole of what was asked for, and is
    /// a 200 from here on.
    func answering(_ range: Range<Int>) throws -> HTTPResponseHead {
        guard !isSuccess else { throw ImageError.rangeIgnored }
        guard status == 206 else { return self }
        guard headers["content-range"]?.lowercased().hasPrefix("bytes \(range.lowerBound)-") == true else {
            throw ImageError(.transport, "the server sent another range than the one asked for")
        }
        return HTTPResponseHead(url: url, status: 200, headers: headers)
    }
}

extension ImageError {
    fileprivate static let rangeIgnored: ImageError = ImageError(.rejected, "the server ignores range requests")
}

import FoundationEssentials
import PixelKernels

/// All that the caches remember about a response, bar its body.
struct ResponseRecord: Equatable, Sendable {
    var headers: HTTPHeaders = HTTPHeaders()
    /// For a local file, a time by which it had had its last change.
    var requested: Date = .distantPast
    var received: Date = .distantPast
    /// A digest of the request headers that the response's `Vary` names.
    var varied: UInt64 = 0
    /// Changes whenever the content does: a body's checksum, or a digest of a file's time and size.
    var version: UInt64 = 0
    var length: Int = 0
    var route: Route = Route()

    /// Headers that belong to one connection, or that can hold a credential.
    private static let unstored: Set<String> = [
        "connection", "keep-alive", "proxy-connection", "transfer-encoding", "upgrade", "te", "set-cookie",
        "set-cookie2", "authorization", "www-authenticate", "authentication-info", "proxy-authenticate",
        "proxy-authentication-info", "proxy-authorization",
    ]

    /// Takes on the headers of a 200 or a 304, as RFC 9111 section 3.2 describes.
    mutating func update(from exchange: Exchange) {
        // These describe the earlier message, and would make the new one seem old.
        headers["age"] = nil
        headers["date"] = nil
        headers[Self.resendingName] = nil
        let unstored = Self.unstored.union(Self.names(in: exchange.head.headers["connection"]))
        for (name, value) in exchange.head.headers where !unstored.contains(name) {
            if exchange.head.status != 304 || name != "content-length" { headers[name] = value }
        }
        requested = exchange.requested
        received = exchange.received
        route = exchange.route
        varied = digest(of: exchange.requestHeaders)
    }

    /// Why the server sent a whole body when it was asked whether a copy was still current.
    enum Resending: String {
        case validatorsIgnored = "validators-ignored"
        case etagChanged = "etag-changed"
    }

    /// It is stored among the headers, under a name that no server can send.
    private static let resendingName: String = ":resent"

    /// Nil unless the last revalidation brought the same content again.
    var resending: Resending? { headers[Self.resendingName].flatMap(Resending.init) }

    /// Only those that came from the server.
    var sentHeaders: HTTPHeaders {
        var sent = headers
        sent[Self.resendingName] = nil
        return sent
    }

    /// Remembers it if this response to a revalidation of `earlier` need not have been sent.
    mutating func noteResending(of earlier: ResponseRecord) {
        guard version == earlier.version, route.target == earlier.route.target, !earlier.conditions.isEmpty else {
            return
        }
        if headers["etag"] != earlier.headers["etag"] {
            headers[Self.resendingName] = Resending.etagChanged.rawValue
        } else if headers["etag"] != nil || headers["last-modified"] == earlier.headers["last-modified"] {
            headers[Self.resendingName] = Resending.validatorsIgnored.rawValue
        }
    }

    /// Whether this response can answer a request with these headers.
    func matches(_ request: HTTPHeaders) -> Bool { varied == digest(of: request) && !variedNames.contains("*") }

    var isStorable: Bool { reasonNotToStore == nil }

    var reasonNotToStore: String? {
        if CacheControl(headers["cache-control"]).has("no-store") { return "no-store forbids keeping it" }
        return variedNames.contains("*") ? "Vary: * lets no copy answer another request" : nil
    }

    /// The headers that ask the server whether this copy is still current.
    var conditions: HTTPHeaders {
        var conditions = HTTPHeaders()
        conditions["if-none-match"] = headers["etag"]
        conditions["if-modified-since"] = headers["last-modified"]
        return conditions
    }

    private var variedNames: [String] { Self.names(in: headers["vary"]) }

    private static func names(in list: String?) -> [String] {
        list?.split(separator: ",").map { $0.trimmed.lowercased() } ?? []
    }

    private func digest(of request: HTTPHeaders) -> UInt64 {
        let names = variedNames
        guard !names.isEmpty else { return 0 }
        let values = names.map { request[$0] ?? "\0" }
        return Checksum.of(values.joined(separator: "\n"))
    }
}

/// What the redirects on the way to a response mean for caching it under the URL that was asked for.
struct Route: Equatable, Sendable {
    /// A digest of the URL that answered, or zero if there was no redirect. Validators hold for that URL alone.
    var target: UInt64 = 0
    /// The shortest lifetime, in seconds, that a redirect stated.
    var lifetime: Int = 1 << 32

    var isRedirected: Bool { target != 0 }

    mutating func follow(_ redirect: Exchange, to url: URL) {
        target = Checksum.of(url.absoluteString)
        let record = ResponseRecord(
            headers: redirect.head.headers, requested: redirect.requested, received: redirect.received)
        let freshness = Freshness(record, now: redirect.received)
        if !record.isStorable {
            lifetime = 0
        } else if [.noCache, .maxAge, .expires].contains(freshness.basis) {
            lifetime = min(lifetime, Int(freshness.lifetime))
        }
    }
}

extension Checksum {
    static func of(_ text: String) -> UInt64 { Array(text.utf8).withUnsafeBytes { of($0) } }

    static func of(_ source: any ByteSource) throws -> UInt64 {
        var checksum = Checksum()
        try source.forEachChunk { checksum.add($0) }
        return checksum.value
    }
}

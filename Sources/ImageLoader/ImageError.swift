import Glibc
import SystemRuntime

/// Why a picture or a download could not be had.
public struct ImageError: Error, Hashable, Sendable, CustomStringConvertible {
    /// What went wrong, for a program to act on. Later releases may add kinds.
    public struct Kind: Hashable, Sendable, CustomStringConvertible {
        /// The kind's name.
        public let description: String

        private init(_ name: String) { description = name }

        /// The request has no source.
        public static let noURL: Kind = Kind("noURL")
        /// The URL, size, region or a header makes no sense.
        public static let invalidRequest: Kind = Kind("invalidRequest")
        /// The pipeline is offline and has no copy.
        public static let offline: Kind = Kind("offline")
        /// The host could not be found or connected to.
        public static let unreachable: Kind = Kind("unreachable")
        /// The transfer stalled or took too long.
        public static let timedOut: Kind = Kind("timedOut")
        /// The connection broke before the response was complete.
        public static let interrupted: Kind = Kind("interrupted")
        /// The transfer failed in a way that trying again will not cure, such as a bad certificate.
        public static let transport: Kind = Kind("transport")
        /// The server answered with the error in `statusCode`.
        public static let httpStatus: Kind = Kind("httpStatus")
        /// A redirect led round in circles, or away from http and https.
        public static let badRedirect: Kind = Kind("badRedirect")
        /// The configuration's `validateResponse` refused the response.
        public static let rejected: Kind = Kind("rejected")
        /// The policy is `cacheOnly`, and there is no copy.
        public static let notCached: Kind = Kind("notCached")
        /// A file could not be read or written.
        public static let file: Kind = Kind("file")
        /// The bytes are not in a format that a decoder knows.
        public static let unsupportedFormat: Kind = Kind("unsupportedFormat")
        /// The picture is damaged or cut short.
        public static let damaged: Kind = Kind("damaged")
        /// The picture is over the limit on bytes or on pixels.
        public static let tooLarge: Kind = Kind("tooLarge")
        /// The process cannot get the memory that the picture needs.
        public static let outOfMemory: Kind = Kind("outOfMemory")
        /// A processor, generator or decoder of the caller's threw an error of its own.
        public static let processing: Kind = Kind("processing")
        /// The request was cancelled.
        public static let cancelled: Kind = Kind("cancelled")
    }

    /// What went wrong.
    public let kind: Kind
    /// One line for a person to read. It holds no control character, and no value from a URL's query.
    public let description: String
    /// The HTTP status, when `kind` is `httpStatus`.
    public let statusCode: Int?
    /// For how long the server's headers said that it would give the same answer.
    package var retryAfter: Duration?

    /// Makes an error, as a transport or a decoder of your own would.
    public init(_ kind: Kind, _ description: String, statusCode: Int? = nil) {
        self.kind = kind
        self.description = description.printable.hidingSecrets
        self.statusCode = statusCode
    }

    /// Whether there is no network to speak of: offline, an unknown host, or no connection.
    public var isUnreachable: Bool { kind == .offline || kind == .unreachable }

    /// Passes an `ImageError` through, and describes any other as `kind`.
    init(_ error: any Error, as kind: Kind = .processing) {
        switch error {
        case let error as ImageError: self = error
        case is CancellationError: self = .cancelled
        default: self.init(kind, "\(error)")
        }
    }

    /// Runs `body`, and gives whatever it throws as an `ImageError`.
    static func catching<Value>(_ body: () throws -> Value) throws(ImageError) -> Value {
        do { return try body() } catch { throw ImageError(error) }
    }

    static let cancelled: ImageError = ImageError(.cancelled, "cancelled")
    static let noURL: ImageError = ImageError(.noURL, "there is no picture to load")
    static let offline: ImageError = ImageError(.offline, "offline, and there is no saved copy")

    static func status(_ code: Int) -> ImageError {
        let names = [
            400: "bad request", 401: "unauthorised", 403: "forbidden", 404: "not found", 408: "request time-out",
            410: "gone", 429: "too many requests", 500: "server error", 502: "bad gateway", 503: "unavailable",
            504: "gateway time-out",
        ]
        var message = "the server answered \(code)"
        if let name = names[code] { message += " (\(name))" }
        return ImageError(.httpStatus, message, statusCode: code)
    }

    static func outOfMemory(needing bytes: ByteCount) -> ImageError {
        ImageError(.outOfMemory, "not enough memory: the picture needs about \(bytes)")
    }

    static func tooManyBytes(limit: ByteCount) -> ImageError {
        ImageError(.tooLarge, "the file is larger than the limit of \(limit)")
    }

    static func file(_ action: String, _ path: String, code: Int32 = errno) -> ImageError {
        ImageError(.file, "cannot \(action) \(path): \(String(cString: strerror(code)))")
    }

    // MARK: Where a failure lies

    /// Where a failure lies. Every decision about trying again, or making do with an old copy, follows from this.
    package enum Cause: Sendable {
        /// The server could not be asked.
        case noNetwork
        /// The connection stalled or broke.
        case brokenConnection
        /// No trusted connection could be made, or the reply was not HTTP. Sign-in pages often look like this.
        case refusedConnection
        /// The server said that it is in trouble, or that it has been asked too often.
        case busyServer
        /// An answer came, or a file was looked for, and it gave no picture. Servers and files get mended.
        case wrongAnswer
        /// The request is at fault, and would fail in the same way for ever.
        case request
    }

    package var cause: Cause {
        switch kind {
        case .offline, .unreachable, .notCached: .noNetwork
        case .timedOut, .interrupted: .brokenConnection
        case .transport: .refusedConnection
        case .httpStatus where [408, 429, 500, 502, 503, 504].contains(statusCode): .busyServer
        case .noURL, .invalidRequest, .cancelled: .request
        default: .wrongAnswer
        }
    }

    /// Whether the same request may well succeed in a moment.
    package var isTransient: Bool { cause == .brokenConnection || cause == .busyServer }

    /// Whether the server was never heard from, in full.
    var isDisconnection: Bool { [.noNetwork, .brokenConnection, .refusedConnection].contains(cause) }

    /// Whether the bytes arrived, and are not a picture or not all of one.
    var isBadContent: Bool { kind == .damaged || kind == .unsupportedFormat }

    /// Whether the picture is known to have been taken away, so that an old copy should no longer be shown.
    package var isWithdrawal: Bool { kind == .file || statusCode == 404 || statusCode == 410 }
}

import FoundationEssentials

/// A transport for tests and previews, which answers without a network. Set it as a configuration's `transport`.
public struct PreviewLoader: DataLoading {
    /// How long each answer takes.
    package var delay: Duration
    /// What the delay is measured on.
    package var clock: any ImageClock = SystemClock()
    private let answer: @Sendable (URL) throws -> [UInt8]?

    /// Answers every URL with one picture.
    public init(image: Bitmap, delay: Duration = .zero) {
        let file = Self.file(image)
        self.delay = delay
        answer = { _ in try file.get() }
    }

    /// Answers these URLs with their pictures, and any other with 404.
    public init(images: [URL: Bitmap], delay: Duration = .zero) {
        let files = images.mapValues(Self.file)
        self.delay = delay
        answer = { try files[$0]?.get() }
    }

    /// Fails every request.
    public init(error: ImageError, delay: Duration = .zero) {
        self.delay = delay
        answer = { _ in throw error }
    }

    private static func file(_ image: Bitmap) -> Result<[UInt8], any Error> {
        Result { try image.encoded(as: .png) }
    }

    /// Gives the prepared answer.
    public func load(_ request: HTTPRequest, into receiver: any HTTPReceiving) async throws {
        if delay > .zero { try await clock.sleep(for: delay) }
        let bytes = try answer(request.url)
        try receiver.receive(
            HTTPResponseHead(
                url: request.url, status: bytes == nil ? 404 : 200, headers: ["content-length": "\(bytes?.count ?? 0)"])
        )
        try bytes?.withUnsafeBytes { try receiver.receive($0) }
    }
}

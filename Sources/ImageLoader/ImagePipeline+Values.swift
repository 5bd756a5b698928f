import FoundationEssentials
import PictureFormats
import SystemRuntime

/// For what is made of downloads but is no plain picture, such as a map's tiles. It shares the pictures' workers and
/// their budget.
extension ImagePipeline {

    /// Whether the bytes start as those of a picture do.
    package static func isPicture(_ bytes: [UInt8]) -> Bool {
        PictureFormat(signature: Array(bytes.prefix(ImageFormat.sniffedLength))) != nil
    }

    /// Runs `body` on the pipeline's own threads.
    package func start(_ body: @escaping @Sendable () async -> Void) -> Task<Void, Never> {
        context.coordinators.start(body)
    }

    /// Like `data(for:)`, but a body over `limit` is refused as it arrives, and a host that has just been found to be
    /// down is not waited for again.
    package func bytes(at url: URL, upTo limit: ByteCount, isPicture: Bool = false) async throws -> [UInt8] {
        var resource = Resource(url)
        resource.isPicture = isPicture
        resource.maximumBytes = limit
        var outage = outage(at: url)
        if outage?.hasExpired() == true { outage = nil }
        do {
            return try await fetcher.read(
                resource, policy: outage == nil ? .followProtocol : .cacheOnly, priority: .high
            ) { _, body in
                guard body.count <= limit.bytes else { throw ImageError.tooManyBytes(limit: limit) }
                return try body.allBytes()
            }
        } catch {
            guard error.kind == .notCached else { throw error }
            throw outage?.error ?? error
        }
    }

    /// Runs `body` on a decode worker, once there is a turn and memory for it, unless the task is cancelled first.
    package func decoding<Value: Sendable>(cost: ByteCount, _ body: () throws -> Value) async throws -> Value {
        try await context.decoding(Job(priority: .high), cost: cost, body)
    }

    /// Keeps `value` in the memory cache, until it is evicted as a picture would be.
    package func keep(_ value: any Sendable, cost: ByteCount, named name: String) {
        context.memory.keep(value, cost: cost, named: name)
    }

    package func value(named name: String) -> (any Sendable)? {
        context.memory.value(named: name)
    }
}

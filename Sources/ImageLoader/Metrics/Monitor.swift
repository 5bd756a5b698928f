import Glibc
import SystemRuntime

/// Keeps a pipeline's counters and hands out its events.
final class Monitor: Sendable {
    private struct Audience {
        var observers: [@Sendable (PipelineEvent) -> Void] = []
        var streams: [Int: AsyncStream<PipelineEvent>.Continuation] = [:]
        var nextStream: Int = 0
    }

    private let counters: Locked<PipelineMetrics> = Locked(PipelineMetrics())
    private let audience: Locked<Audience> = Locked(Audience())
    private let ownThread: pthread_t = pthread_self()

    deinit {
        for stream in audience.withLock({ $0.streams.values }) { stream.finish() }
    }

    var metrics: PipelineMetrics { counters.withLock { $0 } }

    func count(_ change: (inout PipelineMetrics) -> Void) { counters.withLock(change) }

    /// Costs almost nothing when nobody is listening. Never call it under a lock.
    func report(_ kind: PipelineEvent.Kind, _ subject: @autoclosure () -> String, _ detail: @autoclosure () -> String) {
        let audience = audience.withLock { $0 }
        guard !audience.observers.isEmpty || !audience.streams.isEmpty else { return }
        let event = PipelineEvent(
            kind: kind, subject: subject().printable.withoutSecrets, detail: detail().printable.hidingSecrets)
        for observer in audience.observers { observer(event) }
        for stream in audience.streams.values { stream.yield(event) }
    }

    func observe(_ observer: @escaping @Sendable (PipelineEvent) -> Void) {
        audience.withLock { $0.observers.append(observer) }
    }

    func stream() -> AsyncStream<PipelineEvent> {
        AsyncStream(bufferingPolicy: .bufferingNewest(1024)) { stream in
            let identifier = audience.withLock { audience in
                audience.nextStream += 1
                audience.streams[audience.nextStream] = stream
                return audience.nextStream
            }
            stream.onTermination = { [weak self] _ in
                _ = self?.audience.withLock { $0.streams.removeValue(forKey: identifier) }
            }
        }
    }

    func timingDisk<Result>(_ body: () throws -> Result) rethrows -> Result {
        let start: ContinuousClock.Instant = .now
        defer { count { $0.diskTime += .now - start } }
        return try body()
    }

    func timingDecode<Result>(_ body: () throws -> Result) rethrows -> Result {
        let start: ContinuousClock.Instant = .now
        let used = timespec(CLOCK_THREAD_CPUTIME_ID).nanoseconds
        defer {
            let spent: Duration = .nanoseconds(timespec(CLOCK_THREAD_CPUTIME_ID).nanoseconds - used)
            let elapsed = ContinuousClock.now - start
            count {
                $0.decodeTime += elapsed
                $0.decodeCPUTime += spent
                guard pthread_self() == ownThread else { return }
                $0.ownThreadDecodeTime += elapsed
                $0.ownThreadDecodeCPUTime += spent
            }
        }
        return try body()
    }
}

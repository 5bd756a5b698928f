import SystemRuntime

/// One request in flight. The work goes on if the task is released; `cancel()` stops it.
public final class ImageTask: Sendable {
    private typealias Listener = @Sendable (ImagePhase) -> Void

    private struct State {
        var priority: ImageRequest.Priority
        var onPhase: Listener?
        var subscription: Subscription?
        var streams: [AsyncStream<ImagePhase>.Continuation] = []
        /// The phases so far, with each run of progress reduced to its last.
        var history: [ImagePhase] = [.idle]
        var undelivered: [ImagePhase] = []
        var isDelivering: Bool = false
        var isCancelled: Bool = false
        var hasEnded: Bool = false
    }

    /// The request that the task was made for.
    package let request: ImageRequest
    private let state: Locked<State>
    private let wasGivenUp: Locked<Bool> = Locked(false)

    init(_ request: ImageRequest, onPhase: (@Sendable (ImagePhase) -> Void)?) {
        self.request = request
        state = Locked(State(priority: request.priority, onPhase: onPhase))
    }

    /// The latest phase.
    public var phase: ImagePhase { state.withLock { $0.history.last! } }

    /// Whether `cancel()` came before the final phase.
    public var isCancelled: Bool { state.withLock { $0.isCancelled } }

    /// False once `cancel()` has been called, even after the final phase, which may still be on its way to an actor.
    var isWanted: Bool { !wasGivenUp.withLock { $0 } }

    /// How soon the remaining work is done. Shared work runs at the highest priority of those who want it.
    public var priority: ImageRequest.Priority {
        get { state.withLock { $0.priority } }
        set {
            state.withLock { state in
                state.priority = newValue
                return state.subscription
            }?.reconsider()
        }
    }

    /// Every phase from `idle` on. It ends after the final one, or when the task is cancelled.
    /// Cancelling the Swift task that iterates it cancels this task.
    public var phases: AsyncStream<ImagePhase> {
        let buffered = AsyncStream<ImagePhase> { stream in
            let hasEnded = state.withLock { state in
                for phase in state.history { stream.yield(phase) }
                if !state.hasEnded { state.streams.append(stream) }
                return state.hasEnded
            }
            if hasEnded { stream.finish() }
        }
        // A buffered stream cannot tell a reader that was cancelled from one that only stopped reading.
        return AsyncStream(unfolding: { await buffered.first { _ in true } }, onCancel: cancel)
    }

    /// The picture, once it is ready. Cancelling the waiting Swift task cancels this task.
    public var response: ImageResponse {
        get async throws(ImageError) {
            for await _ in phases {}
            switch phase {
            case .loaded(let response): return response
            case .failed(let error): throw error
            case .noURL: throw ImageError.noURL
            case .idle, .loading, .preview: throw ImageError.cancelled
            }
        }
    }

    /// Stops the work, unless others want it too. No phase is delivered after this, bar one already on its way.
    public func cancel() {
        wasGivenUp.withLock { $0 = true }
        let before: State? = state.withLock { state in
            guard !state.hasEnded else { return nil }
            defer { state = State(priority: state.priority, history: state.history, isCancelled: true, hasEnded: true) }
            return state
        }
        before?.subscription?.cancel()
        for stream in before?.streams ?? [] { stream.finish() }
    }

    func attach(_ subscription: Subscription) {
        let (isCancelled, priority) = state.withLock { state in
            if !state.hasEnded { state.subscription = subscription }
            return (state.isCancelled, state.priority)
        }
        if isCancelled { subscription.cancel() } else if priority != request.priority { subscription.reconsider() }
    }

    /// Phases come from several threads. Whichever is first delivers them all, in order and outside the lock.
    func send(_ phase: ImagePhase) {
        let isFirst = state.withLock { state in
            guard !state.hasEnded else { return false }
            state.undelivered.append(phase)
            defer { state.isDelivering = true }
            return !state.isDelivering
        }
        while isFirst, let (phase, onPhase, streams) = state.withLock(Self.takeNext) {
            onPhase?(phase)
            for stream in streams {
                stream.yield(phase)
                if phase.isFinal { stream.finish() }
            }
        }
    }

    private static func takeNext(
        _ state: inout State
    ) -> (ImagePhase, Listener?, [AsyncStream<ImagePhase>.Continuation])? {
        state.isDelivering = !state.undelivered.isEmpty
        guard state.isDelivering else { return nil }
        var phase = state.undelivered.removeFirst()
        // Progress carries the last preview on, or whoever draws each phase would flick back to the placeholder.
        if case .loading(var progress) = phase {
            if case .preview(let bitmap) = state.history.last { progress.preview = bitmap }
            if case .loading(let earlier) = state.history.last {
                progress.preview = earlier.preview
                state.history.removeLast()
            }
            phase = .loading(progress)
        }
        state.history.append(phase)
        defer { if phase.isFinal { state = State(priority: state.priority, history: state.history, hasEnded: true) } }
        return (phase, state.onPhase, state.streams)
    }
}

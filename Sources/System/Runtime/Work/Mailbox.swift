import Glibc

/// Carries results from workers to the main thread, which sleeps on `descriptor` rather than on the main queue.
package final class Mailbox: Sendable {
    /// Returns whether it changed anything on screen.
    package typealias Message = @MainActor @Sendable () -> Bool

    private struct State {
        var messages: [Message] = []
        var hasRung: Bool = false
        var isClosed: Bool = false
    }

    package let descriptor: Int32
    private let bell: Int32
    private let state: Locked<State> = Locked(State())

    package init() throws(Failure) { (descriptor, bell) = try Descriptors.pair() }

    deinit {
        close(descriptor)
        close(bell)
    }

    /// Has the main thread run `change`, and then draw.
    package func post(_ change: @escaping @MainActor @Sendable () -> Void) {
        send {
            change()
            return true
        }
    }

    /// With no message, the main thread only wakes.
    package func send(_ message: Message? = nil) {
        state.withLock { state in
            if let message, !state.isClosed { state.messages.append(message) }
            if !state.hasRung { Descriptors.write([0], to: bell) }
            state.hasRung = true
        }
    }

    /// Runs the waiting messages, and says whether any wants a frame.
    @MainActor @discardableResult
    package func deliver() -> Bool {
        let messages = state.withLock { state in
            if state.hasRung { _ = Descriptors.read(descriptor) }
            state.hasRung = false
            return exchange(&state.messages, with: [])
        }
        var wantsFrame = false
        for message in messages where message() { wantsFrame = true }
        return wantsFrame
    }

    /// Drops the waiting messages and any later ones. They hold their senders, which hold the mailbox.
    package func shut() {
        _ = state.withLock { state in
            state.isClosed = true
            return exchange(&state.messages, with: [])
        }
    }
}

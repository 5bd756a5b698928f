import Glibc
import SystemRuntime

/// Runs a scene. It sleeps on input, signals and results, and applies all that are waiting before each frame.
@MainActor
package struct EventLoop {
    private let screen: Screen
    private let scene: any Scene
    private var surface: Surface
    private var drawnSize: CellSize
    private var needsFrame: Bool = true
    private var redrawTime: Instant?
    /// No frame is drawn before this, so that a burst of results costs one frame.
    private var earliestFrame: Instant
    /// Since when frames have been held back for a picture that is nearly ready.
    private var heldSince: Instant?
    private var work: Duration = .zero

    private static let shortestFrame: Duration = .milliseconds(8)
    private static let longestHold: Duration = .milliseconds(35)
    /// A step that takes this long has kept the terminal's replies waiting.
    private static let shortestStall: Duration = .milliseconds(10)

    package static func run(_ scene: any Scene, on screen: Screen) throws(Interruption) {
        var loop = EventLoop(scene, on: screen)
        while !scene.isFinished { try loop.turn() }
    }

    package init(_ scene: any Scene, on screen: Screen) {
        self.screen = screen
        self.scene = scene
        surface = screen.surface
        drawnSize = surface.size
        earliestFrame = screen.clock.now
    }

    /// Sleeps until there is something to do, and does it.
    private mutating func turn() throws(Interruption) {
        let descriptors = [screen.terminal.device?.input ?? -1, Signals.descriptor, screen.mailbox.descriptor]
        let ready = Descriptors.wait(for: descriptors, limit: wakeTime.map { max(.zero, $0 - screen.clock.now) })
        if ready[1] { for signal in Signals.pending() { try handle(signal: signal) } }

        try step()
    }

    /// Takes in whatever is waiting, and draws a frame if one is due.
    package mutating func step() throws(Interruption) {
        let start = screen.clock.now
        for event in screen.terminal.read() where !scene.isFinished { try handle(event) }
        if screen.terminal.hasGone { throw Interruption(signal: SIGHUP) }
        if screen.mailbox.deliver() { needsFrame = true }
        guard !scene.isFinished else { return }

        let current = screen.surface
        if current != surface {
            surface = current
            needsFrame = true
        }
        if let redrawTime, start >= redrawTime {
            self.redrawTime = nil
            needsFrame = true
        }
        let isPresented = needsFrame && screen.clock.now >= frameTime && draw()
        if !isPresented, !needsFrame, heldSince == nil { screen.presenter.sendMorePictures() }
        let length = screen.clock.now - start
        work += length
        if scene.notePicturesArriving() { needsFrame = true }
        if isPresented {
            scene.frameTook(work)
            work = .zero
        }
        if length >= Self.shortestStall { screen.terminal.endOfStall = screen.clock.now }
    }

    private var frameTime: Instant { max(earliestFrame, screen.presenter.readyTime) }

    /// When to step again if nothing happens first; nil for never.
    var wakeTime: Instant? {
        let times = [
            needsFrame ? frameTime : redrawTime, screen.terminal.deadline, screen.presenter.restTime,
            surface.isSettled ? nil : screen.answerDeadline,
        ]
        return times.compactMap { $0 }.min()
    }

    /// Draws a frame, and says whether it went to the terminal.
    private mutating func draw() -> Bool {
        let frame = screen.profiler.measure(.layout, by: .ui) {
            scene.update(on: surface)
            return scene.draw(on: surface)
        }
        let now = screen.clock.now
        needsFrame = false
        drawnSize = surface.size
        redrawTime = frame.redrawTime
        let release = (heldSince ?? now) + Self.longestHold
        if frame.isAboutToChange || !surface.isSettled, now < release {
            heldSince = heldSince ?? now
            redrawTime = min(release, redrawTime ?? release)
            earliestFrame = now + .milliseconds(2)
            return false
        }
        screen.profiler.measure(.write, by: .ui) { screen.presenter.present(frame) }
        heldSince = nil
        earliestFrame = now + Self.shortestFrame
        return true
    }

    private mutating func handle(_ event: InputEvent) throws(Interruption) {
        needsFrame = true
        screen.presenter.lastInput = screen.clock.now
        switch event {
        // Just after a resize, a click would land on what the last frame had there.
        case .mouse where screen.terminal.window.cells != drawnSize: break
        case .key(.control("c")): throw Interruption(signal: SIGINT)
        case .key(.control("z")): screen.suspend()
        case .key(.control("l")): screen.refresh()
        default: scene.handle(event)
        }
    }

    private mutating func handle(signal: Int32) throws(Interruption) {
        needsFrame = true
        switch signal {
        case SIGTSTP: screen.suspend()
        case SIGWINCH, SIGCONT: screen.refresh()
        default: throw Interruption(signal: signal)
        }
    }
}

import Glibc
import ImageLoader
import SystemRuntime
import TextColumns

/// The whole terminal, taken over: it runs scenes, and leaves everything as it found it.
@MainActor
package final class Screen {
    package enum Role {
        /// Sets the terminal up and puts it back.
        case owner
        /// Draws on a terminal that its parent has set up, and has the parent do the suspending.
        case guest(suspend: () -> Void)
        /// Draws nowhere, for measuring.
        case headless(CellSize)
    }

    package let mailbox: Mailbox
    package let terminal: Terminal
    package var presenter: Presenter
    package var limits: TerminalLimits {
        didSet { if limits.link != oldValue.link { terminal.limit(linkTo: limits.link) } }
    }
    package var profiler: Profiler? {
        didSet { terminal.writer.profiler = profiler }
    }
    private let role: Role
    private let choices: GraphicsChoices
    private var size: CellSize
    /// Until when pictures wait for the terminal's answers.
    package private(set) var answerDeadline: Instant

    package convenience init(
        role: Role, choices: GraphicsChoices, environment: TerminalEnvironment, clock: FrameClock = .system
    ) throws(Failure) {
        let device: TerminalDevice?
        if case .headless = role { device = nil } else { device = try TerminalDevice() }
        if device != nil { Signals.catchForScreen() }
        try self.init(role: role, device: device, choices: choices, environment: environment, clock: clock)
    }

    package init(
        role: Role, device: TerminalDevice?, choices: GraphicsChoices, environment: TerminalEnvironment,
        clock: FrameClock
    ) throws(Failure) {
        let mailbox = try Mailbox()
        answerDeadline = clock.now
        self.role = role
        self.choices = choices
        self.mailbox = mailbox
        terminal = Terminal(device: device, environment: environment, clock: clock) { mailbox.send() }
        if case .headless(let size) = role { terminal.headlessSize = size }
        presenter = try Signals.reclaiming { [terminal] () throws(Failure) in try Presenter(terminal: terminal) }
        size = terminal.window.cells
        limits = choices.limits
        terminal.limit(linkTo: limits.link)
    }

    deinit { mailbox.shut() }

    /// A screen that draws nowhere, with sixels in cells of 9×18 unless others are chosen.
    package static func headless(
        _ chosen: GraphicsChoices, size: CellSize = CellSize(columns: 120, rows: 36), clock: FrameClock = .system
    ) throws(Failure)
        -> Screen
    {
        var choices = chosen
        choices.method = chosen.method ?? .sixel
        choices.cell = chosen.cell ?? PixelSize(width: 9, height: 18)
        // A test has no `main` to do this, and without it every character beyond ASCII is drawn as a replacement.
        TextWidth.useUTF8Locale()
        let variables = ["TERM": "xterm-256color", "LANG": "C.UTF-8"]
        return try Screen(
            role: .headless(size), choices: choices, environment: TerminalEnvironment(variables: variables),
            clock: clock)
    }

    package var clock: FrameClock { terminal.clock }

    package var surface: Surface {
        let colours = presenter.text.colourCount
        var graphics = terminal.settings(for: choices, terminfoColours: colours)
        if let count = limits.colours { graphics.limit(toColours: count) }
        return Surface(
            size: size, graphics: graphics, isSettled: !terminal.awaitsAnswers || clock.now >= answerDeadline,
            theme: Theme(background: graphics.background, colours: graphics.textColours == 0 ? 0 : colours))
    }

    /// Takes the terminal for the length of `body`, however that ends.
    package func use<Value>(_ body: () throws -> Value) rethrows -> Value {
        enter()
        defer { leave() }
        return try body()
    }

    private func enter() {
        if case .owner = role {
            terminal.device?.enterRawMode(afterCrash: cleanUp + Escape.stopReports + Escape.leaveScreen)
            terminal.writer.write(Escape.enterScreen)
        }
        let wider = terminal.answers.restoration.isEmpty ? "" : Escape.setColourRegisters(256)
        refresh(asking: wider + TerminalAnswers.questions(for: terminal.environment))
    }

    private func leave() {
        terminal.writer.write(presenter.release())
        guard case .owner = role else { return terminal.drain() }
        let restoration = terminal.answers.restoration
        terminal.writer.write(Escape.stopReports + Escape.leaveScreen + restoration)
        // The reply to the change of registers has to be read too.
        if terminal.link.hasAnswered { terminal.ask("") }
        let registers = terminal.answers.registers
        terminal.drain()
        // A late answer may have had the registers raised only just now.
        if restoration.isEmpty, terminal.answers.registers != registers, !terminal.answers.restoration.isEmpty {
            terminal.ask(terminal.answers.restoration)
            terminal.drain()
        }
        terminal.device?.restoreModes()
    }

    /// Closes any sequence that a dying process left open, and deletes its pictures.
    private var cleanUp: String {
        let images = terminal.answers.hasKittyGraphics ? Escape.Kitty.deleteAll : ""
        return Escape.stringTerminator + Escape.endUpdate + images
    }

    /// Starts again from a clear screen, and asks the sizes again, since the font may have changed too.
    package func refresh(asking questions: String = Escape.Ask.sizes) {
        size = terminal.window.cells
        presenter.invalidate()
        // A terminal that has never answered is asked only once, or every resize would delay quitting.
        let isFirstTime = terminal.writer.totalBytes <= Escape.enterScreen.utf8.count
        guard terminal.link.hasAnswered || isFirstTime else { return }
        answerDeadline = clock.now + .milliseconds(terminal.link.hasAnswered ? 300 : 800)
        terminal.ask(terminal.environment.type == "linux" ? "" : questions)
    }

    /// Gives the terminal back to the shell until the user says `fg`.
    package func suspend() {
        leave()
        if case .guest(let suspend) = role { suspend() } else { Signals.suspendGroup() }
        // What arrived meanwhile was about this suspension, unless it asks the program to stop.
        for signal in Signals.pending() where Signals.fatal.contains(signal) { raise(signal) }
        enter()
    }

    /// Lets a child process draw and read keys for the length of `body`, and recovers from however it ended.
    package func lend<Value>(_ body: () throws -> Value) rethrows -> Value {
        terminal.writer.write(presenter.release())
        terminal.drain()
        defer {
            terminal.writer.write(cleanUp + Escape.resetStyle)
            refresh()
        }
        return try body()
    }
}

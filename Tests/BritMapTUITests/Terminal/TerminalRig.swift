import Glibc
import ImageLoader
import SystemRuntime
import TestSupport

@testable import BritMapTerminal

/// A screen whose terminal is the test, and whose time moves only when the test says.
@MainActor
final class TerminalRig {
    let screen: Screen
    private let time = Locked(Instant.now)
    private let descriptor: Int32

    /// `answers` are the terminal's replies to the first questions; with none, it has been asked nothing.
    init(answers: String? = nil) throws {
        let (ours, theirs) = try Descriptors.pair()
        descriptor = ours
        screen = try Screen(
            role: .guest {}, device: TerminalDevice(descriptor: theirs),
            choices: GraphicsChoices(method: .sixel, cell: GraphicsSettings.usualCell),
            environment: TerminalEnvironment(variables: ["TERM": "xterm-256color", "LANG": "C.UTF-8"]),
            clock: FrameClock { [time] in time.withLock { $0 } })
        guard let answers else { return }
        screen.terminal.ask("")
        type(answers + "^[?62;4c")
        _ = screen.terminal.read()
        _ = output()
    }

    deinit { close(descriptor) }

    var now: Instant { time.withLock { $0 } }
    func wait(_ duration: Duration) { time.withLock { $0 += duration } }

    /// `^` stands for the escape character, here and in the output.
    func type(_ text: String) {
        Descriptors.write(Array(text.replacing("^", with: "\u{1B}").utf8)[...], to: descriptor)
    }

    /// Has the terminal say that it has shown the oldest batch.
    func acknowledge() {
        type("^[?62;4c")
        _ = screen.terminal.read()
    }

    /// All that has been sent since the last call.
    func output() -> String {
        var bytes: [UInt8] = []
        while true {
            let isWritten = screen.terminal.writer.waitingBytes == 0
            if Descriptors.wait(for: [descriptor], limit: isWritten ? .zero : .milliseconds(1))[0] {
                bytes += Descriptors.read(descriptor) ?? []
            } else if isWritten {
                return bytes.legible
            }
        }
    }
}

extension [UInt8] {
    var legible: String { String(decoding: self, as: UTF8.self).replacing("\u{1B}", with: "^") }
}

extension EncodedPicture {
    /// A picture whose strips are its name in angle brackets, padded with dots to so many bytes.
    static func named(
        _ name: String, columns: Int = 6, rows: Int = 3, strips: Int = 1, bytes: Int = 0, hasHoles: Bool = false
    ) -> EncodedPicture {
        let parts = (0..<strips).map { number in
            let text = "<\(name)\(strips > 1 ? String(number) : "")>"
            return Strip(
                offset: CellPoint(column: 0, row: number),
                bytes: Array(text.utf8) + repeatElement(0x2E, count: max(0, bytes - text.count)))
        }
        let cell = GraphicsSettings.usualCell
        return EncodedPicture(
            size: CellSize(columns: columns, rows: rows).pixels(cell: cell), cell: cell, strips: parts,
            hasHoles: hasHoles)
    }
}

extension Frame {
    /// A list in rows 2 to 22 of an 80×24 screen: a picture every four rows, with its name to its right.
    static func list(_ rows: [(name: String, picture: EncodedPicture)], habits: TerminalHabits = TerminalHabits())
        -> Frame
    {
        var frame = Frame(size: CellSize(columns: 80, rows: 24), isUTF8: true, habits: habits)
        frame.scrollingArea = CellRect(column: 0, row: 2, columns: 24, rows: 20)
        for (number, row) in rows.enumerated() {
            let label = CellRect(column: 8, row: 2 + number * 4, columns: 12, rows: 1)
            frame.text.write(row.name, in: label)
            frame.place(row.picture, in: CellRect(column: 0, row: label.row, columns: 6, rows: 3), label: label)
        }
        return frame
    }
}

extension TerminalHabits {
    static func of(_ name: String) -> TerminalHabits {
        TerminalHabits(
            of: TerminalIdentity(name), tmux: name.hasPrefix("tmux") ? TerminalIdentity(name) : nil, method: .sixel,
            scroll: .auto)
    }
}

import BritMapTerminal

/// A line of text, parts of which send a command when they are clicked.
struct ButtonLine {
    private(set) var line: Line = Line()
    private(set) var buttons: [(columns: Range<Int>, command: any Sendable)] = []

    init(_ line: Line = Line()) { self.line = line }

    init(_ line: Line, sending command: some Sendable) { add(line, sending: command) }

    mutating func add(_ more: Line) { line += more }

    mutating func add(_ more: Line, sending command: some Sendable) {
        let start = line.columns
        line += more
        buttons.append((start..<line.columns, command))
    }

    /// On the first row of `area`.
    func draw(in area: CellRect, frame: inout Frame) {
        frame.text.write(line, in: area)
        for (columns, command) in buttons {
            frame.button(area.top(1).inset(left: columns.lowerBound).left(columns.count), command)
        }
    }
}

extension [ButtonLine] {
    func draw(skipping skipped: Int = 0, in area: CellRect, frame: inout Frame) {
        for (row, line) in dropFirst(skipped).prefix(area.rows).enumerated() {
            line.draw(in: area.line(row), frame: &frame)
        }
    }
}

extension Theme {
    /// For words that can be clicked, which must show without colour too.
    var link: Style { accent.adding(.underline) }
}

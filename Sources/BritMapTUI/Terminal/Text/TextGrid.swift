import TextColumns

/// The text of one screen. Nothing is written outside it, and no control character gets into it.
package struct TextGrid {
    package struct Cell: Equatable {
        package var scalar: UInt32 = 0x20
        /// A combining mark, or 0.
        var mark: UInt32 = 0
        package var style: Style = .plain

        /// The second column of a wide character.
        var isContinuation: Bool { scalar == 0 }
    }

    package let size: CellSize
    package let isUTF8: Bool
    package private(set) var cells: [Cell]

    package init(size: CellSize, isUTF8: Bool) {
        self.size = size
        self.isUTF8 = isUTF8
        cells = Array(repeating: Cell(), count: size.columns * size.rows)
    }

    package var bounds: CellRect { CellRect(size: size) }

    package mutating func fill(_ rect: CellRect, with scalar: Unicode.Scalar = " ", _ style: Style) {
        let area = rect.intersection(bounds)
        let cell = Cell(scalar: (isUTF8 ? scalar : TextWidth.ascii(for: scalar)).value, style: style)
        for row in area.row..<area.endRow {
            for column in area.column..<area.endColumn { cells[row * size.columns + column] = cell }
        }
    }

    /// Writes on the first row of `rect`, over the background already there, and returns the rest of that row.
    @discardableResult
    package mutating func write(_ text: String, in rect: CellRect, _ style: Style = .plain) -> CellRect {
        let area = rect.intersection(bounds).top(1)
        guard !area.isEmpty else { return area }
        let start = area.row * size.columns + area.column
        var used = 0
        for scalar in text.truncated(to: area.columns).unicodeScalars {
            let width = TextWidth.of(scalar)
            if width == 0 {
                if used > 0, isUTF8, Self.combines(scalar) { mark(start + used - 1, with: scalar) }
                continue
            }
            let known = scalar.isASCII || TextWidth.isKnown(scalar) ? scalar : "\u{FFFD}"
            let shown = (isUTF8 ? known : TextWidth.ascii(for: known)).value
            let blended = style.over(cells[start + used].style)
            cells[start + used] = Cell(scalar: shown, style: blended)
            if width == 2 { cells[start + used + 1] = Cell(scalar: isUTF8 ? 0 : shown, style: blended) }
            used += width
        }
        return area.inset(left: used)
    }

    @discardableResult
    package mutating func write(_ line: Line, in rect: CellRect) -> CellRect {
        line.spans.reduce(rect) { rest, span in write(span.text, in: rest, span.style) }
    }

    /// Writes at the right end of the first row of `rect`, and returns what is left before it.
    @discardableResult
    package mutating func writeRight(_ line: Line, in rect: CellRect) -> CellRect {
        write(line, in: rect.right(line.columns))
        return rect.inset(right: line.columns)
    }

    package mutating func writeCentred(_ lines: [Line], in rect: CellRect) {
        let block = rect.centred(CellSize(columns: rect.columns, rows: lines.count))
        for (number, line) in lines.enumerated() {
            write(line, in: block.line(number).centred(CellSize(columns: line.columns, rows: 1)))
        }
    }

    package mutating func write(_ lines: [Line], skipping skipped: Int = 0, in rect: CellRect) {
        for (number, line) in lines.dropFirst(skipped).prefix(rect.rows).enumerated() {
            write(line, in: rect.line(number))
        }
    }

    /// Moves what is in `area` up by `count`, or down if that is negative. The rows left free are blank.
    mutating func scroll(_ area: CellRect, by count: Int) {
        let rows = area.row..<area.endRow
        for row in count > 0 ? Array(rows) : rows.reversed() {
            for index in (row * size.columns + area.column)..<(row * size.columns + area.endColumn) {
                cells[index] = rows.contains(row + count) ? cells[index + count * size.columns] : Cell()
            }
        }
    }

    mutating func set(_ cell: Cell, at index: Int) { cells[index] = cell }

    /// Variation selectors are left out: terminals disagree on whether they widen a character.
    private static func combines(_ scalar: Unicode.Scalar) -> Bool {
        scalar.properties.generalCategory == .nonspacingMark && !scalar.properties.isVariationSelector
    }

    private mutating func mark(_ index: Int, with scalar: Unicode.Scalar) {
        let base = cells[index].isContinuation ? index - 1 : index
        if cells[base].mark == 0 { cells[base].mark = scalar.value }
    }
}

/// One line of text in several styles.
package struct Line: Sendable {
    package var spans: [(text: String, style: Style)] = []

    package init() {}
    package init(_ text: String, _ style: Style = .plain) { spans = [(text, style)] }

    package var columns: Int { spans.reduce(0) { $0 + $1.text.columns } }
    package var text: String { spans.map(\.text).joined() }

    package static func += (line: inout Line, more: Line) { line.spans += more.spans }

    package static func + (first: Line, second: Line) -> Line {
        var line = first
        line += second
        return line
    }

    package static func paragraph(_ text: String, width: Int, _ style: Style = .plain) -> [Line] {
        text.wrapped(to: width).map { Line($0, style) }
    }
}

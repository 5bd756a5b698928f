import CNcurses
import SystemRuntime

/// Has ncurses work out the bytes that turn the text on screen into a new grid.
@MainActor
package struct TextRenderer {
    private(set) var shown: TextGrid?
    private var hasChanges: Bool = false

    /// A plain Debian has no terminfo entry for foot, Ghostty and others, all of which understand xterm's.
    init(terminalType: String) throws(Failure) {
        // Terminfo gives these eight colours, but whatever goes by their names today has 256.
        let name = ["xterm", "mlterm"].contains(terminalType) ? terminalType + "-256color" : terminalType
        guard curses_start(name) || curses_start("xterm-256color") else {
            throw Failure("terminfo has no entry for \"\(terminalType)\" or xterm-256color; install ncurses-base")
        }
    }

    var colourCount: Int { Int(curses_colour_count()) }

    /// Makes the next update clear the screen and draw everything.
    mutating func invalidate() { shown = nil }

    /// Takes it that the terminal has been made to scroll.
    mutating func note(_ scroll: RowScroll) {
        guard let size = shown?.size, scroll.rows.upperBound <= size.rows else { return }
        let columns = (scroll.columns ?? 0..<size.columns).clamped(to: 0..<size.columns)
        let area = CellRect(
            column: columns.lowerBound, row: scroll.rows.lowerBound, columns: columns.count, rows: scroll.rows.count)
        shown?.scroll(area, by: scroll.count)
        curses_note_scroll(
            Int32(area.column), Int32(area.row), Int32(area.columns), Int32(area.rows), Int32(scroll.count))
    }

    /// What is on screen within `spared` is left as it is.
    mutating func update(to wanted: TextGrid, sparing spared: [CellRect] = []) {
        if shown?.size != wanted.size {
            curses_reset(Int32(wanted.size.columns), Int32(wanted.size.rows))
            shown = TextGrid(size: wanted.size, isUTF8: wanted.isUTF8)
            hasChanges = true
        }
        for row in 0..<wanted.size.rows {
            let line = wanted.bounds.line(row)
            change(line, sparing: spared.filter { $0.row <= row && row < $0.endRow }) { index, _ in wanted.cells[index]
            }
        }
    }

    /// Brings one part of the screen up to date.
    mutating func update(_ rect: CellRect, from wanted: TextGrid) {
        change(rect) { index, _ in wanted.cells[index] }
    }

    /// Takes the letters out of one part of the screen, and leaves its colours.
    mutating func blank(_ rect: CellRect) {
        change(rect) { _, cell in TextGrid.Cell(style: cell.style) }
    }

    /// The bytes that make all the changes since the last call.
    mutating func takeBytes() -> [UInt8] {
        guard hasChanges else { return [] }
        hasChanges = false
        let count = curses_update()
        // With no capacity, the initialiser would write to the empty array that all threads share.
        guard count > 0 else { return [] }
        return Array(unsafeUninitializedCapacity: count) { buffer, filled in
            filled = buffer.baseAddress.map { curses_take($0, count) } ?? 0
        }
    }

    /// Tells ncurses of each cell that `replacement` changes.
    private mutating func change(
        _ rect: CellRect, sparing spared: [CellRect] = [], to replacement: (Int, TextGrid.Cell) -> TextGrid.Cell
    ) {
        guard var grid = shown.take() else { return }
        let area = rect.intersection(grid.bounds)
        for row in area.row..<area.endRow {
            for column in area.column..<area.endColumn {
                let index = row * grid.size.columns + column
                let cell = replacement(index, grid.cells[index])
                guard cell != grid.cells[index] else { continue }
                guard !spared.contains(where: { $0.contains(CellPoint(column: column, row: row)) }) else { continue }
                grid.set(cell, at: index)
                guard !cell.isContinuation else { continue }
                hasChanges = true
                curses_put(
                    Int32(column), Int32(row), cell.scalar, cell.mark, Int32(cell.style.foreground),
                    Int32(cell.style.background), Int32(cell.style.attributes.rawValue))
            }
        }
        shown = grid
    }
}

import BritMapTerminal

/// Choices in the middle of the screen, with a word about the one that is selected.
struct Menu {
    struct Item {
        var name: String
        /// At the right of its row.
        var aside: String
        var about: String
    }

    let title: String
    let items: [Item]
    let selection: Int
    var subtitle: Line = Line()
    /// How many items to leave room for, so that it keeps its place as they are narrowed.
    var room: Int = 0
    var widest: Int = 76
    /// Where it goes, if not in the whole body.
    var area: CellRect?

    /// `click` makes the command for a click on a row.
    func draw(chrome: Chrome, click: (Int) -> some Sendable, in frame: inout Frame) {
        let theme = chrome.theme
        let body = (area ?? chrome.page.body).inset(left: 1, right: 1)
        let width = min(body.columns, widest)
        let abouts = items.map { Line.paragraph($0.about, width: width) }
        let aboutRows = min(abouts.map(\.count).max() ?? 0, body.rows / 3)
        let rows = max(room, items.count).clamped(1, body.rows - aboutRows - 3)
        let area = body.centred(CellSize(columns: width, rows: rows + aboutRows + 3))
        frame.text.write(title, in: area, theme.title)
        frame.text.write(subtitle, in: area.line(1))
        let top = (selection - rows / 2).clamped(0, max(0, items.count - rows))
        let visible = top..<min(items.count, top + rows)
        for index in visible {
            let line = area.line(2 + index - top).inset(right: 1)
            let isSelected = index == selection
            if isSelected {
                frame.text.fill(line, theme.selection)
                frame.text.fill(line.left(1), with: "▌", theme.accent)
            }
            let rest = frame.text.writeRight(Line("  \(items[index].aside) ", theme.muted), in: line)
            frame.text.write(items[index].name, in: rest.inset(left: 2), isSelected ? theme.accent.bold : .plain)
            frame.button(line, click(index))
        }
        if rows < items.count {
            chrome.drawScrollBar(
                in: area.inset(top: 2).top(rows).right(1), visible: visible, count: items.count, in: &frame)
        }
        if abouts.indices.contains(selection) { frame.text.write(abouts[selection], in: area.inset(top: rows + 3)) }
    }
}

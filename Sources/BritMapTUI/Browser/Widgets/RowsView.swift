import BritMapTerminal

/// One row of a list: a thumbnail, a title and some lines.
package struct ListRow {
    package var title: String
    package var lines: [Line]
    package var picture: Picture?
    package var isSelected: Bool

    package init(title: String, lines: [Line], picture: Picture? = nil, isSelected: Bool) {
        self.title = title
        self.lines = lines
        self.picture = picture
        self.isSelected = isSelected
    }
}

/// Draws rows, whoever's they are.
@MainActor
package struct RowsView {
    package let layout: ListLayout
    package let surface: Surface
    package let sheets: ContactSheets

    package init(layout: ListLayout, surface: Surface, sheets: ContactSheets) {
        self.layout = layout
        self.surface = surface
        self.sheets = sheets
    }

    /// The columns that a row's lines have.
    var textWidth: Int { layout.text(0).columns - 2 }

    /// `isMoving` says that the rows are going by under a held key.
    package func draw(_ rows: [ListRow], isMoving: Bool = false, in frame: inout Frame) {
        frame.scrollingArea = layout.area
        let theme = surface.theme
        var items: [ContactSheets.Item] = []
        for (number, row) in rows.enumerated() {
            if row.isSelected {
                frame.text.fill(layout.text(number), theme.selection)
                frame.text.fill(layout.row(number).left(1), with: "▌", theme.accent)
            }
            let title = layout.thumbnail.rows > 4 ? row.title.wrapped(to: textWidth) : [row.title]
            let lines = title.prefix(3).map { Line($0, row.isSelected ? theme.accent.bold : theme.title) }
            frame.text.write(lines + row.lines, in: layout.text(number).inset(left: 1, right: 1))
            if let picture = row.picture {
                items.append((picture, layout.slot(number), layout.text(number).top(min(3, title.count))))
            } else {
                frame.text.fill(layout.slot(number), theme.slot)
            }
        }
        let column = layout.slot(0).union(layout.slot(max(0, rows.count - 1)))
        sheets.place(items, in: column, group: 0, isMoving: isMoving, settings: surface.graphics, frame: &frame)
    }
}

import BritMapCollection
import BritMapModel
import BritMapTerminal

/// The gallery's tiles, with their captions and the headings of days.
@MainActor
struct GalleryView {
    let context: ViewContext
    let layout: GalleryLayout
    let cursor: ListCursor
    let pace: ScrollPace

    private var framing: Framing { Framing(size: layout.tilePixels) }
    private var hasPictures: Bool { context.showsPictures && !layout.tilePixels.isEmpty }

    func draw(in frame: inout Frame) {
        let lookahead = pace.lookahead(from: cursor.visible, count: cursor.count, at: context.now)
        let days = context.list.isInDays ? context.list.calendar : nil
        frame.scrollingArea = layout.area
        for (number, row) in cursor.visible.enumerated() {
            let positions = (row * layout.columns)..<min(context.list.shown.count, (row + 1) * layout.columns)
            drawRow(number, of: positions, need: lookahead.need, in: &frame)
            if let days { drawHeadings(of: days, overRow: number, of: positions, in: &frame) }
        }
        if hasPictures {
            let coming = context.lookAhead(lookahead, perRow: layout.columns, size: layout.tilePixels) { _ in framing }
            for picture in coming.prefix(2 * layout.columns) {
                context.pictures.sheets.prepare(tile: picture, settings: context.graphics)
            }
        }
        guard cursor.count > layout.rows else { return }
        let track = context.page.body.right(1)
        context.chrome.drawScrollBar(in: track, visible: cursor.visible, count: cursor.count, in: &frame)
    }

    private func drawRow(_ number: Int, of positions: Range<Int>, need: Slot.Need, in frame: inout Frame) {
        var items: [ContactSheets.Item] = []
        for (column, position) in positions.enumerated() {
            let place = context.place(at: position)
            let slot = layout.slot(row: number, column: column)
            let shown =
                hasPictures
                ? context.thumbnail(at: position, size: layout.tilePixels, need: need) { _ in framing } : nil
            if let picture = shown?.picture {
                items.append((picture, slot, layout.caption(under: slot).top(1)))
            } else {
                frame.text.fill(slot, context.theme.slot)
            }
            if context.graphics.method == .none {
                frame.text.write(
                    Line.paragraph(place.summary ?? "", width: slot.columns, context.theme.muted), in: slot)
            }
            drawCaption(of: place, at: position, under: slot, hasFailed: shown?.hasFailed == true, in: &frame)
        }
        let band = layout.slot(row: number, column: 0).union(layout.slot(row: number, column: layout.columns - 1))
        let isMoving = pace.restTime(at: context.now) != nil
        context.pictures.sheets.place(
            tiles: items, in: band, group: number, isMoving: isMoving, settings: context.graphics, frame: &frame)
    }

    private func drawCaption(
        of place: Place, at position: Int, under slot: CellRect, hasFailed: Bool, in frame: inout Frame
    ) {
        let theme = context.theme
        let index = context.list.shown[position]
        let caption = layout.caption(under: slot)
        let isSelected = position == context.session.selection.position
        if isSelected {
            let above = CellRect(column: slot.column, row: slot.row - 1, columns: slot.columns, rows: min(1, slot.rows))
            frame.text.fill(above, with: "▁", theme.accent)
            frame.text.fill(caption.top(1), theme.accent.adding(.reverse))
        }
        let room = slot.columns - 2
        let fact = context.distance(to: place)?.summary(within: room) ?? period(of: place, within: room)
        let facts =
            hasFailed ? Line("Picture unavailable", theme.bad) : context.marked(place, [fact ?? place.kindLabel])
        frame.text.write([Line(context.title(ofPlace: index), theme.title), facts], in: caption)
        frame.button(slot.union(caption), isSelected ? PlaceKeys.Command.open : .select(place: index))
    }

    /// A photo's time, if a heading has its day. Otherwise its date goes without its time, rather than with half of it.
    private func period(of place: Place, within columns: Int) -> String? {
        guard let period = place.period, place.isPhoto else { return place.period }
        let parts = period.split(separator: " ")
        guard parts.count == 2 else { return period }
        if context.list.isInDays { return String(parts[1]) }
        return period.columns > columns ? String(parts[0]) : period
    }

    /// A heading runs on over its day's tiles as far as the end of the row.
    private func drawHeadings(of days: ShownDays, overRow number: Int, of positions: Range<Int>, in frame: inout Frame)
    {
        let tile = layout.slot(row: 0, column: 0)
        guard !tile.isEmpty else { return }
        var position = positions.lowerBound
        while position < positions.upperBound {
            let run = days.run(at: position)
            let next = min(run.positions.upperBound, positions.upperBound)
            if position == run.positions.lowerBound || number == 0 {
                let first = layout.slot(row: number, column: position - positions.lowerBound)
                let last = layout.slot(row: number, column: next - 1 - positions.lowerBound)
                run.drawHeading(above: first.union(last), leastRoom: tile.columns, theme: context.theme, in: &frame)
            }
            position = next
        }
    }
}

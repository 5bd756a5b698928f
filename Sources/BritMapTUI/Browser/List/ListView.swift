import BritMapModel
import BritMapTerminal
import ImageLoader

/// The rows of the list of places.
@MainActor
struct ListView {
    let context: ViewContext
    let layout: ListPaneLayout
    let cursor: ListCursor
    let pace: ScrollPace
    let rowLines: RowLines

    private var hasPictures: Bool { context.showsPictures && layout.rows.thumbnail.columns > 0 }

    func draw(in frame: inout Frame) {
        let view = RowsView(layout: layout.rows, surface: context.surface, sheets: context.pictures.sheets)
        let lookahead = pace.lookahead(from: cursor.visible, count: cursor.count, at: context.now)
        rowLines.prepare(for: RowLines.Conditions(revision: context.list.revision, surface: context.surface))
        let rows = cursor.visible.map { row(at: $0, need: lookahead.need, width: view.textWidth) }
        for position in cursor.visible {
            let area = layout.rows.row(position - cursor.top)
            if position == cursor.selection {
                frame.button(area, ListPane.Command.open)
            } else {
                frame.button(area, PlaceKeys.Command.select(place: context.list.shown[position]))
            }
        }
        view.draw(rows, isMoving: pace.restTime(at: context.now) != nil, in: &frame)
        drawDayHeadings(in: &frame)
        if hasPictures { context.lookAhead(lookahead, size: thumbnailSize, framing: framing) }
        context.chrome.drawScrollBar(in: layout.divider, visible: cursor.visible, count: cursor.count, in: &frame)
    }

    private var thumbnailSize: PixelSize { layout.rows.thumbnail.pixels(cell: context.graphics.cell) }

    private func framing(of place: Place) -> Framing { layout.thumbnailFraming(of: place, cell: context.graphics.cell) }

    private func row(at position: Int, need: Slot.Need, width: Int) -> ListRow {
        let index = context.list.shown[position]
        var place: Place { context.session.place(index) }
        let shown =
            hasPictures ? context.thumbnail(at: position, size: thumbnailSize, need: need, framing: framing) : nil
        var text: [Line]
        if shown?.hasFailed == true {
            text = lines(for: place, hasFailed: true, width: width)
        } else {
            text = rowLines.lines(at: position) { lines(for: place, hasFailed: false, width: width) }
        }
        if let stop = context.session.marks.stop(at: index), let first = text.first {
            text[0] = Line("Stop \(stop + 1) ", context.theme.cool.bold) + first
        }
        return ListRow(
            title: context.title(ofPlace: index), lines: text, picture: shown?.picture,
            isSelected: position == cursor.selection)
    }

    private func lines(for place: Place, hasFailed: Bool, width: Int) -> [Line] {
        let theme = context.theme
        let room = layout.rows.thumbnail.rows - 1
        let distance = context.distance(to: place)
        var lines: [Line] = []
        if room == 1, let distance {
            lines.append(context.marked(place, [distance.summary(within: width - 2)]))
        } else if room == 1 || place.kindLabel != nil || place.period != nil {
            lines.append(context.marked(place, kindAndPeriod(of: place, width: width)))
        }
        if hasFailed { lines.append(Line("Picture unavailable", theme.bad)) }
        if let distance { lines.append(Line(distance.summary(within: width), theme.cool)) }
        // In a tall row, a long name wraps.
        let extraTitleLines = room > 3 ? place.name.wrapped(to: width).count - 1 : 0
        let left = room - lines.count - extraTitleLines
        guard left > 0 else { return lines }
        let text = left > 1 ? place.summary ?? place.address : place.address ?? place.summary
        let unplaced = place.isPhoto ? "" : "No position"
        let wrapped = (text ?? place.coordinate?.text ?? unplaced).wrapped(to: width)
        // The last line takes all that is left, and so ends in an ellipsis.
        let fitted = wrapped.prefix(left - 1) + [wrapped.dropFirst(left - 1).joined(separator: " ")]
        return lines + fitted.map { Line($0, theme.muted) }
    }

    /// If both do not fit, the kind's mark has to do for its name.
    private func kindAndPeriod(of place: Place, width: Int) -> [String?] {
        guard let period = place.period else { return [place.kindLabel] }
        let fitsBoth = (place.kindLabel?.columns ?? 0) + period.columns + 5 <= width
        return fitsBoth ? [place.kindLabel, period] : [period]
    }

    /// Each day is named above its first photo, and above the first photo on screen.
    private func drawDayHeadings(in frame: inout Frame) {
        guard context.list.isInDays, let days = context.list.calendar, layout.rows.area.row > context.page.body.row
        else { return }
        for (number, position) in cursor.visible.enumerated() {
            let run = days.run(at: position)
            guard number == 0 || position == run.positions.lowerBound else { continue }
            let area = layout.rows.text(number).inset(left: 1, right: 1)
            run.drawHeading(above: area, leastRoom: area.columns, theme: context.theme, in: &frame)
        }
    }
}

extension ViewContext {
    /// What the list and the gallery show when they have no rows.
    func drawEmptyList(in frame: inout Frame) {
        var lines = [Line("Nothing matches", theme.title)]
        if list.places.isEmpty {
            let words = list.open.isComplete ? "There are no places or photos here" : "Looking for photos…"
            lines = [Line(words, theme.title)]
        } else {
            if let spellingOffer { lines.append(Line(spellingOffer, theme.accent)) }
            lines.append(Line("Esc clears the search and the filter", theme.muted))
        }
        frame.text.writeCentred(lines, in: page.body)
    }
}

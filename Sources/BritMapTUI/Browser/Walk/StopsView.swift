import BritMapModel
import BritMapTerminal
import SystemRuntime
import TextColumns

/// A walk's totals, and under them its stops, with the leg between each two.
@MainActor
struct StopsView {
    let context: ViewContext
    let walk: Itinerary
    let selection: Int
    let area: CellRect

    private var theme: Theme { context.theme }

    /// Rows are kept short, since the order of many stops matters more here than the picture of one.
    private var thumbnail: CellSize {
        switch context.graphics.method {
        case .sixel, .kitty: area.rows < 36 ? CellSize(columns: 8, rows: 2) : CellSize(columns: 12, rows: 3)
        case .blocks: area.rows < 36 ? CellSize(columns: 8, rows: 3) : CellSize(columns: 12, rows: 4)
        case .none: CellSize(columns: 0, rows: 2)
        }
    }

    func draw(track: CellRect, in frame: inout Frame) {
        let heading = heading(width: area.columns - 2)
        heading.draw(in: area.inset(left: 1, right: 1), frame: &frame)
        // Each stop has a row under it for its leg, and so must the last on screen.
        let layout = ListLayout(area: area.inset(top: heading.count + 1, bottom: 1), thumbnail: thumbnail)
        let count = walk.plan.stops.count
        let top = (selection - layout.rowCount / 2).clamped(0, count - layout.rowCount)
        let visible = top..<min(count, top + layout.rowCount)
        RowsView(layout: layout, surface: context.surface, sheets: context.pictures.sheets)
            .draw(visible.map { row(ofStop: $0, layout: layout) }, in: &frame)
        for stop in visible {
            let text = layout.text(stop - top)
            let below = CellRect(column: text.column + 1, row: text.endRow, columns: text.columns - 1, rows: 1)
            frame.text.write(legLine(after: stop, width: below.columns), in: below.intersection(area))
            frame.button(
                layout.row(stop - top), stop == selection ? WalkPane.Command.showDirections : .select(stop: stop))
        }
        context.chrome.drawScrollBar(in: track, visible: visible, count: count, in: &frame)
    }

    private func heading(width: Int) -> [ButtonLine] {
        let name = Line.paragraph(walk.plan.name, width: width, theme.title)
        let lines =
            (area.rows < 26 ? [Line(walk.plan.name, theme.title)] : Array(name.prefix(2)))
            + Line.paragraph(walk.total, width: width, theme.accent.bold) + [Line(walk.timeSpent, theme.muted)]
        let cautions = walk.plan.walker.isStepFree ? walk.cautions.suffix(1) : []
        let heading =
            lines.map(ButtonLine.init) + [context.walkSettings]
            + (problem(width: width) + cautions.flatMap { Line.paragraph($0, width: width, theme.muted) }).map(
                ButtonLine.init)
        let introduction = walk.plan.introduction.map { Line.paragraph($0, width: width) } ?? []
        guard !introduction.isEmpty, introduction.count * 4 <= area.rows else { return heading }
        return heading + ([Line()] + introduction).map(ButtonLine.init)
    }

    /// The first thing that cannot be as it was asked for.
    private func problem(width: Int) -> [Line] { Line.paragraph(walk.problems.first ?? "", width: width, theme.bad) }

    private func row(ofStop index: Int, layout: ListLayout) -> ListRow {
        let stop = walk.plan.stops[index]
        let place = stop.place.map(context.session.place)
        let arrival = walk.timetable?.arrivals[index]
        var facts = arrival.map { Line("\($0.time)  ", theme.accent) } ?? Line()
        if let arrival, let remark = arrival.remark {
            facts += Line(remark + " · ", arrival.isLate ? theme.bad : theme.cool)
        }
        facts += Line(((index == 0 ? ["Start"] : []) + walk.facts(ofStop: index)).joined(separator: " · "), theme.muted)
        var picture: Picture?
        if let place, context.showsPictures, layout.thumbnail.columns > 0 {
            let framing = Framing(size: layout.thumbnail.pixels(cell: context.graphics.cell))
            picture = context.pictures.places.picture(of: place, framing, need: .visible).picture
        }
        return ListRow(
            title: "\(index + 1)  \(context.session.marks.title(stop.name, at: stop.place))",
            lines: [facts, Line(place?.address ?? "", theme.muted)],
            picture: picture,
            isSelected: index == selection)
    }

    private func legLine(after stop: Int, width: Int) -> Line {
        guard stop < walk.legs.count else { return Line() }
        let leg = walk.legs[stop]
        let ending = leg.to == 0 ? ", back to 1" : ""
        let words = leg.route.walk.lengthAndTime + ending
        guard !leg.hasUnwantedSteps else { return Line("↓ No step-free way · " + words, theme.bad) }
        return Line("↓ " + (words.columns + 2 <= width ? words : leg.route.walk.summary(within: width - 2)), theme.cool)
    }
}

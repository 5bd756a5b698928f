import BritMapCollection
import BritMapModel
import BritMapTerminal
import TextColumns

/// A place's words in a pane: its heading, and under that its story, its links, its timeline and what is nearby, which
/// scroll.
@MainActor
struct StoryView {
    private typealias Column = (area: CellRect, lines: [ButtonLine])

    private let context: ViewContext
    private let story: Story
    private let index: Int
    private let pane: CellRect
    private var heading: [ButtonLine] = []
    private var columns: [Column] = []

    private var theme: Theme { context.theme }
    private var area: CellRect { pane.inset(top: heading.count + (pane.rows > 12 ? 1 : 0)) }

    init(context: ViewContext, index: Int, place: Place, in pane: CellRect) {
        self.context = context
        self.index = index
        self.pane = pane
        story = Story(place: place, theme: context.theme)
        let title = story.heading(
            width: pane.columns, title: context.title(ofPlace: index), distance: context.distance(to: place))
        heading = wayBack + (title + marks).map(ButtonLine.init)
        let isTwoColumns = area.columns >= 112
        let first = area.left(min(Story.measure, isTwoColumns ? area.columns * 54 / 100 : area.columns - 1))
        let second = isTwoColumns ? area.inset(left: first.columns + 4, right: 1).left(Story.measure) : first
        let summary = story.summary(width: first.columns).map(ButtonLine.init)
        // Nobody reads a story while a key is held, and it is most of the screen's text.
        guard context.isResting else {
            columns = [(first, summary)]
            return
        }
        let links = StoryLinks(of: index, in: context.list)
        let prose = [
            summary, links.lines(width: first.columns) { style(ofLink: $0, usually: theme.link) },
            story.particulars(width: first.columns).map(ButtonLine.init),
        ]
        let beyond = [
            story.timeline(width: second.columns).map(ButtonLine.init), seeAlso(links.places, width: second.columns),
            nearby(width: second.columns),
        ]
        columns =
            isTwoColumns
            ? [(first, Self.spaced(prose)), (second, Self.spaced(beyond))] : [(first, Self.spaced(prose + beyond))]
    }

    /// How many lines are out of sight.
    var overflow: Int { max(0, (columns.map(\.lines.count).max() ?? 0) - area.rows) }

    /// The least change to `skipped` that brings the first link to a place into view. Nil until it has been found.
    func skipping(_ skipped: Int, toShow link: Int) -> Int? {
        let rows = columns.lazy.compactMap { column in
            column.lines.firstIndex { line in
                line.buttons.contains { $0.command as? StoryKeys.Command == .follow(link: link) }
            }
        }
        guard let row = rows.first else { return nil }
        return max(min(skipped, row), row - area.rows + 1)
    }

    func draw(skipping skipped: Int, in frame: inout Frame) {
        heading.draw(in: pane, frame: &frame)
        let offset = min(skipped, overflow)
        for (area, lines) in columns { lines.draw(skipping: offset, in: area, frame: &frame) }
        guard overflow > 0, context.isResting else { return }
        let track = CellRect(column: area.endColumn, row: area.row, columns: 1, rows: area.rows)
        context.chrome.drawScrollBar(
            in: track, visible: offset..<(offset + area.rows), count: overflow + area.rows, in: &frame)
    }

    private static func spaced(_ blocks: [[ButtonLine]]) -> [ButtonLine] {
        Array(blocks.filter { !$0.isEmpty }.joined(separator: [ButtonLine()]))
    }

    private var wayBack: [ButtonLine] {
        guard let last = context.session.reading.history.last else { return [] }
        let line = Line("‹ Back to \(context.list.places[last.place].name)", theme.link) + Line("  Esc", theme.muted)
        return [ButtonLine(line, sending: ShellKeys.Command.goBack)]
    }

    /// What the user has said of a place.
    private var marks: [Line] {
        let marks = context.session.marks
        let isUsualStart = marks.usualStart.flatMap { context.list.open.pinRows[$0.id] } == index
        let stop = marks.stop(at: index).map { "Stop \($0 + 1) of your walk" }
        let note = marks.notes[index].map { "Note: " + $0 }
        return [isUsualStart ? "Your walks start here" : nil, stop, note].compactMap(\.self).flatMap {
            Line.paragraph($0, width: pane.columns, theme.cool)
        }
    }

    private func style(ofLink place: Int, usually usual: Style) -> Style {
        place == context.session.reading.link ? theme.accent.bold.adding(.reverse) : usual
    }

    private func row(linkingTo place: Int, aside: String, width: Int) -> ButtonLine {
        let room = max(8, width - aside.columns - 4)
        let name = context.title(ofPlace: place).truncated(to: room)
        let rest = Line("".padded(to: room + 2 - name.columns) + aside, theme.muted)
        let line = context.marked(context.list.places[place]) + Line(name, style(ofLink: place, usually: .plain)) + rest
        return ButtonLine(line, sending: StoryKeys.Command.follow(link: place))
    }

    private func seeAlso(_ places: [Int], width: Int) -> [ButtonLine] {
        guard !places.isEmpty else { return [] }
        let rows = places.map { row(linkingTo: $0, aside: context.list.places[$0].period ?? "", width: width) }
        return [ButtonLine(story.sectionTitle("See also", width: width))] + rows
    }

    /// If no street leads to any of them, the title says so once.
    private func nearby(width: Int) -> [ButtonLine] {
        let neighbours = context.lookups.neighbours(of: index, in: context.list)
        guard !neighbours.isEmpty else { return [] }
        let isAnyOnFoot = neighbours.contains(where: \.distance.isOnFoot)
        let rows = neighbours.map { neighbour in
            let saysCrow = isAnyOnFoot && !neighbour.distance.isOnFoot
            let way = neighbour.distance.distanceAndDirection + (saysCrow ? ", crow flies" : "")
            return row(linkingTo: neighbour.index, aside: way, width: width)
        }
        return [ButtonLine(story.sectionTitle(isAnyOnFoot ? "Nearby" : "Nearby, as the crow flies", width: width))]
            + rows
    }
}

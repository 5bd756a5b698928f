import BritMapCollection
import BritMapModel
import BritMapTerminal
import SystemRuntime
import TextColumns

/// The slider of years, over that century's events. It lies at the foot of the list and of the map.
@MainActor
struct YearBand {
    let context: ViewContext

    private var theme: Theme { context.theme }

    func draw(in frame: inout Frame) {
        guard let year = context.list.criteria.year else { return }
        let area = context.session.areas(on: context.surface).years.inset(left: 1, right: 1)
        let events = context.list.chronicle.events(inCenturyOf: year)
        let room = max(0, area.rows - 2)
        // The events that are next to come, or else the last of the century.
        let first = (events.firstIndex { $0.year >= year } ?? events.count).clamped(0, events.count - room)
        let shown = events.dropFirst(max(0, first)).prefix(room)
        let lines = [slider(at: year, width: area.columns), caption(for: year, events: events.count)] + rows(of: shown)
        lines.draw(in: area, frame: &frame)
    }

    private func slider(at year: Int, width: Int) -> ButtonLine {
        var slider = ButtonLine(Line(Years.name(of: year).padded(to: 8), theme.accent.bold))
        guard let span = context.list.chronicle.span else { return slider }
        let ends = [span.lowerBound, span.upperBound].map(Years.name)
        slider.add(Line("‹ \(ends[0]) ", theme.muted), sending: YearKeys.Command.step(by: -1))
        let length = width - slider.line.columns - ends[1].columns - 3
        guard length > 1 else { return slider }
        let yearsInACell = Double(max(1, span.count - 1)) / Double(length - 1)
        let knob = Int((Double(year - span.lowerBound) / yearsInACell).rounded()).clamped(0, length - 1)
        let step = Double(context.list.chronicle.step)
        for cell in 0..<length {
            let round = ((Double(span.lowerBound) + Double(cell) * yearsInACell) / step).rounded() * step
            let look =
                cell == knob
                ? Line("●", theme.accent.bold) : Line(cell < knob ? "━" : "─", cell < knob ? theme.accent : theme.faint)
            slider.add(look, sending: YearKeys.Command.go(to: Int(round).clamped(span.lowerBound, span.upperBound)))
        }
        slider.add(Line(" \(ends[1]) ›", theme.muted), sending: YearKeys.Command.step(by: 1))
        return slider
    }

    private func caption(for year: Int, events: Int) -> ButtonLine {
        var caption = ButtonLine(Line("What stood, and who lived. The streets are today's.  ", theme.muted))
        guard events > 0 else { return caption }
        let century = Chronicle.century(of: year)
        let years = century.lowerBound > 0 ? "\(century.lowerBound)–\(century.upperBound)" : "that century"
        caption.add(Line("\(events.counted("event")) in \(years)", theme.link), sending: YearKeys.Command.listEvents)
        return caption
    }

    private func rows(of entries: ArraySlice<Chronicle.Entry>) -> [ButtonLine] {
        let indent = max(6, entries.map(\.event.when.columns).max() ?? 0) + 2
        return entries.map { entry in
            let name = Line(context.list.places[entry.place].name + "  ", theme.title)
            let line = Line(entry.event.when.padded(to: indent), theme.accent) + name + Line(entry.event.text)
            return ButtonLine(line, sending: PlaceKeys.Command.select(place: entry.place))
        }
    }
}

extension Session {
    /// How the list and the map share the body of the screen with the slider of years.
    func areas(on surface: Surface) -> (view: CellRect, years: CellRect) {
        let body = surface.page.body
        let rows = list.criteria.year == nil ? 0 : (body.rows / 5).clamped(2, 7)
        let gap = rows > 4 ? 1 : 0
        return (body.inset(bottom: rows), body.bottom(rows - gap))
    }
}

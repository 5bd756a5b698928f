import BritMapMap
import BritMapModel
import BritMapTerminal

/// The line that says what the map's marks mean.
@MainActor
struct MapKey {
    let context: ViewContext

    /// It has as many of its items as fit, and only those that the map may show.
    func line(width: Int) -> Line {
        var line = Line()
        for item in items where line.columns + item.columns <= width { line += item + Line("  ") }
        return line
    }

    private var items: [Line] {
        let theme = context.theme
        let marks = context.session.marks
        func item(_ symbol: String, _ ink: BrailleMap.Ink, _ words: String) -> Line {
            Line(symbol + " ", theme.style(for: ink)) + Line(words, theme.muted)
        }
        var items = context.list.kinds.prefix(6).map { kind in
            item(KindStyle(kind: kind).symbol(ascii: !context.graphics.isUTF8), .pin(kind), kind)
        }
        items.append(item("(3)", .pin(nil), "several"))
        if !marks.stars.isEmpty { items.append(item("★", .star, "starred")) }
        if !marks.walk.stops.isEmpty { items.append(item("[1]━", .overlay(.route), "your walk")) }
        if context.list.open.isYorks(0) { items.append(item("━", .wall, "walls")) }
        return items
    }
}

import BritMapMap
import BritMapModel
import BritMapTerminal

/// The line that says what the map's marks mean.
@MainActor
struct MapKey {
    private static let mostMarks: Int = 6
    /// Only this many kinds are looked at, since a column of kinds may differ in every row.
    private static let mostKinds: Int = 500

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
        var items = kindsByMark.prefix(Self.mostMarks).map { kinds in
            let words = kinds.prefix(2).joined(separator: ", ") + (kinds.count > 2 ? "…" : "")
            return item(KindStyle(kind: kinds[0]).symbol(ascii: !context.graphics.isUTF8), .pin(kinds[0]), words)
        }
        items.append(item("(3)", .pin(nil), "several"))
        if !marks.stars.isEmpty { items.append(item("★", .star, "starred")) }
        if !marks.walk.stops.isEmpty { items.append(item("[1]━", .overlay(.route), "your walk")) }
        if context.list.open.isYorks(0) { items.append(item("━", .wall, "walls")) }
        return items
    }

    /// There are more kinds than marks, so some share one. If not all can be listed, the commonest come first.
    private var kindsByMark: [[String]] {
        var counted = zip(context.list.kinds, context.list.shownOfKind).prefix(Self.mostKinds).filter { $1 > 0 }
        if counted.count > Self.mostMarks { counted.sort { $0.1 > $1.1 } }
        let kinds = counted.map(\.0)
        let groups = Dictionary(grouping: kinds, by: KindStyle.init(kind:))
        return kinds.compactMap { kind in groups[KindStyle(kind: kind)].flatMap { $0[0] == kind ? $0 : nil } }
    }
}

import BritMapCollection
import BritMapTerminal
import TextColumns

/// All of one century's events. Choosing one goes to its place.
struct EventsPane: Pane {
    enum Command {
        case choose, close
        case select(Int)
    }

    private let entries: [Chronicle.Entry]
    private var selection: Int = 0

    /// Takes one or more.
    init(_ entries: [Chronicle.Entry]) { self.entries = entries }

    static let keys: Keys = Keys(
        title: "Events",
        bindings: [
            Binding("Enter", "Go to its place", [.enter: .choose]).offered(as: "its place"),
            Binding("Esc", "Close", [.escape: .close, .backspace: .close, "q": .close]).offered(as: "close"),
        ])

    func sharedKeys(in session: Session) -> [any KeyOwner] { [MovingKeys()] }

    mutating func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .select(let row):
            selection = row.clamped(0, entries.count - 1)
            return []
        case .choose: session.select(place: entries[selection].place)
        case .close: break
        }
        return [.close]
    }

    mutating func move(_ move: ListMove, in session: inout Session) -> Bool {
        selection = move.destination(from: selection, last: entries.count - 1, halfPage: 5)
        return true
    }

    func draw(_ context: ViewContext, in frame: inout Frame) {
        let indent = entries.map(\.event.when.columns).max() ?? 0
        let items = entries.map { entry in
            let about = "\(context.list.places[entry.place].name): \(entry.event.text)"
            return Menu.Item(name: entry.event.when.alignedRight(in: indent) + "  " + about, aside: "", about: about)
        }
        var menu = Menu(title: "The century's events", items: items, selection: selection)
        menu.widest = 116
        menu.draw(chrome: context.chrome, click: { $0 == selection ? Command.choose : .select($0) }, in: &frame)
    }
}

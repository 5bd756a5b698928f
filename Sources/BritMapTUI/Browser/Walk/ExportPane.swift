import BritMapModel
import BritMapTerminal

/// A choice of formats to save the open walk in, and of what goes with it.
struct ExportPane: Pane {
    enum Command {
        case choose, tick, toggleNotes, close
        case click(Int)
    }

    private enum Row {
        case format(WalkFormat)
        case notes(count: Int)
        case other(Walk, name: String)
    }

    private var selection: Int = 0
    /// Off every time, since a walk is exported to be shared.
    private var includesNotes: Bool = false
    private var others: Set<Walk.ID> = []

    static let keys: Keys = Keys(
        title: "Exporting",
        bindings: [
            Binding("Enter", "Save it, or tick the box", [.enter: .choose]).offered(as: "choose"),
            Binding("", "", [" ": .tick]),
            Binding("n", "Include your notes, or not", ["n": .toggleNotes]).offered(as: "notes") { pane, session in
                session.marks.noteCount(along: pane.walks(in: session)) > 0
            },
            Binding("Esc", "Close", [.escape: .close, .backspace: .close, "q": .close]).offered(as: "close"),
        ])

    func sharedKeys(in session: Session) -> [any KeyOwner] { [MovingKeys()] }

    /// In the order that they were made in.
    private func walks(in session: Session) -> [Walk] {
        let open = session.marks.walk
        let kept = session.marks.walks.filter { $0.id == open.id || others.contains($0.id) }
        return kept.contains(open) ? kept : kept + [open]
    }

    private func rows(in session: Session) -> [Row] {
        let marks = session.marks
        let notes = marks.noteCount(along: walks(in: session))
        let others = zip(marks.walks, marks.walkNames).filter { walk, _ in
            walk.id != marks.walk.id && !walk.stops.isEmpty
        }
        return WalkFormat.allCases.map(Row.format) + others.map(Row.other) + (notes > 0 ? [.notes(count: notes)] : [])
    }

    mutating func perform(_ command: Command, in session: inout Session) -> [Effect] {
        let rows = rows(in: session)
        switch command {
        case .choose:
            switch rows[selection.clamped(0, rows.count - 1)] {
            case .format(let format): return save(as: format, in: session)
            case .notes: includesNotes.toggle()
            case .other(let walk, _): others.formSymmetricDifference([walk.id])
            }
        case .tick: if selection >= WalkFormat.allCases.count { return perform(.choose, in: &session) }
        case .click(let row):
            let isOnlySelecting = row != selection && row < WalkFormat.allCases.count
            selection = row
            if !isOnlySelecting { return perform(.choose, in: &session) }
        case .toggleNotes: includesNotes.toggle()
        case .close: return [.close]
        }
        return []
    }

    private func save(as format: WalkFormat, in session: Session) -> [Effect] {
        let export = WalkExport(
            walks: walks(in: session), among: session.list.open, marks: session.marks, includesNotes: includesNotes,
            streets: session.setting.streets)
        return [.close, .say("Exporting…"), .errand(mustFinish: true) { await export.save(as: format, services: $0) }]
    }

    mutating func move(_ move: ListMove, in session: inout Session) -> Bool {
        selection = move.destination(from: selection, last: rows(in: session).count - 1, halfPage: 2)
        return true
    }

    func isOver(in session: Session) -> Bool { session.marks.walk.stops.isEmpty }

    func draw(_ context: ViewContext, in frame: inout Frame) {
        func box(_ isTicked: Bool, _ words: String, aside: String = "", about: String) -> Menu.Item {
            Menu.Item(name: (isTicked ? "[x] " : "[ ] ") + words, aside: aside, about: about)
        }
        let items = rows(in: context.session).map { row in
            switch row {
            case .format(let format):
                Menu.Item(name: format.title, aside: "." + format.rawValue, about: format.purpose + ".")
            case .other(let walk, let name):
                box(others.contains(walk.id), "With \(name)", about: "Several walks go in one file.")
            case .notes(let count):
                box(
                    includesNotes, "Include your \(count.counted("private note"))", aside: "n",
                    about: "Whoever has the file can read them.")
            }
        }
        Menu(title: "Save the walk in the current folder as", items: items, selection: min(selection, items.count - 1))
            .draw(chrome: context.chrome, click: Command.click, in: &frame)
    }
}

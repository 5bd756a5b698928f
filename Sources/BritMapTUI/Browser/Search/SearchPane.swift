import BritMapTerminal

/// The search as it is being typed.
struct SearchPane: Pane {
    enum Command {
        case edit(LineEditor.Edit)
        case keep, takeSuggestion, clear
        case move(ListMove)
        case step(by: Int)
    }

    private(set) var editor: LineEditor
    /// Whether the line is still the search that was kept. It is shown as selected, since a letter replaces it.
    private var isKeptSearch: Bool

    init(kept query: String) {
        editor = LineEditor(text: query, limit: 200)
        isKeptSearch = !query.isEmpty
    }

    static let keys: Keys = Keys(
        title: "Searching",
        bindings: [
            Binding("Enter", "Keep the search", [.enter: .keep, .tab: .takeSuggestion]).offered(as: "keep"),
            Binding("Esc", "Clear it", [.escape: .clear]).offered(as: "clear"),
            Binding(
                "↓ ↑", "Move through the results",
                [
                    .down: .move(.rows(1)), .up: .move(.rows(-1)), .left: .step(by: -1), .right: .step(by: 1),
                    .pageDown: .move(.halfPages(2)), .pageUp: .move(.halfPages(-2)),
                ]),
            Binding("Ctrl-W Ctrl-U", "Delete a word; the line", LineEditor.keys.mapValues(Command.edit)),
        ])

    var cover: Cover { .footer }

    func command(typing text: String) -> Command? { .edit(.insert(text)) }

    mutating func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .edit(.deleteCharacter) where editor.text.isEmpty: return [.close]
        case .edit(let edit):
            if isKeptSearch, case .insert(let text) = edit, !text.hasPrefix(" ") { editor.apply(.deleteLine) }
            isKeptSearch = false
            editor.apply(edit)
            session.narrow(selecting: .best) { $0.query = editor.text }
        case .takeSuggestion where session.yearSought != nil: return [.close, .send(YearKeys.Command.toggle)]
        case .takeSuggestion:
            guard let suggestion = session.list.suggestion else { return perform(.keep, in: &session) }
            session.narrow(selecting: .best) { $0.query = suggestion }
            return [.close]
        case .keep:
            let isOnlyAYear = session.selected == nil && session.yearSought != nil
            return isOnlyAYear ? [.close, .send(YearKeys.Command.toggle)] : [.close]
        case .clear: return goBack(in: &session)
        case .move(let move): return [.move(move)]
        case .step(let count): session.select(position: session.selection.position + count)
        }
        return []
    }

    mutating func goBack(in session: inout Session) -> [Effect] {
        session.narrow(selecting: .same, isRequest: false) { $0.query = "" }
        return [.close]
    }

    func draw(_ context: ViewContext, in frame: inout Frame) {
        let hints = hints(in: context.session)
        editor.draw(after: "/ ", isSelected: isKeptSearch, hints: hints, chrome: context.chrome, in: &frame)
    }
}

extension ViewContext {
    var isSearching: Bool { top is SearchPane }

    /// What to say of the nearest spelling, when a search has found nothing.
    var spellingOffer: String? {
        list.suggestion.map { "Did you mean “\($0)”?" + (isSearching ? " Tab takes it." : "") }
    }
}

import BritMapTerminal
import SystemRuntime

/// A question in the footer, answered with a line of text.
struct PromptPane: Pane {
    enum Command {
        case edit(LineEditor.Edit)
        case accept, cancel
        case choose(String)
    }

    let prompt: String
    private(set) var editor: LineEditor
    /// Likely answers, for the mouse.
    var suggestions: [String] = []
    /// Takes the answer. The prompt stays open unless the effects close it.
    let accept: @Sendable (String, inout Session) -> [Effect]

    static let keys: Keys = Keys(
        title: "Typing",
        bindings: [
            Binding("Enter", "Accept", [.enter: .accept]).offered(as: "accept"),
            Binding("Esc", "Cancel", [.escape: .cancel]).offered(as: "cancel"),
            Binding("Ctrl-W Ctrl-U", "Delete a word; the line", LineEditor.keys.mapValues(Command.edit)),
        ])

    var cover: Cover { .footer }

    func command(typing text: String) -> Command? { .edit(.insert(text)) }

    mutating func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .edit(let edit): editor.apply(edit)
        case .accept: return accept(editor.text.printable, &session)
        case .choose(let answer): return accept(answer, &session)
        case .cancel: return [.close]
        }
        return []
    }

    /// The wheel must not move the selection from under the question.
    func move(_ move: ListMove, in session: inout Session) -> Bool { true }

    func offer(_ context: ViewContext) -> ButtonLine? {
        guard !suggestions.isEmpty else { return nil }
        var offer = ButtonLine(Line("Type, or click:", context.theme.muted))
        for answer in suggestions {
            offer.add(Line("  "))
            offer.add(Line(answer, context.theme.link), sending: Command.choose(answer))
        }
        return offer
    }

    func draw(_ context: ViewContext, in frame: inout Frame) {
        editor.draw(after: prompt, hints: hints(in: context.session), chrome: context.chrome, in: &frame)
    }
}

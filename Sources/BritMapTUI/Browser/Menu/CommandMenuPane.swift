import BritMapTerminal

/// All that can be done in the pane that it was opened from. What is chosen is done there.
struct CommandMenuPane: Pane {
    enum Command {
        case pick(Picker.Command)
        case choose, close
        case run(Int)
    }

    let actions: [KeyAction]
    private var picker: Picker

    init(_ actions: [KeyAction]) {
        self.actions = actions
        picker = Picker(texts: actions.map(\.title))
    }

    static let keys: Keys = Keys(
        title: "The menu",
        bindings: [
            Binding("↓ ↑", "Move; letters find", Picker.keys.mapValues(Command.pick)).offered(as: "move"),
            Binding("Enter", "Do it", [.enter: .choose]).offered(as: "do it"),
            Binding("Esc", "Close", [.escape: .close]).offered(as: "close"),
        ])

    var showsGauge: Bool { false }

    func command(typing text: String) -> Command? { .pick(.edit(.insert(text))) }

    mutating func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .pick(let command): picker.perform(command)
        case .choose: if let index = picker.selected { return perform(.run(index), in: &session) }
        case .run(let index): return actions.indices.contains(index) ? [.close, .send(actions[index])] : []
        case .close: return [.close]
        }
        return []
    }

    mutating func move(_ move: ListMove, in session: inout Session) -> Bool {
        picker.perform(.move(move))
        return true
    }

    func draw(_ context: ViewContext, in frame: inout Frame) {
        picker.draw(
            title: "What would you like to do?",
            item: { Menu.Item(name: actions[$0].title, aside: actions[$0].key?.label ?? "", about: "") },
            click: Command.run, chrome: context.chrome, in: &frame)
    }
}

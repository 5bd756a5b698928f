import BritMapCollection
import BritMapTerminal
import SystemRuntime

/// A choice of one kind and any tags, each with how many places it would leave.
struct FilterPane: Pane {
    enum Command {
        case pick(Picker.Command)
        case toggleSelected, choose, close
        case toggle(Int)
        /// From the worker.
        case counted(FilterCounts)
    }

    private enum Choice {
        case kind(String)
        case tag(String)

        var word: String {
            switch self {
            case .kind(let word), .tag(let word): word
            }
        }
    }

    /// What a visitor asks first, and then the periods in their order.
    private static let usualTags: [String] = [
        "free", "children", "indoors", "view", "church", "museum", "pub", "park", "roman", "anglo-saxon", "viking",
        "norman", "medieval", "tudor", "stuart", "georgian", "victorian", "edwardian", "modern",
    ]
    /// Of kinds, and of tags. A search finds the rest.
    private static let mostChoices: Int = 500

    private let choices: [Choice]
    private var counts: FilterCounts
    private var picker: Picker

    /// Counting a large collection takes time, so it is done on a worker.
    static func opening(in session: Session) -> Effect {
        .work { [list = session.list, criteria = session.criteria] in
            let pane = FilterPane(list: list, criteria: criteria)
            return pane.choices.isEmpty ? [.say("These places have no kinds or tags to filter by.")] : [.open(pane)]
        }
    }

    private init(list: PlaceList, criteria: Criteria) {
        let common = list.commonTags
        // A tag that is in force must be there to be taken off, however rare it is.
        var seen: Set<String> = []
        let tags = Self.usualTags.filter(common.contains) + common.prefix(Self.mostChoices) + criteria.tags
        choices =
            list.kinds.prefix(Self.mostChoices).map(Choice.kind)
            + tags.filter { seen.insert($0).inserted }.map(Choice.tag)
        counts = FilterCounts(of: list, under: criteria)
        picker = Picker(texts: choices.map(\.word))
    }

    static let keys: Keys = Keys(
        title: "Filtering",
        bindings: [
            Binding("↓ ↑", "Move; letters find", Picker.keys.mapValues(Command.pick)).offered(as: "move"),
            Binding("Space", "Turn it on or off", [" ": .toggleSelected]).offered(as: "on, off"),
            Binding("Enter", "The same, and close", [.enter: .choose]).offered(as: "choose"),
            Binding("Esc", "Close, keeping the filter", [.escape: .close]).offered(as: "close"),
        ])

    var showsGauge: Bool { false }

    func command(typing text: String) -> Command? { .pick(.edit(.insert(text))) }

    mutating func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .pick(let command): picker.perform(command)
        case .toggleSelected: if let index = picker.selected { return perform(.toggle(index), in: &session) }
        case .toggle(let index):
            guard choices.indices.contains(index) else { return [] }
            toggle(choices[index], in: &session)
            picker.reset(selecting: index)
            return [
                .work { [list = session.list, criteria = session.criteria] in
                    [.send(Command.counted(FilterCounts(of: list, under: criteria)))]
                }
            ]
        case .choose:
            guard let index = picker.selected else { return [] }
            toggle(choices[index], in: &session)
            return [.close]
        case .counted(let new): counts = new
        case .close: return [.close]
        }
        return []
    }

    private func toggle(_ choice: Choice, in session: inout Session) {
        session.narrow(selecting: .sameIfChosen) { criteria in
            switch choice {
            case .kind(let kind): criteria.kind = criteria.kind == kind ? nil : kind
            case .tag(let tag) where criteria.tags.contains(tag): criteria.tags.removeAll { $0 == tag }
            case .tag(let tag): criteria.tags.append(tag)
            }
        }
    }

    mutating func move(_ move: ListMove, in session: inout Session) -> Bool {
        picker.perform(.move(move))
        return true
    }

    func draw(_ context: ViewContext, in frame: inout Frame) {
        let criteria = context.session.criteria
        func item(_ index: Int) -> Menu.Item {
            let (box, count) =
                switch choices[index] {
                case .kind(let kind): (criteria.kind == kind ? "(•)" : "( )", counts.ofKind[kind])
                case .tag(let tag): (criteria.tags.contains(tag) ? "[x]" : "[ ]", counts.ofTag[tag])
                }
            return Menu.Item(name: "\(box) \(choices[index].word)", aside: (count ?? 0).grouped, about: "")
        }
        picker.draw(
            title: "Choose one kind, and any tags", item: item, click: Command.toggle, chrome: context.chrome,
            in: &frame)
    }
}

import BritMapModel
import BritMapTerminal

/// A choice of the collection's trails, and after them the user's own walks, beside a map of the one that is selected.
struct WalkMenuPane: Pane {
    enum Command {
        case choose, new, copy, delete, undo, close
        case select(Int)
    }

    /// Times are worked out for no more walks than this, since each needs its route.
    private static let mostTimed: Int = 100

    private var selection: Int = 0

    static let keys: Keys = Keys(
        title: "Choosing a walk",
        bindings: [
            Binding("Enter", "Open it", [.enter: .choose]).offered(as: "choose"),
            Binding("n", "Start a new walk", ["n": .new]).offered(as: "new walk"),
            Binding("c", "Copy it", ["c": .copy]).offered(as: "copy"),
            Binding("d", "Delete one of your walks", ["d": .delete]).offered(as: "delete") { menu, session in
                menu.keptWalk(in: session) != nil
            },
            Binding("u", "Undo", ["u": .undo]),
            Binding("Esc", "Close", [.escape: .close, .backspace: .close, "q": .close]).offered(as: "close"),
        ])

    func sharedKeys(in session: Session) -> [any KeyOwner] { [MovingKeys()] }

    private func count(in session: Session) -> Int { session.setting.trails.count + session.marks.walks.count }

    /// The selected walk, if it is the user's own.
    private func keptWalk(in session: Session) -> Walk? {
        let index = selection - session.setting.trails.count
        return session.marks.walks.indices.contains(index) ? session.marks.walks[index] : nil
    }

    private func selectedWalk(in session: Session) -> Walk? {
        keptWalk(in: session) ?? session.setting.trails.dropFirst(selection).first.map(session.suiting)
    }

    mutating func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .choose:
            if let walk = keptWalk(in: session) { return [.close] + session.opening { $0.open(kept: walk) } }
            guard let trail = selectedWalk(in: session) else { return [.close] }
            return [.close] + session.opening { $0.open(draft: trail) }
        case .new: return [.close, .send(WalkPane.Command.putAway)]
        case .copy:
            guard let walk = selectedWalk(in: session) else { return [] }
            session.keepCopy(of: walk)
            return [.close, .say("This is a copy of “\(walk.name)”. Press n to name it.")]
        case .delete:
            guard let walk = keptWalk(in: session) else { return [.say("Only your own walks can be deleted.")] }
            session.delete(walk)
            return [.say("“\(walk.name)” is deleted. Press u to undo.")]
        case .undo: return session.undo()
        case .close: return [.close]
        case .select(let row):
            selection = row
            return []
        }
    }

    mutating func move(_ move: ListMove, in session: inout Session) -> Bool {
        selection = move.destination(from: selection, last: count(in: session) - 1, halfPage: 2)
        return true
    }

    func isOver(in session: Session) -> Bool { count(in: session) == 0 }

    mutating func layOut(on surface: Surface, for session: Session) {
        selection = selection.clamped(0, count(in: session) - 1)
    }

    func draw(_ context: ViewContext, in frame: inout Frame) {
        let trails = context.session.setting.trails.map(context.session.suiting)
        let marks = context.session.marks
        let minutes = context.lookups.minutes(of: Array((trails + marks.walks).prefix(Self.mostTimed)))
        func aside(_ walk: Walk) -> String {
            let time = minutes[walk.id].map { WalkingDistance.time(minutes: $0) } ?? ""
            return walk.stops.count.counted("stop") + time.alignedRight(in: 13)
        }
        var items = trails.map { Menu.Item(name: $0.name, aside: aside($0), about: $0.introduction ?? "") }
        for (walk, name) in zip(marks.walks, marks.walkNames) {
            let stops = walk.stops.map(\.name).joined(separator: " · ")
            items.append(Menu.Item(name: name, aside: "yours · " + aside(walk), about: stops))
        }
        let body = context.page.body
        let words = body.columns < 80 ? body : body.left((body.columns / 2).clamped(52, 78))
        Menu(title: title(in: context.session), items: items, selection: selection, area: words)
            .draw(chrome: context.chrome, click: { $0 == selection ? Command.choose : .select($0) }, in: &frame)
        guard let walk = selectedWalk(in: context.session) else { return }
        WalkView(context: context).drawPreview(of: walk, in: body.inset(left: words.columns), frame: &frame)
    }

    private func title(in session: Session) -> String {
        let count = session.marks.walks.count
        if session.setting.trails.isEmpty { return "Your walks" }
        return count == 0 ? "Trails" : "Trails, and \(count.counted("walk")) of your own"
    }
}

import BritMapTerminal

/// The session and the stack of panes. It finds who a key or a command belongs to, and knows no view by name.
struct Shell {
    var session: Session
    private(set) var surface: Surface
    private(set) var tab: Tab = .first
    /// The view, and then what lies over it. The last takes the keys, and is the first that Esc closes.
    private(set) var panes: [any Pane]
    /// The views that are not showing, as they were left.
    private var parked: [Tab: any Pane] = [:]
    /// Work on a large list, which is the scene's to hand to a worker.
    private var slowRearrangement: Rearrangement?

    init(session: Session, surface: Surface) {
        self.session = session
        self.surface = surface
        panes = [Tab.views[0].init()]
        settle()
    }

    var top: any Pane { panes[panes.count - 1] }

    /// The pane that the body of the screen shows.
    var main: any Pane { panes[mainLevel] }

    private var mainLevel: Int { panes.lastIndex { $0.cover != .footer } ?? 0 }

    // MARK: Input

    /// Everything that keys go to, in the order that it is asked.
    private var keyOwners: [any KeyOwner] {
        var owners: [any KeyOwner] = []
        for pane in panes.reversed() {
            owners += [pane] + pane.sharedKeys(in: session)
            guard pane.passesKeysDown else { break }
        }
        return owners
    }

    var hints: [KeyHint] { keyOwners.flatMap { $0.hints(in: session) }.sorted { $0.rank < $1.rank } }

    /// What the menu lists: each key once, in the words of whoever would be given it.
    private var actions: [KeyAction] {
        var taken: Set<Key> = []
        var actions: [KeyAction] = []
        for owner in keyOwners where owner.isListed(in: session) {
            actions += owner.actions(in: session).filter { $0.key.map(taken.contains) != true }
            taken.formUnion(owner.describedKeys)
        }
        // What most people come for goes first.
        let leading: [Key?] = ["T", "/", "f", "*", "e"]
        return leading.compactMap { key in actions.first { $0.key == key } }
            + actions.filter { !leading.contains($0.key) }
    }

    func command(for key: Key) -> (any Sendable)? {
        for owner in keyOwners {
            if let bound = owner.command(for: key) { return bound }
        }
        guard case .character(let scalar) = key else { return nil }
        return command(typing: String(scalar))
    }

    func command(typing text: String) -> (any Sendable)? { top.command(typing: text) }

    /// Where a pane has no use for the wheel, it moves by a row.
    func command(for gesture: Gesture) -> (any Sendable)? {
        if let own: any Sendable = main.command(for: gesture) { return own }
        guard case .wheel(let step, _) = gesture else { return nil }
        return ListMove.rows(step)
    }

    // MARK: Commands

    /// Returns the effects that are the scene's to carry out.
    mutating func perform(_ command: any Sendable) -> [Effect] {
        let effects = route(command)
        settle()
        return carryOut(effects)
    }

    private mutating func route(_ command: any Sendable) -> [Effect] {
        // From a click on the footer, or from the menu.
        if let key = command as? Key { return self.command(for: key).map { route($0) } ?? [] }
        if let action = command as? KeyAction {
            let meaning = action.key ?? keyOwners.lazy.compactMap { $0.command(for: action) }.first
            return meaning.map { route($0) } ?? []
        }
        if let tab = command as? Tab { return [.show(tab)] }
        if let move = command as? ListMove { return [.move(move)] }
        for level in panes.indices.reversed() {
            if let effects = panes[level].take(command, in: &session) { return effects }
            for var keys in panes[level].sharedKeys(in: session) {
                if let effects = keys.take(command, in: &session) { return effects }
            }
        }
        guard let view = Tab.views.first(where: { $0.owns(command) }) else { return [] }
        return [.show(view.tab), .send(command)]
    }

    /// Returns those that are the scene's to carry out.
    mutating func carryOut(_ effects: [Effect]) -> [Effect] {
        effects.flatMap { effect in
            guard let further = start(effect) else { return [effect] }
            settle()
            return carryOut(further)
        }
    }

    /// Returns what follows from an effect, or nil if it is not the shell's.
    private mutating func start(_ effect: Effect) -> [Effect]? {
        switch effect {
        case .show(let new): return show(new)
        case .showNextTab(let step): return show(tab.neighbour(step))
        case .open(let pane):
            panes.append(pane)
            return appearOnTop()
        case .close: if panes.count > 1 { panes.removeLast() }
        case .closeAll: panes.removeLast(panes.count - 1)
        case .showHelp:
            let view = Tab.views.first { $0.tab == tab }
            return [.open(HelpPane(view?.helpSections(withPhotos: session.list.hasPhotos) ?? []))]
        case .showMenu: return [.open(CommandMenuPane(actions))]
        case .goBack: return panes[panes.count - 1].goBack(in: &session)
        case .move(let move): _ = panes.indices.reversed().contains { panes[$0].move(move, in: &session) }
        case .send(let command): return route(command)
        default: return nil
        }
        return []
    }

    private mutating func show(_ new: Tab) -> [Effect] {
        guard let view = Tab.views.first(where: { $0.tab == new }) else { return [.openLab] }
        parked[tab] = panes[0]
        panes = [parked.removeValue(forKey: new) ?? view.init()]
        tab = new
        session.reading.link = nil
        return appearOnTop()
    }

    private mutating func appearOnTop() -> [Effect] {
        panes[panes.count - 1].layOut(on: surface, for: session)
        return panes[panes.count - 1].appear(in: &session)
    }

    // MARK: Keeping up

    mutating func resize(to new: Surface) {
        surface = new
        settle()
    }

    /// Has the list and every pane catch up with the session.
    mutating func settle() {
        if let rearrangement = session.takeRearrangement() {
            if rearrangement.isQuick(for: session.list) {
                session.adopt(rearrangement.applied(to: session.list), madeBy: rearrangement)
            } else {
                slowRearrangement = rearrangement
            }
        }
        session.reading.follow(session.selected)
        for level in panes.indices { panes[level].layOut(on: surface, for: session) }
        panes.removeAll { [session] in $0.isOver(in: session) }
    }

    mutating func takeSlowRearrangement() -> Rearrangement? { slowRearrangement.take() }

    /// Gives the pane that is showing its turn before a frame.
    @MainActor
    mutating func update(_ context: ViewContext) -> [Effect] { panes[mainLevel].update(context) }
}

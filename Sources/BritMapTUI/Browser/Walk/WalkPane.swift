import BritMapCollection
import BritMapModel
import BritMapTerminal

/// The open walk's stops, beside its route.
struct WalkPane: ViewPane {
    enum Command {
        case showDirections, export, findBestOrder, toggleRound, name, copy, putAway, removeStop, undo
        case moveStop(by: Int)
        case lengthenStay(by: Int)
        case zoom(by: Int)
        case fit, showOnMap, search, propose
        /// Reads what other running copies have saved, and then opens the menu.
        case chooseWalk
        case openMenu
        case select(stop: Int)
        case showImported(Walk)
        // From workers.
        case showProposal(Walk)
        case reorder(as: [Walk.Stop.ID])
    }

    static let tab: Tab = Tab("Walk")

    /// Steps closer than the whole walk, around the selected stop.
    private var zoom: Int = 0

    static let keys: Keys = Keys(
        title: "Walk",
        bindings: [
            Binding("", "", ["T": .propose]).offered(as: "plan a walk", key: "T") { !hasStops($0) },
            Binding("Enter", "Directions, leg by leg", [.enter: .showDirections]).offered(
                as: "directions", when: hasStops),
            Binding("E", "Export it", ["E": .export]).offered(as: "export", when: hasStops),
            Binding("t", "Choose a trail, or one of your walks", ["t": .chooseWalk]).offered(as: "walks"),
            Binding("n", "Name it, and keep it", ["n": .name]).offered(as: "name", when: hasStops),
            Binding("o", "Find the best order", ["o": .findBestOrder]).offered(as: "order", when: hasStops),
            Binding("J K", "Move the stop down, up", ["J": .moveStop(by: 1), "K": .moveStop(by: -1)])
                .listed([("J", "Move the stop later"), ("K", "Move the stop earlier")])
                .offered(as: "move", when: hasStops),
            Binding("d", "Remove the stop", ["d": .removeStop, "w": .removeStop]).offered(as: "remove", when: hasStops),
            Binding(inMenu: "Put this walk away, and start another", .putAway, when: hasStops),
            Binding(inMenu: "Copy this walk", .copy, when: hasStops),
            Binding("u", "Undo", ["u": .undo]).offered(as: "undo"),
            Binding("r", "Make it a round, or not", ["r": .toggleRound]).offered(as: "round", when: hasStops),
            Binding("< >", "Stay a shorter, longer time", ["<": .lengthenStay(by: -5), ">": .lengthenStay(by: 5)])
                .listed([(">", "Stay longer"), ("<", "Stay a shorter time")]),
            Binding(
                "+ - 0", "Zoom to the stop; fit", ListKeys.zooms.mapValues(Command.zoom).merging(["0": .fit]) { $1 }
            )
            .listed([("+", "Zoom in"), ("-", "Zoom out"), ("0", "Fit the whole walk")]),
            Binding("m", "Show the stop on the map", ["m": .showOnMap]),
            Binding("", "", ["/": .search]).offered(as: "search", key: "/", rank: .spare),
        ])

    private static func hasStops(_ situation: (WalkPane, Session)) -> Bool { !situation.1.marks.walk.stops.isEmpty }

    static func helpSections(withPhotos: Bool) -> [KeyHelp] {
        [
            help, TimingKeys.help, DirectionsPane.help, MarkKeys.help, WalkKeys.help, ViewKeys.help, NarrowingKeys.help,
            ShellKeys.help,
        ]
            + [MovingKeys.help]
    }

    var showsGauge: Bool { false }

    func sharedKeys(in session: Session) -> [any KeyOwner] {
        func subject(_ stop: Walk.Stop?) -> Subject? {
            stop.map { Subject(name: $0.name, coordinate: $0.coordinate, index: $0.place) }
        }
        let selected = subject(session.selectedStop)
        return [
            TimingKeys(), MarkKeys(subject: selected, isOffered: false),
            WalkKeys(subject: selected, start: subject(session.marks.walk.stops.first), isOffered: false),
            MovingKeys(), NarrowingKeys(isOffered: false), ViewKeys(), ShellKeys(),
        ]
    }

    mutating func appear(in session: inout Session) -> [Effect] {
        session.hasOpenedMap = true
        let isElsewhere = session.marks.walk.stops.first.map { session.list.isFar(from: $0.coordinate) } ?? false
        let notice = Effect.say("This walk is in another town. Press t to choose or start one here.")
        return [.refreshMarks(then: nil)] + (isElsewhere ? [notice] : [])
    }

    mutating func perform(_ command: Command, in session: inout Session) -> [Effect] {
        let walk = session.marks.walk
        switch command {
        case .showDirections:
            return walk.legs.isEmpty ? [.say("Directions need two stops or more.")] : [.open(DirectionsPane())]
        case .export: return walk.stops.isEmpty ? [.say("There is no walk to export yet.")] : [.open(ExportPane())]
        case .findBestOrder:
            let streets = session.setting.streets
            return [
                .say("Finding the best order…"),
                .work {
                    [.send(Command.reorder(as: walk.inBestOrder(on: streets.network(for: walk)).stops.map(\.id)))]
                },
            ]
        case .reorder(let order): return reorder(as: order, in: &session)
        case .toggleRound:
            session.changeWalk { $0.isRound.toggle() }
            return [.say(walk.isRound ? "The walk ends at its last stop." : "The walk comes back to its start.")]
        case .name: return walk.isBlank ? [.say("There is no walk to name yet.")] : [.open(Self.namePrompt(for: walk))]
        case .putAway:
            guard !walk.isBlank else { return [] }
            return session.opening { $0.open(draft: $0.suiting(Walk())) }
        case .copy:
            session.keepCopy(of: walk)
            return [.say("This is now “\(session.marks.walk.name)”. Press n to name it.")]
        case .removeStop:
            guard let stop = session.selectedStop else { return [] }
            session.removeStop(at: session.planner.selectedStop)
            return [.say("\(stop.name) is off the walk. Press u to undo.")]
        case .undo: return session.undo()
        case .moveStop(let step): moveStop(by: step, in: &session)
        case .lengthenStay(let minutes):
            guard let stop = session.selectedStop else { return [] }
            let index = session.planner.selectedStop
            session.changeWalk { $0.stops[index].minutes = (stop.minutes + minutes).clamped(0, Walk.mostMinutes) }
        case .zoom(let steps): zoom = (zoom + steps).clamped(0, 4)
        case .fit: zoom = 0
        case .showOnMap: return showOnMap(in: &session)
        // This view shows no results, so it gives way to the list.
        case .search: return [.show(ListPane.tab), .send(NarrowingKeys.Command.search)]
        case .propose: return [.send(WalkKeys.Command.propose)]
        case .chooseWalk: return [.refreshMarks(then: Command.openMenu)]
        case .openMenu:
            zoom = 0
            let isEmpty = session.setting.trails.isEmpty && session.marks.walks.isEmpty
            return isEmpty ? [.say("These places have no trails, and you have no walks yet.")] : [.open(WalkMenuPane())]
        case .select(let stop): session.planner.selectedStop = stop.clamped(0, walk.stops.count - 1)
        case .showImported(let imported): return session.opening { $0.open(draft: imported) }
        case .showProposal(let proposal):
            zoom = 0
            let effects = session.opening { $0.open(draft: proposal) }
            return Self.advice(on: proposal, from: session.list, isFirst: effects.isEmpty).map { [.say($0)] } ?? effects
        }
        return []
    }

    func move(_ move: ListMove, in session: inout Session) -> Bool {
        let last = session.marks.walk.stops.count - 1
        session.planner.selectedStop = move.destination(from: session.planner.selectedStop, last: last, halfPage: 2)
        return true
    }

    private func moveStop(by step: Int, in session: inout Session) {
        let from = session.planner.selectedStop
        guard session.selectedStop != nil, session.marks.walk.stops.indices.contains(from + step) else { return }
        session.changeWalk(selecting: from + step) { $0.stops.swapAt(from, from + step) }
    }

    /// A stop that another running copy added while the order was being found goes last.
    private func reorder(as order: [Walk.Stop.ID], in session: inout Session) -> [Effect] {
        let old = session.marks.walk.stops
        let new = old.sorted { order.firstIndex(of: $0.id) ?? .max < order.firstIndex(of: $1.id) ?? .max }
        guard new != old else { return [.say("This is the best order already.")] }
        session.changeWalk(selecting: session.selectedStop.flatMap(new.firstIndex)) { $0.stops = new }
        return [.say("The stops are now in the best order. Press u to undo.")]
    }

    private func showOnMap(in session: inout Session) -> [Effect] {
        guard let stop = session.selectedStop else { return [] }
        if let position = stop.place.flatMap(session.list.shown.firstIndex) { session.select(position: position) }
        return [.send(MapPane.Command.show(stop.coordinate, zoom: nil))]
    }

    /// What might surprise about a proposal. The Walk view does not show the search that it was chosen by.
    private static func advice(on proposal: Walk, from list: PlaceList, isFirst: Bool) -> String? {
        if !list.criteria.query.isEmpty {
            let places = list.shown.count.counted("place")
            return "Chosen from the \(places) found by \(list.criteria.query.quoted). Esc clears that search."
        }
        guard isFirst, !proposal.isRound, let last = proposal.stops.last else { return nil }
        return "It ends at \(last.name). Press r to come back to the start."
    }

    private static func namePrompt(for walk: Walk) -> PromptPane {
        let days = ["Friday", "Saturday", "Sunday", "Morning", "Afternoon", "Evening"]
        return PromptPane(prompt: "Name: ", editor: LineEditor(text: walk.title ?? "", limit: 80), suggestions: days) {
            name, session in
            guard !name.isEmpty else { return [.say("Type a name, such as Saturday.")] }
            if let other = session.marks.walk(named: name), other.id != session.marks.walk.id {
                return [.say("You have a walk called “\(name)” already.")]
            }
            session.keepWalk(named: name)
            return [.close, .say("Kept as “\(name)”. Press t for all your walks.")]
        }
    }

    func draw(_ context: ViewContext, in frame: inout Frame) {
        WalkView(context: context).drawStops(zoom: zoom, in: &frame)
    }
}

extension Session {
    /// Has `open` open another walk, and says where the last one has gone.
    mutating func opening(_ open: (inout Session) -> Void) -> [Effect] {
        let before = marks.walk
        open(&self)
        guard !before.stops.isEmpty, before.id != marks.walk.id else { return [] }
        guard marks.walks.contains(where: { $0.id == before.id }) else {
            return [.say("Press u to have your last walk back.")]
        }
        return [.say("Your last walk is kept under t. Press u to have it back.")]
    }
}

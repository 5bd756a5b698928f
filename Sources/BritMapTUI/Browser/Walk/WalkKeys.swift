import BritMapModel
import TextColumns

/// The keys that build a walk from any view.
struct WalkKeys: KeyOwner {
    enum Command {
        case toggleStop, propose
        case add(Walk.Stop)
    }

    let subject: Subject?
    /// Where a proposal sets off from, unless the user stands somewhere.
    let start: Subject?
    let isOffered: Bool

    static let keys: Keys = Keys(
        title: "Marks",
        bindings: [
            Binding("w", "Add it to the walk, or not", ["w": .toggleStop])
                .offered(as: "walk", rank: .kept) { keys, _ in keys.isOffered },
            Binding("T", "Plan a walk for the time you have", ["T": .propose])
                .offered(as: "plan a walk", rank: .first) { keys, session in
                    keys.isOffered && (session.here != nil || session.marks.usualStart != nil)
                        && session.marks.walk.stops.isEmpty
                },
        ])

    func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .toggleStop: return toggleStop(in: &session)
        case .add(let stop): return add(stop, in: &session)
        case .propose:
            let nearby = start?.stop ?? session.selectedSubject?.stop
            guard let from = session.start(towards: nearby?.coordinate) ?? nearby else {
                return [.say("Say where you are first: press @ on a place or on the map.")]
            }
            return [.open(Self.timePrompt(from: from.asStart))]
        }
    }

    private func toggleStop(in session: inout Session) -> [Effect] {
        guard let name = subject?.place.name else { return [] }
        guard let stop = subject?.stop else { return [.say("\(name) has no position to walk to.")] }
        // Another running copy may have begun a walk since this one last looked.
        guard !session.marks.walk.isBlank else { return [.refreshMarks(then: Command.add(stop))] }
        if let index = session.marks.walk.stops.firstIndex(where: stop.isSame) {
            session.removeStop(at: index)
            return [.say("\(name) is off the walk.")]
        }
        return add(stop, in: &session)
    }

    private func add(_ stop: Walk.Stop, in session: inout Session) -> [Effect] {
        let before = session.marks.walk
        let isAnotherTown = !before.stops.isEmpty && !before.isNear(stop.coordinate)
        guard isAnotherTown || before.stops.count < Walk.mostStops else {
            return [.say("A walk can have no more than \(Walk.mostStops) stops.")]
        }
        session.add(stop)
        let number = (session.marks.walk.stops.firstIndex(where: stop.isSame) ?? 0) + 1
        let walk = isAnotherTown ? "a walk in its own town" : "your walk"
        return [.say("\(stop.name) is stop \(number) of \(walk). Press \(WalkPane.tab.number) to see it.")]
    }

    private static func timePrompt(from start: Walk.Stop) -> PromptPane {
        let prompt = "How long from \(start.name.truncated(to: 28))? (90m, 4h) "
        return PromptPane(
            prompt: prompt, editor: LineEditor(text: "", limit: 24),
            suggestions: ["1h", "2h", "3h", "4h", "5h", "6h", "8h"]
        ) { text, session in
            guard let minutes = WalkProposal.minutes(in: text) else { return [.say("Type \(WalkProposal.timeForms).")] }
            let last = session.marks.walk
            // Whoever sets off from their hotel will want to end there.
            let isRound = last.isRound || session.marks.usualStart?.coordinate == start.coordinate
            var proposal = WalkProposal(start: start, minutes: minutes, isRound: isRound, walker: last.walker)
            // Sunday should not be Saturday over again.
            proposal.seen = Set(session.marks.walks.filter { $0.title != nil }.flatMap(\.stops).compactMap(\.place))
            let work = Effect.work {
                [proposal, list = session.list, stars = session.marks.stars, setting = session.setting] in
                let network = setting.streets.network(around: start.coordinate, mayFetch: true)
                guard var walk = proposal.plan(among: list.places, chosen: list.shown, stars: stars, on: network) else {
                    return [.say("Sorry, \(proposal.refusal).")]
                }
                if last.isBlank { walk.start = last.start }
                return [.closeAll, .send(WalkPane.Command.showProposal(walk))]
            }
            return [.close, work]
        }
    }
}

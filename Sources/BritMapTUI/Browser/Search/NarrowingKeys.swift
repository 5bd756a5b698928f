import BritMapCollection
import BritMapModel

/// The keys that choose which places are shown, and in what order.
struct NarrowingKeys: KeyOwner {
    enum Command {
        case search, filter, nextSort, toggleStarred
        /// From the worker that read them.
        case addStreets(PlaceBatch)
    }

    let isOffered: Bool

    static let keys: Keys = Keys(
        title: "Everywhere",
        bindings: [
            Binding("/", "Search as you type", ["/": .search]).offered(as: "search") { keys, _ in keys.isOffered },
            Binding("f", "Filter by kind and tags", ["f": .filter]).offered(as: "filter") { keys, _ in
                keys.isOffered
            },
            Binding("F", "Only the starred, or all", ["F": .toggleStarred]),
            Binding("s", "Sort by name, age or distance", ["s": .nextSort]).offered(as: "sort") { keys, _ in
                keys.isOffered
            },
        ])

    func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .search: return [.closeAll, .open(SearchPane(kept: session.criteria.query))] + readStreets(for: session)
        case .filter: return [FilterPane.opening(in: session)]
        case .nextSort: sort(in: &session)
        case .toggleStarred: return toggleStarred(in: &session)
        case .addStreets(let streets): session.append(streets)
        }
        return []
    }

    /// With no position of the user's own, distances are measured from the selected place.
    private func sort(in session: inout Session) {
        let origin = session.here?.coordinate ?? session.selectedPlace?.coordinate
        let next: Sort =
            switch session.criteria.sort {
            case .featured: .name
            case .name: .age
            case .age, .newest: origin == nil ? .featured : .distance
            case .distance: .featured
            }
        session.narrow(selecting: next == .distance ? .best : .sameIfChosen) { $0.sort(by: next, from: origin) }
    }

    private func toggleStarred(in session: inout Session) -> [Effect] {
        guard session.criteria.stars == nil else {
            session.narrow(selecting: .same) { $0.stars = nil }
            return []
        }
        let marks = session.marks
        let strays = marks.strayReport.map { $0 + "." }
        guard !marks.stars.isEmpty else {
            return [.say(strays ?? "Nothing here is starred yet. Press * to star a place.")]
        }
        session.narrow(selecting: .same) { $0.stars = marks.stars }
        if let strays { return [.say(strays)] }
        guard session.list.isOnlyPhotos else { return [] }
        return [.say("To take these out: britmap list FOLDER --starred --format paths")]
    }

    /// Streets join the places when they are first searched for.
    private func readStreets(for session: Session) -> [Effect] {
        guard session.setting.searchesStreets, session.list.open.streetRows == nil else { return [] }
        return [
            .work { [streets = session.setting.streets, places = session.list.places] in
                [.send(Command.addStreets(PlaceBatch(streetsOf: streets.network, beside: places)))]
            }
        ]
    }
}

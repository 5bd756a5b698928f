import BritMapModel

/// The keys for the selected place, in the views that show one.
struct PlaceKeys: KeyOwner {
    enum Command {
        case open, stand, reload
        /// From a click.
        case select(place: Int)
    }

    /// Where `@` stands.
    let spot: Subject?
    /// False where Enter has a bare spot to act on.
    let hasPlace: Bool
    let isOffered: Bool

    static let keys: Keys = Keys(
        title: "Everywhere",
        bindings: [
            Binding("Enter", "Open the picture", [.enter: .open]).offered(as: "view") { keys, session in
                keys.isOffered && session.reading.link == nil && keys.hasPlace
            },
            Binding("@", "Stand here, or stop standing", ["@": .stand]).offered(as: "stand") { keys, _ in
                keys.isOffered
            },
            Binding("r", "Retry or reload the picture", ["r": .reload]),
        ])

    func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .open: return session.openViewer()
        case .stand: return stand(in: &session)
        case .select(let place):
            session.select(place: place)
            return []
        case .reload:
            guard let place = session.selectedPlace else { return [] }
            return [
                .usePictures { pictures in
                    pictures.places.reload(place)
                    return []
                }
            ]
        }
    }

    /// Standing on the same spot again forgets it.
    private func stand(in session: inout Session) -> [Effect] {
        guard let spot = spot?.stop else { return [] }
        guard spot.coordinate != session.here?.coordinate else {
            session.here = nil
            session.narrow(selecting: .sameIfChosen, isRequest: false) { $0.sort(by: .featured) }
            return [.say("You are not standing anywhere.")]
        }
        session.here = spot
        session.narrow(selecting: .best, isRequest: false) { $0.sort(by: .distance, from: spot.coordinate) }
        return [.say("You are at \(spot.name). The nearest places come first.")]
    }
}

/// What a key such as `*` or `w` acts on: an open place, a stop, a street or a bare position.
struct Subject: Sendable {
    let place: Place
    /// Where it is among the open places, if it is one of them.
    var index: Int?

    /// Nil if it has no position.
    var stop: Walk.Stop? {
        guard index == nil else { return Walk.Stop(place, at: index) }
        return place.coordinate.map { Walk.Stop(name: place.name, coordinate: $0) }
    }
}

extension Subject {
    init(name: String, coordinate: Coordinate, index: Int? = nil) {
        self.init(place: Place(id: "", name: name, coordinate: coordinate), index: index)
    }
}

extension Session {
    var selectedSubject: Subject? {
        selected.map { Subject(place: list.places[$0], index: list.open.isListed($0) ? $0 : nil) }
    }

    /// The groups of keys that work wherever the selected place is shown. The viewer has no room to offer them.
    func placeKeys(for subject: Subject?, standingAt spot: Subject? = nil, areOffered: Bool = true) -> [any KeyOwner] {
        [
            MovingKeys(), NarrowingKeys(isOffered: areOffered),
            PlaceKeys(spot: spot ?? subject, hasPlace: subject?.place.id != "", isOffered: areOffered),
            MarkKeys(subject: subject, isOffered: areOffered),
            WalkKeys(subject: subject, start: subject, isOffered: areOffered),
            PinKeys(subject: subject, spot: spot ?? subject), YearKeys(), PhotoKeys(), ViewKeys(), ShellKeys(),
        ]
    }
}

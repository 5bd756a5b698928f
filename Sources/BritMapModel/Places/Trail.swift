/// A ready-made walk between the places of a collection.
public struct Trail: Hashable, Sendable, Identifiable {
    /// A place on a trail.
    public struct Stop: Hashable, Sendable {
        /// The place's id.
        public var place: String
        /// What to look for there.
        public var text: String?
        /// How long to stay, in place of the place's own figure.
        package var minutes: Int?
        package var fixedTime: ClockTime?

        /// Makes a stop.
        public init(place: String, text: String? = nil) {
            self.place = place
            self.text = text
        }
    }

    /// A short name for the command line.
    public var id: String
    /// What the trail is called.
    public var name: String
    /// What to read before setting out.
    public var introduction: String?
    /// Its stops, in order.
    public var stops: [Stop]
    /// Whether it comes back to its first stop.
    public var isRound: Bool = false
    /// Whether it keeps to the walks along city walls, which other routes keep off.
    public var followsWalls: Bool {
        get { walker.prefersWalls }
        set { walker.prefersWalls = newValue }
    }
    package var walker: Walker = Walker()
    package var start: ClockTime?
    /// Whether it is an exported walk, which is what its file is opened for.
    package var isExportedWalk: Bool = false

    /// Makes a trail; set the other properties afterwards.
    public init(id: String, name: String, stops: [Stop]) {
        self.id = id
        self.name = name
        self.stops = stops
    }
}

extension [Trail] {
    /// The trails whose stops are all among `places`, so that a selection of places is a whole collection too.
    package func whole(among places: [Place]) -> [Trail] {
        guard !isEmpty else { return [] }
        let ids = Set(places.map(\.id))
        return filter { $0.stops.allSatisfy { ids.contains($0.place) } }
    }
}

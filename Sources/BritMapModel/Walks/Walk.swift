/// A walk as its author chose it: where to stop, in what order. An `Itinerary` adds the way between the stops.
package struct Walk: Hashable, Sendable, Identifiable {
    /// A stop carries its own name and position, so a kept walk is whole even when its places are not open.
    package struct Stop: Hashable, Sendable, Identifiable {
        /// Stays the same however the stop is changed, so that two running copies can merge their changes.
        package var id: String = Walk.newID()
        /// Where its place is among those that are open. Nil if it is not, and for a street or a bare position.
        package var place: Int?
        /// What its place is known by from one run to the next. It is added when the walk is saved.
        package var evidence: Evidence?
        package var name: String
        package var coordinate: Coordinate
        /// The time to be spent there.
        package var minutes: Int = 0
        /// When one has to be there, as for a table or a tour.
        package var fixedTime: ClockTime?
        /// What a trail says about it.
        package var text: String?

        package init(name: String, coordinate: Coordinate) {
            self.name = name
            self.coordinate = coordinate
        }

        /// `index` is where the place is among those that are open. Nil for a place that has no position.
        package init?(_ place: Place, at index: Int?) {
            guard let coordinate = place.coordinate else { return nil }
            self.init(name: place.name, coordinate: coordinate)
            self.place = index
            minutes = place.visit?.minutes ?? Walk.glance
        }

        /// The same spot, as one to set off from rather than to visit.
        package var asStart: Stop {
            var start = self
            start.id = Walk.newID()
            start.minutes = 0
            return start
        }

        /// Whether the two are at one place, whatever their ids and times.
        package func isSame(as other: Stop) -> Bool {
            place == other.place && (place != nil || coordinate == other.coordinate)
        }
    }

    package static let mostStops: Int = 200
    /// The minutes allowed for a look at a place that does not say how long it takes.
    package static let glance: Int = 5
    /// No stop and no proposed walk lasts longer than a day.
    package static let mostMinutes: Int = 24 * 60
    /// A place this many metres from every stop is in another town.
    package static let townMetres: Double = 50_000

    package var id: String = Walk.newID()
    package var title: String?
    package var introduction: String?
    package var stops: [Stop]
    /// Whether it comes back to the first stop.
    package var isRound: Bool = false
    package var walker: Walker = Walker()
    /// When it sets off.
    package var start: ClockTime?

    package init(stops: [Stop] = []) { self.stops = stops }

    package static func newID() -> String { String(UInt64.random(in: 0...UInt64.max), radix: 36) }

    /// A walk for each trail, through those of its stops that are among `places` and have a position.
    package static func following(_ trails: [Trail], among places: [Place]) -> [Walk] {
        guard !trails.isEmpty else { return [] }
        let wanted = Set(trails.flatMap(\.stops).map(\.place))
        var indices: [String: Int] = [:]
        for index in places.indices where wanted.contains(places[index].id) { indices[places[index].id] = index }
        return trails.map { trail in
            var walk = Walk()
            walk.stops = trail.stops.prefix(mostStops).compactMap { entry in
                guard let index = indices[entry.place], var stop = Stop(places[index], at: index) else { return nil }
                stop.text = entry.text
                stop.minutes = entry.minutes ?? stop.minutes
                stop.fixedTime = entry.fixedTime
                return stop
            }
            walk.title = trail.name
            walk.introduction = trail.introduction
            walk.isRound = trail.isRound
            walk.walker = trail.walker
            walk.start = trail.start
            return walk
        }
    }

    /// Whether it holds nothing that anyone would miss.
    package var isBlank: Bool { stops.isEmpty && title == nil }

    /// The stops at the two ends of each leg.
    package var legs: [(from: Int, to: Int)] {
        guard stops.count > 1 else { return [] }
        return stops.indices.dropLast(isRound ? 0 : 1).map { ($0, ($0 + 1) % stops.count) }
    }

    /// Its title, or else where it goes.
    package var name: String {
        if let title { return title }
        guard let first = stops.first, let last = stops.last else { return "Your walk" }
        if isRound || stops.count == 1 { return "A walk from \(first.name)" }
        return "\(first.name) to \(last.name)"
    }

    package func name(ofLeg index: Int) -> String { "\(stops[legs[index].from].name) to \(stops[legs[index].to].name)" }

    /// OpenStreetMap's directions on foot between a leg's ends, for a phone.
    package func link(ofLeg index: Int) -> String {
        let ends = [legs[index].from, legs[index].to].map { stop in
            let position = stops[stop].coordinate
            return "\(position.latitude.fixed(5)),\(position.longitude.fixed(5))"
        }
        return "https://www.openstreetmap.org/directions?engine=fossgis_osrm_foot&route=\(ends[0]);\(ends[1])"
    }

    /// Whether some stop is in the same town as `position`.
    package func isNear(_ position: Coordinate) -> Bool {
        stops.contains { $0.coordinate.distance(to: position) <= Self.townMetres }
    }

    /// The same walk as a new one, which nothing done to this one will change.
    package var copy: Walk {
        var copy = self
        copy.id = Self.newID()
        return copy
    }

    /// Has the walk set off from `start`, unless it does already.
    package mutating func begin(at start: Stop) {
        guard stops.first?.coordinate != start.coordinate else { return }
        stops.insert(start, at: 0)
    }

    /// How long it takes, with its stops.
    package func minutes(on network: StreetNetwork) -> Int {
        let walking = legs.map { from, to in
            network.route(from: stops[from].coordinate, to: stops[to].coordinate, for: walker).walk.minutes
        }
        return (walking + stops.map(\.minutes)).reduce(0, +)
    }

    /// The same stops in the order that is shortest on foot, with the first still first. No stop is moved past one
    /// that has a fixed time, which could leave the morning's visits until after dinner.
    package func inBestOrder(on network: StreetNetwork) -> Walk {
        guard !stops.isEmpty else { return self }
        let fixed = stops.indices.filter { stops[$0].fixedTime != nil }
        let distances = network.walks(between: stops.map(\.coordinate), for: walker)
        let order = StopOrder(metres: distances.map { $0.map(\.metres) }, isRound: isRound).best(keeping: fixed)
        var walk = self
        walk.stops = order.map { stops[$0] }
        return walk
    }
}

/// A walk worked out in full: the way between its stops, the directions, and what there is to read.
package struct Itinerary: Sendable {
    package struct Leg: Sendable {
        /// Indices among the plan's stops.
        package let from: Int
        package let to: Int
        package let route: Route
        package var directions: [Direction]
        /// Whether the walk is meant to be step-free, and this leg cannot be.
        package let hasUnwantedSteps: Bool
    }

    /// A secret within this many metres of the route is pointed out.
    private static let sight: Double = 30

    static let streetsCredit: String = "© OpenStreetMap contributors"
    static let streetsLicence: String = "https://www.openstreetmap.org/copyright"

    package let plan: Walk
    /// The place at each stop, if it is among those that are open.
    package let places: [Place?]
    package private(set) var legs: [Leg]
    package let timetable: Timetable?
    private let notes: [Int: String]

    /// `notes` are the user's own, by the index of their place. Whatever is given here goes into an export.
    package init(_ plan: Walk, among all: [Place], notes: [Int: String] = [:], on network: StreetNetwork) {
        self.notes = notes
        self.plan = plan
        places = plan.stops.map { stop in stop.place.map { all[$0] } }
        legs = plan.legs.map { from, to in
            let route = network.route(
                from: plan.stops[from].coordinate, to: plan.stops[to].coordinate, for: plan.walker)
            return Leg(
                from: from, to: to, route: route, directions: route.directions(to: plan.stops[to].name),
                hasUnwantedSteps: plan.walker.isStepFree && route.hasSteps)
        }
        timetable = Timetable(plan, legMinutes: legs.map(\.route.walk.minutes))
        let visited = Set(plan.stops.compactMap(\.place))
        pointOut(all.indices.filter { all[$0].isSecret && !visited.contains($0) }.map { all[$0] })
    }

    package var metres: Double { legs.reduce(0) { $0 + $1.route.walk.metres } }
    package var walkingMinutes: Int { legs.reduce(0) { $0 + $1.route.walk.minutes } }
    package var stayMinutes: Int { plan.stops.reduce(0) { $0 + $1.minutes } }
    package var minutes: Int { walkingMinutes + stayMinutes }
    /// Whether streets were found for every leg.
    package var isOnFoot: Bool { legs.allSatisfy(\.route.walk.isOnFoot) }

    /// Whose streets the route follows, which their licence asks every export to say. Nil if it follows none.
    package var credit: String? { legs.contains(where: \.route.walk.isOnFoot) ? Self.streetsCredit : nil }

    /// The whole line, from the first stop on.
    package var path: [Coordinate] {
        legs.prefix(1).map { $0.route.path[0] } + legs.flatMap { $0.route.path.dropFirst() }
    }

    /// `3.1 km`, or `3.1 km as the crow flies`.
    package var distance: String {
        let share = legs.contains(where: \.route.walk.isOnFoot) ? " partly" : ""
        guard metres >= WalkingDistance.leastMetres else { return "0 m" }
        return WalkingDistance.distance(metres: metres) + (isOnFoot ? "" : share + " as the crow flies")
    }

    /// `3.1 km · 2 h 10 min`, and `· 10:00–12:10` if it has times.
    package var total: String {
        [distance, WalkingDistance.time(minutes: minutes), timetable?.span].compactMap(\.self).joined(separator: " · ")
    }

    /// `40 min walking, 1 h 30 min at stops`.
    package var timeSpent: String {
        "\(WalkingDistance.time(minutes: walkingMinutes)) walking, \(WalkingDistance.time(minutes: stayMinutes)) at stops"
    }

    /// `3.5 km/h`, and `· step-free` if that was asked for and every leg is known to be.
    package var manner: String {
        let isStepFree = plan.walker.isStepFree && isOnFoot && !legs.contains(where: \.hasUnwantedSteps)
        return plan.walker.paceText + (isStepFree ? " · step-free" : "")
    }

    /// What cannot be as it was asked for.
    package var problems: [String] {
        var problems = legs.filter(\.hasUnwantedSteps).map { "There is no step-free way from \(name(of: $0))." }
        for (stop, arrival) in zip(plan.stops, timetable?.arrivals ?? []) where arrival.isLate {
            problems.append("You would reach \(stop.name) \(arrival.remark ?? "late").")
        }
        return problems
    }

    /// What to know before setting out, the gravest first.
    package var cautions: [String] {
        guard plan.walker.isStepFree else { return problems + legs.compactMap(\.caution).prefix(1) }
        let unknown = isOnFoot ? [] : ["Where no streets are known, nor are their steps."]
        return problems + unknown + ["Kerbs, slopes and cobbles are not known."]
    }

    /// `1 h`, `ticket`, `has steps` and the like.
    package func facts(ofStop index: Int) -> [String] {
        let stay = plan.stops[index].minutes
        guard stay > 0 else { return [] }
        var facts = [WalkingDistance.time(minutes: stay)]
        guard let place = places[index] else { return facts }
        let isHurried = stay <= Walk.glance && place.visit?.minutes ?? 0 >= 3 * Walk.glance
        let isShut = stay <= Walk.glance && plan.walker.isStepFree && place.hasSteps
        if place.visit?.entry == .outside || isHurried || isShut { return facts + ["a look from outside"] }
        if place.visit?.entry == .ticket { facts.append("ticket") }
        if plan.walker.isStepFree, place.hasSteps { facts.append("has steps") }
        return facts
    }

    package func name(of leg: Leg) -> String { plan.name(ofLeg: leg.from) }
    package func note(atStop index: Int) -> String? { plan.stops[index].place.flatMap { notes[$0] } }

    /// What the trail says of a stop, or else the place's summary.
    package func line(atStop index: Int) -> String? { plan.stops[index].text ?? places[index]?.summary }

    /// Each secret is mentioned once, where it is first passed.
    private mutating func pointOut(_ secrets: [Place]) {
        var left = secrets
        for index in legs.indices where legs[index].route.walk.isOnFoot {
            let route = legs[index].route
            var passed: [(along: Double, place: Place)] = []
            left.removeAll { secret in
                guard let position = secret.coordinate,
                    position.distance(to: route.path[0]) <= route.walk.metres + Self.sight
                else { return false }
                let approach = route.path.approach(to: position)
                guard approach.metres <= Self.sight else { return false }
                passed.append((min(approach.along, route.walk.metres), secret))
                return true
            }
            for (along, place) in passed.sorted(by: { $0.along < $1.along }) {
                let step = legs[index].directions.firstIndex { $0.end >= along } ?? 0
                legs[index].directions[step].passes.append(place)
            }
        }
    }
}

extension Itinerary.Leg {
    /// What to know before setting out.
    package var caution: String? {
        if hasUnwantedSteps { return "There is no step-free way. This one has steps." }
        let climbs = route.stretches.contains(where: \.way.isWall)
        return climbs ? "The walls close at dusk, and when it is icy. They have steps and unguarded drops." : nil
    }
}

// Several walks may go into one file.
extension [Itinerary] {
    /// `Saturday · Sunday`.
    package var name: String { map(\.plan.name).joined(separator: " · ") }
    package var credit: String? { lazy.compactMap(\.credit).first }
}

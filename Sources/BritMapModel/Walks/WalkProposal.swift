import Glibc
import SystemRuntime

/// "I have 90 minutes": the best walk that fits, from among the places that pass the search and the filter.
package struct WalkProposal: Hashable, Sendable {
    private struct Candidate {
        var stop: Walk.Stop
        var worth: Double
        /// Minutes from the start, at the very least.
        var distance: Double

        /// Its worth for each minute that it is likely to cost.
        var promise: Double { worth / (10 + distance + Double(stop.minutes)) }
    }

    /// Only this many of the likeliest places are weighed against each other, which bounds the work.
    private static let mostCandidates: Int = 60
    private static let mostStops: Int = 30

    package let start: Walk.Stop
    package let minutes: Int
    package let isRound: Bool
    package let walker: Walker
    /// The places that other walks have already, which it takes only for want of anything else.
    package var seen: Set<Int> = []

    package init(start: Walk.Stop, minutes: Int, isRound: Bool, walker: Walker = Walker()) {
        self.start = start
        self.minutes = minutes
        self.isRound = isRound
        var onStreets = walker
        onStreets.prefersWalls = false
        self.walker = onStreets
    }

    package static let timeForms: String = "a time of up to a day, such as 90, 2h or 1h30"

    /// Reads `90`, `90 min`, `2 hours`, `1.5h`, `1h30` or `1:30`.
    package static func minutes(in text: String) -> Int? {
        let words = text.lowercased().filter { $0 != " " }
        let parts = words.split { !$0.isNumber && $0 != "." }
        let numbers = parts.compactMap { Double(decimal: String($0)) }
        let units = words.split { $0.isNumber || $0 == "." }
        let hasHours = ["h", "hr", "hrs", "hour", "hours", ":"].contains(units.first ?? "")
        guard words.first?.isNumber == true, numbers.count == parts.count, numbers.count <= (hasHours ? 2 : 1),
            units.dropFirst(hasHours ? 1 : 0).allSatisfy({ ["m", "min", "mins", "minute", "minutes"].contains($0) })
        else { return nil }
        let total = numbers.dropFirst().reduce(numbers[0] * (hasHours ? 60 : 1), +)
        return (1...Double(Walk.mostMinutes)).contains(total) ? Int(total.rounded()) : nil
    }

    /// Why there is no plan.
    package var refusal: String {
        "no place can be reached and seen in \(WalkingDistance.time(minutes: minutes)) from \(start.name)"
    }

    /// A walk through some of the places at the indices `chosen`. Nil if none can be reached and seen in the time.
    package func plan(among places: [Place], chosen: [Int], stars: Set<Int>, on network: StreetNetwork) -> Walk? {
        let all = chosen.compactMap { candidate(places[$0], at: $0, isStarred: stars.contains($0)) }
        var candidates = Array(all.sorted { $0.promise > $1.promise }.prefix(Self.mostCandidates))
        if walker.isStepFree {
            candidates.removeAll { network.route(from: start.coordinate, to: $0.stop.coordinate, for: walker).hasSteps }
        }
        let stops = [start] + candidates.map(\.stop)
        let walks = network.walks(between: stops.map(\.coordinate), for: walker)
        var choice = StopChoice(
            order: StopOrder(metres: walks.map { $0.map(\.metres) }, isRound: isRound),
            minutes: walks.map { $0.map(\.minutes) }, stays: stops.map(\.minutes),
            worths: [0] + candidates.map(\.worth),
            limit: minutes, mostStops: 5 + minutes / 90)
        var best = choice.best()
        // People prefer a few real visits. Only where every visit is short does it take more to fill the time.
        while best.count == choice.mostStops, best.count <= Self.mostStops, choice.time(of: best) * 10 < minutes * 9 {
            choice.mostStops = min(Self.mostStops + 1, choice.mostStops * 5 / 4)
            best = choice.best()
        }
        guard best.count > 1 else { return nil }
        var plan = Walk(stops: best.map { stops[$0] })
        plan.isRound = isRound
        plan.walker = walker
        return plan
    }

    /// A place appeals more the earlier its collection lists it, and most if it is starred.
    private func candidate(_ place: Place, at index: Int, isStarred: Bool) -> Candidate? {
        guard var stop = Walk.Stop(place, at: index), stop.coordinate != start.coordinate, isStarred || !place.isPin
        else { return nil }
        let distance = start.coordinate.distance(to: stop.coordinate) * 60 / (walker.pace * 1000)
        guard distance * (isRound ? 2 : 1) < Double(minutes) else { return nil }
        var appeal = 1 + 6 * exp(-Double(index) / 10) + (isStarred ? 8 : 0)
        if seen.contains(index) { appeal /= 20 }
        let isShut = walker.isStepFree && place.hasSteps
        if isShut, !isStarred { appeal /= 3 }
        // A visit that cannot be made becomes a look, so that an hour in York still passes the Minster.
        if stop.minutes * 2 > minutes || isShut {
            guard isStarred || place.tags.first != "museum" else { return nil }
            stop.minutes = min(stop.minutes, Walk.glance)
        }
        return Candidate(stop: stop, worth: appeal * (1 + Double(stop.minutes) / 15), distance: distance)
    }
}

/// The line from one position to another.
package struct Route: Sendable {
    /// The part of a route that follows one link.
    package struct Stretch: Sendable {
        package var way: Way
        package var metres: Double
        var vertices: [Coordinate]
        /// At its start. Nil for the first.
        var turning: Turning?
    }

    /// From the first position itself to the second.
    package let path: [Coordinate]
    /// None for a straight line.
    package let stretches: [Stretch]
    /// Metres from the first position to the first stretch.
    let approach: Double
    package let walk: WalkingDistance
    /// Metres from the start to each point of `path`.
    private let along: [Double]

    init(path: [Coordinate], stretches: [Stretch], approach: Double, walk: WalkingDistance) {
        self.path = path
        self.stretches = stretches
        self.approach = approach
        self.walk = walk
        var metres: Double = 0
        along = zip(path.prefix(1) + path, path).map { from, to in
            metres += from.distance(to: to)
            return metres
        }
    }

    package var hasSteps: Bool { stretches.contains { $0.way.kind != .level && $0.metres > 0 } }

    /// The point that is so many metres along the route, or its end if it is shorter than that.
    func point(after metres: Double) -> Coordinate {
        let metres = max(0, metres)
        guard let next = along.firstIndex(where: { $0 > metres }) else { return path[path.count - 1] }
        let share = (metres - along[next - 1]) / (along[next] - along[next - 1])
        return path[next - 1].towards(path[next], share)
    }
}

extension StreetNetwork {
    /// The shortest way on foot, or a straight line where the streets do not reach.
    ///
    /// Where steps are the only way, even a step-free route takes them, since a straight line would hide them.
    package func route(from start: Coordinate, to end: Coordinate, for walker: Walker = Walker()) -> Route {
        func straight(onFoot metres: Double? = nil) -> Route {
            let walk = WalkingDistance(from: start, to: end, onFoot: metres, pace: walker.pace)
            return Route(path: [start, end], stretches: [], approach: 0, walk: walk)
        }
        func withSteps() -> Route {
            guard walker.isStepFree else { return straight() }
            var climber = Walker()
            climber.pace = walker.pace
            return route(from: start, to: end, for: climber)
        }
        guard let first = join(start, for: walker), let last = join(end, for: walker) else { return withSteps() }
        if let metres = shortCut(first, last) { return straight(onFoot: metres) }
        var search = PathSearch(on: self, from: first, for: walker)
        guard let arrival = search.arrival(at: last) else { return withSteps() }
        let stretches = search.stretches(to: last, by: arrival)
        var path = [start]
        for point in [first.point] + stretches.flatMap(\.vertices) + [last.point, end] where point != path.last {
            path.append(point)
        }
        let metres = stretches.reduce(first.approach + last.approach) { $0 + $1.metres }
        return Route(
            path: path, stretches: stretches, approach: first.approach,
            walk: WalkingDistance(from: start, to: end, onFoot: metres, pace: walker.pace)
        )
    }

    /// The metres on foot to each of `ends`, in one search; nil for those that the streets do not lead to.
    package func metres(from start: Coordinate, to ends: [Coordinate?]) -> [Double?] {
        guard let first = join(start) else { return ends.map { _ in nil } }
        let joins = ends.lazy.map { end in end.flatMap { self.join($0) } }
        return costs(from: first, to: joins, for: Walker())
    }

    /// The walk between every two positions. Along the walls, its length is the cost by which such routes are chosen.
    package func walks(between positions: [Coordinate], for walker: Walker = Walker()) -> [[WalkingDistance]] {
        let joins = positions.map { join($0, for: walker) }
        var found: [[Double?]] = []
        for (index, first) in joins.enumerated() {
            // A walk is as long in either direction, so each search looks only for the positions after its own.
            let later = Array(joins[index...])
            let onwards = first.map { costs(from: $0, to: later, for: walker) } ?? later.map { _ in nil }
            found.append(found.map { $0[index] } + onwards)
        }
        return zip(positions, found).map { start, row in
            zip(positions, row).map { WalkingDistance(from: start, to: $0, onFoot: $1, pace: walker.pace) }
        }
    }

    private func costs(from first: Join, to ends: some Sequence<Join?>, for walker: Walker) -> [Double?] {
        var search = PathSearch(on: self, from: first, for: walker)
        return ends.map { last in
            guard let last else { return nil }
            return shortCut(first, last)
                ?? search.arrival(at: last).map { first.approach + $0.cost + last.approach }
        }
    }

    /// Two places in one building or garden are nearer to each other than to the street, and need not go out to it.
    private func shortCut(_ first: Join, _ last: Join) -> Double? {
        let metres = first.place.distance(to: last.place)
        guard metres <= max(first.approach, last.approach) else { return nil }
        return barriers?.lie(between: first.place, and: last.place) == true ? nil : metres
    }
}

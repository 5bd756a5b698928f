import Glibc

/// One instruction of a leg, and what is passed while following it.
package struct Direction: Sendable {
    /// `Left along Stonegate, 180 m`.
    package var text: String
    /// Metres from the start of the leg to the end of this instruction.
    var end: Double
    package var passes: [Place] = []
}

extension Route {
    /// Stretches that one instruction covers.
    private struct Run {
        /// `along Stonegate`, `by the steps`.
        var phrase: String
        var way: Way
        /// At its start, if a walker must be told which way to go there.
        var turning: Turning?
        var start: Double
        var end: Double

        var metres: Double { end - start }

        /// A crossing, or the like, which needs no instruction of its own.
        var isScrap: Bool {
            guard turning == nil, !way.isSteps else { return false }
            return metres < (way.name != nil || way.isWall ? 15 : 25)
        }
    }

    /// A turn is judged over this many metres either side, so that a kink at a kerb does not decide it.
    private static let sight: Double = 15
    /// This near to a place, the way to or from it can be seen.
    private static let doorstep: Double = 8

    /// The way by street names, ending with the arrival at `destination`.
    package func directions(to destination: String) -> [Direction] {
        let arrival = Direction(text: "Arrive at \(destination)", end: .infinity)
        guard walk.metres >= WalkingDistance.leastMetres else { return [arrival] }
        guard !stretches.isEmpty else {
            let manner = walk.isOnFoot ? "" : " as the crow flies"
            return [Direction(text: "Head \(walk.direction)\(manner), \(walk.distance)", end: walk.metres), arrival]
        }
        let runs = merged(runs)
        let steps = runs.enumerated().map { index, run in
            let opening = index == 0 ? heading(of: run) : words(startingOn: run)
            // The first and last instructions take in the few steps between each place and its street.
            let start = index == 0 ? 0 : run.start
            let end = index == runs.count - 1 ? walk.metres : run.end
            return Direction(
                text: "\(opening) \(run.phrase), \(WalkingDistance.distance(metres: max(10, end - start)))", end: end)
        }
        return steps + [arrival]
    }

    private var runs: [Run] {
        var walked = approach
        let last = stretches.reduce(approach) { $0 + $1.metres }
        return stretches.compactMap { stretch in
            defer { walked += stretch.metres }
            var run = Run(phrase: stretch.way.phrase, way: stretch.way, start: walked, end: walked + stretch.metres)
            let isAtADoor = run.end <= approach + Self.doorstep || run.start >= last - Self.doorstep
            if isAtADoor, !run.way.isSteps || run.metres < 1, stretches.count > 1, last - approach > 3 * Self.doorstep {
                return nil
            }
            if stretch.turning?.goesWithoutSaying == false { run.turning = stretch.turning }
            return run
        }
    }

    /// Joins up the runs of one street, and folds scraps into the run before them.
    private func merged(_ runs: [Run]) -> [Run] {
        let streets = joiningSameStreet(runs)
        var kept: [Run] = []
        for (index, run) in streets.enumerated() {
            // A first scrap is the only way to tell how to reach the turning after it.
            let leadsToTurning = kept.isEmpty && streets.dropFirst(index + 1).first?.turning != nil
            if !run.isScrap || leadsToTurning {
                kept.append(run)
            } else if !kept.isEmpty {
                kept[kept.count - 1].end = run.end
            }
        }
        return kept.isEmpty ? Array(streets.sorted { $0.metres > $1.metres }.prefix(1)) : joiningSameStreet(kept)
    }

    /// Where there is no choice, a name is enough to follow a street round a corner. A nameless path has no such thread.
    private func joiningSameStreet(_ runs: [Run]) -> [Run] {
        var joined: [Run] = []
        for run in runs {
            let isNamed = run.way.name != nil || run.way.isWall
            if joined.last?.phrase == run.phrase, run.turning == nil, isNamed || abs(turn(at: run.start)) < 50 {
                joined[joined.count - 1].end = run.end
            } else {
                joined.append(run)
            }
        }
        return joined
    }

    private func heading(of run: Run) -> String {
        "Head "
            + WalkingDistance.direction(bearing: bearing(from: run.start, to: min(run.end, run.start + 3 * Self.sight)))
    }

    /// Degrees to the right, from -180 to 180.
    private func turn(at metres: Double) -> Double {
        let before = bearing(from: max(approach, metres - Self.sight), to: metres)
        return remainder(bearing(from: metres, to: metres + Self.sight) - before, 360)
    }

    private func bearing(from start: Double, to end: Double) -> Double {
        point(after: start).bearing(to: point(after: end))
    }

    private func words(startingOn run: Run) -> String {
        guard let turning = run.turning else { return Self.words(forTurn: turn(at: run.start)) }
        let degrees = turning.taken.degrees
        // Another way of the same description, in much the same direction, has to be told apart.
        let alike = turning.others.filter { $0.way.phrase == run.phrase }.map(\.degrees)
        guard let other = alike.min(by: { abs($0 - degrees) < abs($1 - degrees) }), abs(other - degrees) < 60 else {
            return Self.words(forTurn: degrees)
        }
        if max(abs(degrees), abs(other)) < 75 { return degrees < other ? "Keep left" : "Keep right" }
        guard abs(degrees) >= 25 else { return "Straight on" }
        let side = degrees < 0 ? "left" : "right"
        let isGentler = abs(degrees) < abs(other)
        let isNearerSquare = abs(abs(degrees) - 90) < abs(abs(other) - 90)
        if isNearerSquare { return degrees < 0 ? "Left" : "Right" }
        return (isGentler ? "Bear " : "Sharp ") + side
    }

    private static func words(forTurn degrees: Double) -> String {
        let side = degrees < 0 ? "left" : "right"
        return switch abs(degrees) {
        case ..<25: "Straight on"
        case ..<50: "Bear " + side
        case ..<135: degrees < 0 ? "Left" : "Right"
        default: "Sharp " + side
        }
    }
}

extension Way {
    /// How one is told to follow it.
    var phrase: String {
        if isSteps { return "by the steps" }
        if isWall { return "along the city walls" }
        if let name { return isBridge && name.hasSuffix("Bridge") ? "over \(name)" : "along \(name)" }
        if isBridge { return "over the bridge" }
        return switch highway {
        case "footway", "path", "cycleway", "bridleway", "pedestrian", "track": "along the path"
        case "service": "along the lane"
        default: "along the road"
        }
    }
}

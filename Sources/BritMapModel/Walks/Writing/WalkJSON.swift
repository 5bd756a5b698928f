/// Writes a walk as `britmap walk --format json` promises it, and as GeoJSON.
package enum WalkJSON {
    typealias Members = JSONWriter.Members

    /// One walk is an object, and several are an array of them.
    package static func plain(_ walks: [Itinerary]) -> String {
        walks.count == 1 ? object(of: walks[0]) + "\n" : array(of: walks)
    }

    package static func array(of walks: [Itinerary]) -> String { list(walks.map(object)) + "\n" }

    /// For each walk a point for each stop, and then a line for each leg.
    package static func features(_ walks: [Itinerary]) -> String {
        let about: Members = [
            ("name", JSONWriter.string(walks.name)), ("attribution", walks.credit.map(JSONWriter.string)),
        ]
        let opening = [("type", "\"FeatureCollection\"")] + (walks.count == 1 ? members(of: walks[0]) : about)
        let all = walks.flatMap { walk in
            features(of: walk, adding: walks.count == 1 ? [] : [("walk", JSONWriter.string(walk.plan.name))])
        }
        return JSONWriter.object(opening + [(WalkPlans.name, WalkPlans.json(walks)), ("features", list(all))]) + "\n"
    }

    /// The totals of each trail.
    package static func trails(_ walks: [(id: String, walk: Itinerary)]) -> String {
        list(walks.map { JSONWriter.object([("id", JSONWriter.string($0.id))] + members(of: $0.walk)) }) + "\n"
    }

    private static func object(of walk: Itinerary) -> String {
        let stops = walk.plan.stops.enumerated().map { index, stop in
            let position: Members = [
                ("latitude", stop.coordinate.latitude.decimal), ("longitude", stop.coordinate.longitude.decimal),
            ]
            return JSONWriter.object(members(ofStop: index, in: walk) + position)
        }
        let legs = walk.legs.map { JSONWriter.object(members(of: $0) + [("path", line($0.route.path))]) }
        return JSONWriter.object(members(of: walk) + [("stops", list(stops)), ("legs", list(legs))])
    }

    private static func features(of walk: Itinerary, adding extra: Members) -> [String] {
        let stops = walk.plan.stops.enumerated().map { index, stop in
            let number: Members = [("stop", "\(index + 1)")]
            return feature("Point", position(stop.coordinate), members(ofStop: index, in: walk) + number + extra)
        }
        let legs = walk.legs.enumerated().map { index, leg in
            let naming: Members = [("name", JSONWriter.string(walk.name(of: leg))), ("leg", "\(index + 1)")]
            return feature("LineString", line(leg.route.path), naming + members(of: leg) + extra)
        }
        return stops + legs
    }

    static func members(of plan: Walk) -> Members {
        [
            ("name", JSONWriter.string(plan.name)), ("introduction", plan.introduction.map(JSONWriter.string)),
            ("round", "\(plan.isRound)"),
        ] + JSONWriter.members(of: plan.walker, start: plan.start)
    }

    private static func members(of walk: Itinerary) -> Members {
        members(of: walk.plan) + [
            ("metres", "\(walk.legs.reduce(0) { $0 + Int($1.route.walk.metres.rounded()) })"),
            ("minutes", "\(walk.minutes)"), ("walkingMinutes", "\(walk.walkingMinutes)"),
            ("cautions", JSONWriter.list(walk.cautions)), ("asTheCrowFlies", "\(!walk.isOnFoot)"),
            ("attribution", walk.credit.map(JSONWriter.string)),
        ]
    }

    private static func members(ofStop index: Int, in walk: Itinerary) -> Members {
        let stop = walk.plan.stops[index]
        let place = walk.places[index]
        return [
            ("name", JSONWriter.string(stop.name)), ("id", place.map { JSONWriter.string($0.id) }),
            ("kind", place?.kind.map(JSONWriter.string)), ("minutes", "\(stop.minutes)"),
            ("arrive", (walk.timetable?.arrivals[index].time).map(JSONWriter.string)),
            ("at", stop.fixedTime.map(JSONWriter.string)),
            ("summary", place?.summary.map(JSONWriter.string)), ("text", stop.text.map(JSONWriter.string)),
            ("note", walk.note(atStop: index).map(JSONWriter.string)),
        ]
    }

    private static func members(of leg: Itinerary.Leg) -> Members {
        let walk = leg.route.walk
        return [
            ("metres", "\(Int(walk.metres.rounded()))"), ("minutes", "\(walk.minutes)"),
            ("asTheCrowFlies", "\(!walk.isOnFoot)"), ("hasSteps", "\(leg.route.hasSteps)"),
            ("steps", JSONWriter.list(leg.directions.map(\.text))),
            ("passes", JSONWriter.list(leg.directions.flatMap(\.passes).map(\.name))),
        ]
    }

    private static func feature(_ type: String, _ coordinates: String, _ properties: Members) -> String {
        JSONWriter.object([
            ("type", "\"Feature\""), ("properties", JSONWriter.object(properties)),
            ("geometry", JSONWriter.object([("type", JSONWriter.string(type)), ("coordinates", coordinates)])),
        ])
    }

    private static func list(_ items: [String]) -> String {
        "[" + items.map { "\n  " + $0 }.joined(separator: ",") + "\n]"
    }

    private static func line(_ path: [Coordinate]) -> String {
        "[" + path.map { position($0.rounded) }.joined(separator: ", ") + "]"
    }

    private static func position(_ point: Coordinate) -> String {
        "[\(point.longitude.decimal), \(point.latitude.decimal)]"
    }
}

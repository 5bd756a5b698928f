import SystemRuntime

/// Gathers a file's trails. Their stops are checked once all the places have their ids.
struct TrailReader {
    private var unchecked: [(trail: Trail, line: Int)] = []

    mutating func add(_ json: JSONValue, line: Int, log: inout ReadingLog) {
        func text(_ value: JSONValue?) -> String? { value?.text?.printable.nonEmpty }
        guard let name = text(json["name"]) ?? text(json["id"]), let list = json["stops"], list.kind == .array else {
            return log.warn("a trail needs a \"name\" and a list of \"stops\", so this one was left out", line: line)
        }
        let stops = list.elements.map { stop in
            var entry = Trail.Stop(place: text(stop["place"] ?? stop) ?? "", text: text(stop["text"]))
            (entry.minutes, entry.fixedTime) = Self.times(ofStop: stop, line: line, log: &log)
            return entry
        }
        var trail = Trail(id: text(json["id"]) ?? Identifiers.slug(name), name: name, stops: stops)
        trail.introduction = text(json["introduction"])
        trail.isRound = json["round"]?.text == "true"
        (trail.walker, trail.start) = Self.settings(of: json, line: line, log: &log)
        unchecked.append((trail, line))
    }

    static func settings(of json: JSONValue, line: Int?, log: inout ReadingLog) -> (walker: Walker, start: ClockTime?) {
        var walker = Walker()
        walker.prefersWalls = json["walls"]?.text == "true"
        walker.isStepFree = json["stepFree"]?.text == "true"
        walker.pace = value("pace", of: json, Walker.paceForms, Walker.pace, line, &log) ?? walker.pace
        return (walker, value("start", of: json, ClockTime.forms, ClockTime.init, line, &log))
    }

    static func times(ofStop json: JSONValue, line: Int?, log: inout ReadingLog) -> (minutes: Int?, fixed: ClockTime?) {
        let minutes = value(
            "minutes", of: json, "a number from 0 to \(Walk.mostMinutes)", VisitReader.minutes, line, &log)
        return (minutes, value("at", of: json, ClockTime.forms, ClockTime.init, line, &log))
    }

    private static func value<Value>(
        _ key: String, of json: JSONValue, _ forms: String, _ parse: (String) -> Value?, _ line: Int?,
        _ log: inout ReadingLog
    ) -> Value? {
        guard let text = json[key]?.flattened else { return nil }
        if let value = parse(text) { return value }
        log.warn("\(text.quoted) was left out: \(key.quoted) must be \(forms)", line: line)
        return nil
    }

    /// The trails, without the stops that are at none of `places`.
    func trails(among places: [Place], log: inout ReadingLog) -> [Trail] {
        guard !unchecked.isEmpty else { return [] }
        let ids = Set(places.map(\.id))
        var checked: [Trail] = []
        for (original, line) in unchecked {
            var trail = original
            for stop in trail.stops where !ids.contains(stop.place) {
                log.warn("trail \(trail.name.quoted) stops at \(stop.place.quoted), which is no place's id", line: line)
            }
            trail.stops.removeAll { !ids.contains($0.place) }
            if trail.stops.count > Walk.mostStops {
                log.warn("trail \(trail.name.quoted) was cut to the limit of \(Walk.mostStops) stops", line: line)
                trail.stops.removeSubrange(Walk.mostStops...)
            }
            if !trail.stops.isEmpty { checked.append(trail) }
        }
        return checked
    }
}

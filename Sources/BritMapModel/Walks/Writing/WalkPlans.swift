import SystemRuntime

/// The plans that every export carries, so that it opens again as a walk and not as loose places and a line.
///
/// They are the walks of `--format json` without their legs, which is how that format reads back too.
enum WalkPlans {
    /// What they are called in each format. It ends in their version.
    static let name: String = "britmap-walks-1"

    /// A waypoint this near to a stop, and of its name, is that stop.
    private static let sameMetres: Double = 1

    static func json(_ walks: [Itinerary]) -> String {
        let objects = walks.map { walk in
            let stops = walk.plan.stops.map { stop in
                JSONWriter.object([
                    ("name", JSONWriter.string(stop.name)), ("latitude", stop.coordinate.latitude.decimal),
                    ("longitude", stop.coordinate.longitude.decimal), ("minutes", "\(stop.minutes)"),
                    ("at", stop.fixedTime.map(JSONWriter.string)), ("text", stop.text.map(JSONWriter.string)),
                ])
            }
            return JSONWriter.object(
                WalkJSON.members(of: walk.plan) + [("stops", "[\(stops.joined(separator: ", "))]")])
        }
        return "[\(objects.joined(separator: ", "))]"
    }

    // MARK: Reading

    /// Whether some JSON is what `--format json` printed.
    static func isExport(_ root: JSONValue) -> Bool {
        let walk = root.kind == .array ? root.elements.first { _ in true } : root
        return walk?["stops"]?.kind == .array && walk?["legs"]?.kind == .array
    }

    /// The plans in the head of an exported page.
    static func text(inPage page: [UInt8]) -> String? {
        guard let opening = page.prefix(1024).firstRange(of: Array(pageOpening.utf8)) else { return nil }
        let escaped = page[opening.upperBound...].prefix { $0 != .quotationMark }
        return HTMLText.lines(String(decoding: escaped, as: UTF8.self))
    }

    static let pageOpening: String = "<meta name=\"\(name)\" content=\""

    static func read(_ json: JSONValue, line: Int?, log: inout ReadingLog) -> [Walk] {
        (json.kind == .array ? Array(json.elements) : [json]).compactMap { object in
            var walk = Walk()
            walk.title = object["name"]?.text?.printable.nonEmpty
            walk.introduction = object["introduction"]?.text?.printable.nonEmpty
            walk.isRound = object["round"]?.text == "true"
            (walk.walker, walk.start) = TrailReader.settings(of: object, line: line, log: &log)
            let stops = object["stops"].map { Array($0.elements.prefix(Walk.mostStops + 1)) } ?? []
            if stops.count > Walk.mostStops {
                log.warn("\(walk.name.quoted) was cut to the limit of \(Walk.mostStops) stops", line: line)
            }
            walk.stops = stops.prefix(Walk.mostStops).compactMap { stop($0, line: line, log: &log) }
            return walk.stops.isEmpty ? nil : walk
        }
    }

    private static func stop(_ json: JSONValue, line: Int?, log: inout ReadingLog) -> Walk.Stop? {
        guard let name = json["name"]?.text?.printable.nonEmpty, let latitude = json["latitude"]?.number,
            let longitude = json["longitude"]?.number, abs(latitude) <= 90, abs(longitude) <= 180
        else {
            log.warn("a stop with no name or no usable position was left out", line: line)
            return nil
        }
        var stop = Walk.Stop(name: name, coordinate: Coordinate(latitude: latitude, longitude: longitude))
        let times = TrailReader.times(ofStop: json, line: line, log: &log)
        stop.minutes = times.minutes ?? Walk.glance
        stop.fixedTime = times.fixed
        stop.text = json["text"]?.text?.printable.nonEmpty
        return stop
    }

    /// The index of each stop's place. A stop that the file has no place for, as in a page, is given one.
    static func placeStops(of walks: [Walk], among places: inout [Place]) -> [[Int]] {
        guard !walks.isEmpty else { return [] }
        var named = Dictionary(grouping: places.indices) { places[$0].name }
        return walks.map { walk in
            walk.stops.map { stop in
                let known = named[stop.name]?.first { index in
                    places[index].coordinate.map { $0.distance(to: stop.coordinate) <= sameMetres } == true
                }
                if let known { return known }
                named[stop.name, default: []].append(places.count)
                places.append(Place(id: "", name: stop.name, coordinate: stop.coordinate))
                return places.count - 1
            }
        }
    }
}

extension Trail {
    /// `ids` are those of the places at its stops.
    init(exported walk: Walk, at ids: [String]) {
        let stops = zip(walk.stops, ids).map { stop, id in
            var entry = Stop(place: id, text: stop.text)
            entry.minutes = stop.minutes
            entry.fixedTime = stop.fixedTime
            return entry
        }
        self.init(id: Identifiers.slug(walk.name), name: walk.name, stops: stops)
        introduction = walk.introduction
        isRound = walk.isRound
        walker = walk.walker
        start = walk.start
        isExportedWalk = true
    }
}

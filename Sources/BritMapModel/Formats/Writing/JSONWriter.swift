import SystemRuntime

/// Writes the places format and GeoJSON, a place to a line, so that `grep` and `diff` work on them.
enum JSONWriter {
    /// An object's keys, each with its value as JSON. Those with no value are left out.
    typealias Members = [(key: String, json: String?)]

    /// The property that marks a GeoJSON feature as a path rather than a place, and holds its id.
    static let pathKey: String = "britmapPath"

    // MARK: Documents

    static func places(_ export: Export) -> String {
        var text = "{\"version\": 1"
        if let title = export.title { text += ", \"title\": \(string(title))" }
        append(
            export.places.lazy.map { object($0, at: $0.writableCoordinate, yearsKey: "years") }, as: "places", to: &text
        )
        if !export.paths.isEmpty { append(export.paths.lazy.map(object(path:)), as: "paths", to: &text) }
        if !export.trails.isEmpty { append(export.trails.lazy.map(object(trail:)), as: "trails", to: &text) }
        text += "}\n"
        return text
    }

    static func features(_ export: Export) -> String {
        var text = "{\"type\": \"FeatureCollection\""
        if let title = export.title { text += ", \"name\": \(string(title))" }
        let features = (0..<export.places.count + export.paths.count).lazy.map { index in
            guard index >= export.places.count else { return feature(place: export.places[index]) }
            return feature(path: export.paths[index - export.places.count])
        }
        append(features, as: "features", to: &text)
        text += "}\n"
        return text
    }

    /// Adds a member that has an item on each line. The items are lazy, so that a large file is in memory only once.
    private static func append(_ items: some Sequence<String>, as key: String, to text: inout String) {
        text += ", \"\(key)\": ["
        var separator = "\n  "
        for item in items {
            text += separator
            text += item
            separator = ",\n  "
        }
        text += "\n]"
    }

    // MARK: Places

    static func list(_ words: [String]) -> String? { array(words.map(string)) }

    static func list(_ events: [Place.Event]) -> String? {
        array(events.map { event in object([("when", string(event.when)), ("text", string(event.text))]) })
    }

    static func list(_ images: [Place.Image]) -> String? {
        array(images.map { image in object(image.fields.map { key, value in (key, string(value)) }) })
    }

    private static func feature(place: Place) -> String {
        var geometry = "null"
        if let point = place.writableCoordinate {
            geometry = "{\"type\": \"Point\", \"coordinates\": [\(point.longitude.decimal), \(point.latitude.decimal)]}"
        }
        return "{\"type\": \"Feature\", \"id\": \(string(place.id)), \"geometry\": \(geometry), "
            + "\"properties\": \(object(place, at: nil, yearsKey: PlaceField.yearsHeading))}"
    }

    private static func object(_ place: Place, at position: Coordinate?, yearsKey: String) -> String {
        object([
            ("id", string(place.id)), ("name", string(place.name)), ("kind", place.kind.map(string)),
            ("tags", list(place.tags)),
            ("latitude", position?.latitude.decimal), ("longitude", position?.longitude.decimal),
            ("address", place.address.map(string)), ("period", place.period.map(string)),
            (yearsKey, place.years.map(string)),
            ("summary", place.summary.map(string)), ("description", place.description.map(paragraphs)),
            ("events", list(place.events)), ("related", list(place.related)),
            ("wikipedia", place.wikipedia.map(string)),
            ("drawing", place.drawing.map(string)), ("images", list(place.images)),
            ("visit", place.visit.map(object(visit:))),
        ])
    }

    private static func object(visit: Place.Visit) -> String {
        let members: Members = Place.Visit.Key.allCases.map { key in
            let text = visit.text(of: key)
            return (key.rawValue, key == .minutes ? text : text.map(string))
        }
        return object(members)
    }

    private static func object(trail: Trail) -> String {
        let stops = trail.stops.map { stop in
            object([
                ("place", string(stop.place)), ("text", stop.text.map(string)), ("minutes", stop.minutes?.description),
                ("at", stop.fixedTime.map(string)),
            ])
        }
        return object(
            [
                ("id", string(trail.id)), ("name", string(trail.name)),
                ("introduction", trail.introduction.map(string)),
                ("round", flag(trail.isRound)),
            ] + members(of: trail.walker, start: trail.start) + [("stops", array(stops))])
    }

    /// Only what is not the usual.
    static func members(of walker: Walker, start: ClockTime?) -> Members {
        [
            ("walls", flag(walker.prefersWalls)), ("stepFree", flag(walker.isStepFree)),
            ("pace", walker.pace == Walker.usualPace ? nil : walker.pace.decimal), ("start", start.map(string)),
        ]
    }

    // MARK: Paths

    /// An item of the places format's `paths`.
    private static func object(path: PathRecord) -> String {
        var members: Members = [("id", string(path.id))]
        members += self.members(of: path)
        members.append(("geometry", geometry(path.geometry)))
        return object(members)
    }

    private static func feature(path: PathRecord) -> String {
        let id: Members = [(pathKey, string(path.id))]
        let properties = object(id + members(of: path))
        return object([("type", "\"Feature\""), ("geometry", geometry(path.geometry)), ("properties", properties)])
    }

    private static func members(of path: PathRecord) -> Members {
        [
            ("name", string(path.name)), ("description", path.description.map(paragraphs)),
            ("activity", path.activity.map(string)), ("route", flag(path.isRoute)),
            ("coordTimes", times(of: path.geometry)),
        ]
    }

    private static func times(of geometry: PlacePath.Geometry) -> String? {
        guard geometry.times != nil else { return nil }
        func time(of point: PlacePath.Point) -> String {
            guard let time = point.time?.iso8601Text else { return "null" }
            return "\"\(time)\""
        }
        let lines = geometry.lines.map { line in brackets(line.map(time(of:))) }
        return lines.count == 1 ? lines[0] : brackets(lines)
    }

    private static func geometry(_ geometry: PlacePath.Geometry) -> String {
        let lines = geometry.lines.map(positions(of:))
        let areas = geometry.areas.map { rings in brackets(rings.map(positions(round:))) }
        let parts = [part("LineString", lines), part("Polygon", areas)].compactMap(\.self)
        if parts.count == 1 { return parts[0] }
        return object([("type", "\"GeometryCollection\""), ("geometries", brackets(parts))])
    }

    private static func part(_ type: String, _ members: [String]) -> String? {
        switch members.count {
        case 0: nil
        case 1: object([("type", string(type)), ("coordinates", members[0])])
        default: object([("type", string("Multi" + type)), ("coordinates", brackets(members))])
        }
    }

    private static func positions(of line: [PlacePath.Point]) -> String {
        let positions = line.map { point in
            let height = point.writableElevation.map { "," + $0 } ?? ""
            return "[\(point.coordinate.longitude.decimal),\(point.coordinate.latitude.decimal)\(height)]"
        }
        return brackets(positions)
    }

    private static func positions(round ring: [Coordinate]) -> String {
        positions(of: ring.map { PlacePath.Point($0) })
    }

    // MARK: Values

    static func object(_ members: Members) -> String {
        let written = members.compactMap { key, json in json.map { "\"\(key)\": \($0)" } }
        return "{\(written.joined(separator: ", "))}"
    }

    /// Text on one line.
    static func string(_ text: String) -> String { quoted(text.printable) }

    static func string(_ time: ClockTime) -> String { quoted(time.description) }

    /// Text that keeps its line breaks.
    private static func paragraphs(_ text: String) -> String { quoted(text.printableLines) }

    static func quoted(_ clean: String) -> String {
        let escaped = clean.escaping { byte in
            switch byte {
            case .quotationMark: "\\\""
            case .backslash: "\\\\"
            case .lineFeed: "\\n"
            default: nil
            }
        }
        return "\"" + escaped + "\""
    }

    /// What is false is left out.
    private static func flag(_ isSet: Bool) -> String? { isSet ? "true" : nil }

    /// What is empty is left out.
    private static func array(_ items: [String]) -> String? {
        items.isEmpty ? nil : "[\(items.joined(separator: ", "))]"
    }

    /// With no spaces, for long lists of numbers.
    private static func brackets(_ items: [String]) -> String { "[\(items.joined(separator: ","))]" }
}

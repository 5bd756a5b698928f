import SystemRuntime

/// Writes GPX 1.1. What GPX has no element for goes in a `britmap` extension, which other programs pass over.
enum GPXWriter {
    static let opening: String = "<gpx version=\"1.1\" creator=\"BritMap\" xmlns=\"http://www.topografix.com/GPX/1/1\">"
    static let namespace: String = "xmlns=\"urn:britmap:places:1\""

    static func document(_ export: Export) -> String {
        var text = Markup.declaration + "\n" + opening + "\n"
        if let title = export.title { text += "  <metadata>\(element("name", title))</metadata>\n" }
        // A waypoint must have a position, so a place without one goes in the file's own extensions.
        var unplaced = ""
        for (index, place) in export.places.enumerated() {
            guard let position = place.writableCoordinate else {
                unplaced += "    <britmap \(namespace) index=\"\(index)\">\(basics(place))\(details(place))</britmap>\n"
                continue
            }
            text += "  <wpt \(attributes(position))>\(elements(ofWaypoint: place))"
            text += "<extensions><britmap \(namespace)>\(details(place))</britmap></extensions></wpt>\n"
        }
        // The schema has routes before tracks.
        for path in export.paths.filter(isPlainRoute) + export.paths.filter({ !isPlainRoute($0) }) {
            text += lines(of: path).joined(separator: "\n") + "\n"
        }
        if !unplaced.isEmpty { text += "  <extensions>\n\(unplaced)  </extensions>\n" }
        text += "</gpx>\n"
        return text
    }

    /// GPX's own elements, in the order that its schema demands.
    private static func elements(ofWaypoint place: Place) -> String {
        let pictures = place.images.compactMap { image -> String? in
            guard case .url(let url) = image.source else { return nil }
            return url.absoluteString
        }
        let lines = WaypointLines(in: place.description?.printableLines, pictures: pictures)
        var text = element("ele", lines.elevation) + element("time", time(of: place))
        text += words(place, description: lines.description)
        for link in lines.links + pictures.map({ WaypointLines.Link(address: $0) }) {
            text += "<link href=\"\(link.address.markupEscaped)\">\(element("text", link.title))</link>"
        }
        return text + element("type", place.kind)
    }

    /// The period, if it is a date and a time as GPX writes them.
    private static func time(of place: Place) -> String? {
        guard let period = place.period, period.utf8.dropFirst(10).first == UInt8(ascii: "T"),
            Moment(iso8601: period) != nil
        else { return nil }
        return period
    }

    private static func basics(_ place: Place) -> String {
        words(place, description: place.description) + element("type", place.kind)
    }

    private static func words(_ place: Place, description: String?) -> String {
        element("name", place.name) + element("cmt", place.summary) + Markup.element("desc", description)
    }

    private static func details(_ place: Place) -> String {
        var text = element("id", place.id)
        for tag in place.tags { text += element("tag", tag) }
        text += element("address", place.address) + element("period", place.period)
        text += element(PlaceField.yearsHeading, place.years)
        for event in place.events {
            text +=
                "<event when=\"\(event.when.printable.markupEscaped)\">\(event.text.printable.markupEscaped)</event>"
        }
        for id in place.related { text += element("related", id) }
        text += element("wikipedia", place.wikipedia) + element("drawing", place.drawing)
        for (key, value) in place.visit?.fields ?? [] { text += element(key, value) }
        for image in place.images {
            text += "<image"
            for (key, value) in image.fields { text += " \(key)=\"\(value.printable.markupEscaped)\"" }
            text += "/>"
        }
        return text
    }

    private static func element(_ name: String, _ text: String?) -> String {
        Markup.element(name, text?.printable)
    }

    static func attributes(_ position: Coordinate) -> String {
        "lat=\"\(position.latitude.decimal)\" lon=\"\(position.longitude.decimal)\""
    }

    /// Whether it can be an `rte`, which is one line and nothing else.
    static func isPlainRoute(_ path: PathRecord) -> Bool {
        path.isRoute && path.geometry.lines.count == 1 && path.geometry.areas.isEmpty
    }

    /// The lines of a `trk` or an `rte`. GPX has no areas, so each ring is a segment that says what it is.
    static func lines(of path: PathRecord) -> [String] {
        let isRoute = isPlainRoute(path)
        var about = Markup.element("name", path.name)
        about += Markup.element("desc", path.description)
        about += Markup.element("type", path.activity)
        if !path.id.isEmpty {
            var details = Markup.element("id", path.id)
            if path.isRoute && !isRoute { details += "<route/>" }
            about += "<extensions><britmap \(namespace)>\(details)</britmap></extensions>"
        }
        if isRoute { return enclosing(points(path.geometry.lines[0], as: "rtept"), in: "  <rte>" + about, "  </rte>") }
        var lines = ["  <trk>" + about]
        for line in path.geometry.lines {
            lines += enclosing(points(line, as: "trkpt"), in: "    <trkseg>", "    </trkseg>")
        }
        for rings in path.geometry.areas {
            for (index, ring) in rings.enumerated() {
                let role = index == 0 ? "outline" : "hole"
                let closing = "    <extensions><britmap \(namespace) ring=\"\(role)\"/></extensions></trkseg>"
                lines += enclosing(points(ring.map { PlacePath.Point($0) }, as: "trkpt"), in: "    <trkseg>", closing)
            }
        }
        return lines + ["  </trk>"]
    }

    private static func points(_ line: [PlacePath.Point], as tag: String) -> [String] {
        line.map { point in
            var children = ""
            if let height = point.writableElevation { children += "<ele>\(height)</ele>" }
            if let time = point.time?.iso8601Text { children += "<time>\(time)</time>" }
            let opening = "      <\(tag) \(attributes(point.coordinate))"
            return children.isEmpty ? opening + "/>" : "\(opening)>\(children)</\(tag)>"
        }
    }

    private static func enclosing(_ lines: [String], in opening: String, _ closing: String) -> [String] {
        [opening] + lines + [closing]
    }
}

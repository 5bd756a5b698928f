/// Writes a walk for map apps and GPS receivers.
package enum WalkXML {
    /// GPX 1.1: a waypoint for each stop, and a track for each walk.
    package static func gpx(_ walks: [Itinerary]) -> String {
        let metadata = [
            Markup.element("name", walks.name), Markup.element("desc", about(walks)),
            walks.credit == nil ? "" : gpxCopyright,
            "<extensions><\(WalkPlans.name) \(GPXWriter.namespace)>\(plans(walks))</\(WalkPlans.name)></extensions>",
        ]
        let opening = [Markup.declaration, GPXWriter.opening, "  <metadata>\(metadata.joined())</metadata>"]
        return (opening + walks.flatMap(waypoints) + walks.flatMap(track) + ["</gpx>\n"]).joined(separator: "\n")
    }

    /// KML 2.2: a placemark for each stop, and one for each walk's line, which has the directions.
    package static func kml(_ walks: [Itinerary]) -> String {
        let opening = [
            Markup.declaration, KMLWriter.opening,
            "  " + Markup.element("name", walks.name) + KMLWriter.description(about(walks)),
            "  <Style id=\"route\"><LineStyle><color>ff2b5ad9</color><width>5</width></LineStyle></Style>",
            "  <ExtendedData><Data name=\"\(WalkPlans.name)\"><value>\(plans(walks))</value></Data></ExtendedData>",
        ]
        return (opening + walks.flatMap(placemarks) + [KMLWriter.closing]).joined(separator: "\n")
    }

    private static let gpxCopyright: String =
        "<copyright author=\"OpenStreetMap contributors\"><license>\(Itinerary.streetsLicence)</license></copyright>"

    private static func plans(_ walks: [Itinerary]) -> String { WalkPlans.json(walks).markupEscaped }

    private static func waypoints(of walk: Itinerary) -> [String] {
        walk.plan.stops.enumerated().map { index, stop in
            let parts = [
                Markup.element("name", stop.name), Markup.element("cmt", "Stop \(index + 1)"),
                Markup.element("desc", about(stop: index, in: walk)), Markup.element("type", walk.places[index]?.kind),
            ]
            return "  <wpt \(GPXWriter.attributes(stop.coordinate))>\(parts.joined())</wpt>"
        }
    }

    private static func track(of walk: Itinerary) -> [String] {
        guard !walk.legs.isEmpty else { return [] }
        var track = PathRecord(id: "", name: walk.plan.name, geometry: PlacePath.Geometry(lines: [points(of: walk)]))
        track.description = walk.total
        track.activity = "walking"
        return GPXWriter.lines(of: track)
    }

    private static func placemarks(of walk: Itinerary) -> [String] {
        var lines = walk.plan.stops.enumerated().map { index, stop in
            let words = Markup.element("name", stop.name) + KMLWriter.description(about(stop: index, in: walk))
            return "  <Placemark>\(words)\(KMLWriter.point(stop.coordinate))</Placemark>"
        }
        guard !walk.legs.isEmpty else { return lines }
        let directions = walk.legs.flatMap { [walk.name(of: $0) + ":"] + $0.directions.map(\.text) }
        let words = Markup.element("name", walk.plan.name) + KMLWriter.description(directions.joined(separator: "\n"))
        lines.append("  <Placemark>" + words)
        lines.append("    <styleUrl>#route</styleUrl>" + KMLWriter.line(points(of: walk)) + "</Placemark>")
        return lines
    }

    private static func points(of walk: Itinerary) -> [PlacePath.Point] {
        walk.path.map { PlacePath.Point($0.rounded) }
    }

    private static func about(_ walks: [Itinerary]) -> String {
        let own = walks.flatMap { walk -> [String?] in [walk.total, walk.plan.introduction] + walk.cautions }
        let lines = own + [walks.credit.map { "Streets " + $0 }]
        return lines.compactMap(\.self).joined(separator: "\n")
    }

    /// A waypoint's `cmt`, which is read as a summary, holds the stop's number. The summary is a line of its `desc`.
    static func restoreSummary(of place: inout Place) {
        guard let number = place.summary?.trimmingPrefix("Stop "), Int(number) != nil else { return }
        var lines = place.description?.split(separator: "\n") ?? []
        let own = lines.firstIndex { !$0.hasPrefix("Arrive at ") && !$0.hasPrefix("Note: ") }
        place.summary = own.map { String(lines.remove(at: $0)) }
        place.description = lines.joined(separator: "\n").nonEmpty
    }

    private static func about(stop index: Int, in walk: Itinerary) -> String? {
        let note = walk.note(atStop: index).map { "Note: " + $0 }
        let arrival = walk.timetable.map { "Arrive at \($0.arrivals[index].time)." }
        let lines = [arrival, walk.line(atStop: index), note].compactMap(\.self)
        return lines.isEmpty ? nil : lines.joined(separator: "\n")
    }
}

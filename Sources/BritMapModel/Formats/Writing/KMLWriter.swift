import SystemRuntime

/// Writes KML 2.2. What KML has no element for goes in `ExtendedData`, which Google's maps show as a table.
enum KMLWriter {
    static let opening: String =
        "<kml xmlns=\"http://www.opengis.net/kml/2.2\" xmlns:gx=\"http://www.google.com/kml/ext/2.2\"><Document>"
    static let closing: String = "</Document></kml>\n"

    static func document(_ export: Export) -> String {
        var lines = [Markup.declaration, opening + Markup.element("name", export.title?.printable)]
        for row in export.rows {
            var parts = row.geometry.map(parts(of:)) ?? []
            if !row.isPathAlone, let position = row.writableCoordinate { parts.insert(point(position), at: 0) }
            let shapes = parts.count > 1 ? "<MultiGeometry>\(parts.joined())</MultiGeometry>" : parts.joined()
            lines.append("  <Placemark>" + words(of: row) + shapes + "</Placemark>")
        }
        return (lines + [closing]).joined(separator: "\n")
    }

    /// Readers of KML show a description as HTML, so text is escaped once for that and again for the XML.
    static func description(_ text: String?) -> String {
        Markup.element("description", text?.printableLines.markupEscaped.escaping { $0 == .lineFeed ? "<br>" : nil })
    }

    static func point(_ position: Coordinate) -> String {
        "<Point><coordinates>\(numbers(PlacePath.Point(position)))</coordinates></Point>"
    }

    /// A line whose every point has a time is a `gx:Track`.
    static func line(_ points: [PlacePath.Point]) -> String {
        let times = points.compactMap(\.time?.iso8601Text).map { "\n    <when>\($0)</when>" }
        guard times.count == points.count else {
            return "<LineString><tessellate>1</tessellate>\(coordinates(points))</LineString>"
        }
        let fixes = points.map { "\n    <gx:coord>\(numbers($0, separator: " "))</gx:coord>" }
        return "<gx:Track>\(times.joined())\(fixes.joined())</gx:Track>"
    }

    private static func parts(of geometry: PlacePath.Geometry) -> [String] {
        geometry.lines.map(line)
            + geometry.areas.map { rings in
                let sides = rings.enumerated().map { index, ring in
                    let side = index == 0 ? "outerBoundaryIs" : "innerBoundaryIs"
                    return
                        "<\(side)><LinearRing>\(coordinates(ring.map { PlacePath.Point($0) }))</LinearRing></\(side)>"
                }
                return "<Polygon>\(sides.joined())</Polygon>"
            }
    }

    private static func coordinates(_ points: [PlacePath.Point]) -> String {
        "<coordinates>" + points.map { "\n    " + numbers($0) }.joined() + "\n  </coordinates>"
    }

    private static func numbers(_ point: PlacePath.Point, separator: String = ",") -> String {
        [point.coordinate.longitude.decimal, point.coordinate.latitude.decimal, point.writableElevation]
            .compactMap(\.self).joined(separator: separator)
    }

    /// In the order that the schema demands.
    private static func words(of place: Place) -> String {
        let own: [(key: String, value: String?)] = [
            ("id", place.id), ("kind", place.kind), ("tags", CSVWriter.list(place.tags)), ("period", place.period),
            ("events", JSONWriter.list(place.events)), ("wikipedia", place.wikipedia), ("drawing", place.drawing),
            ("images", CSVWriter.images(place.images)), (PlaceField.relatedHeading, CSVWriter.list(place.related)),
            (PlaceField.yearsHeading, place.years),
        ]
        let values: [String] = (own + (place.visit?.fields ?? [])).compactMap { key, value in
            guard let text = value?.printable, !text.isEmpty else { return nil }
            return "<Data name=\"\(key)\">\(Markup.element("value", text))</Data>"
        }
        return Markup.element("name", place.name.printable) + Markup.element("address", place.address?.printable)
            + Markup.element("Snippet", place.summary?.printable) + description(place.description)
            + "<ExtendedData>\(values.joined())</ExtendedData>"
    }
}

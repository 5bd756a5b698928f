import BritMapBrowser
import BritMapCollection
import BritMapModel
import BritMapTerminal
import SystemRuntime
import TextColumns

/// `britmap list`: the places as a table, or in a format that reads back.
enum ListCommand {
    /// A place as it is printed.
    private struct Row {
        var place: Place
        /// Where it is among the open places. Nil for a street.
        var index: Int?
        var note: String?
    }

    static func run(_ invocation: Invocation) throws {
        if invocation.has(.skipped) { return try printSkipped(invocation) }
        let wantsPaths = invocation.text(.format) == "paths"
        guard wantsPaths || !invocation.has(.null) else { throw Failure.usage("--null needs --format paths") }
        let services = invocation.has(.town) ? try Services(invocation) : nil
        let opened = try invocation.openAll(services: services)
        var list = PlaceList(opened.open)
        let streets = try invocation.openStreets(for: opened)
        var store = MarksStore(file: invocation.marksFile)
        let marks = try store.load(among: opened.open, isNeeded: invocation.has(.starred) || invocation.has(.notes))
            .marks
        let here = try invocation.standing(in: list, on: streets, pins: marks.pins)?.coordinate
        let criteria = try invocation.criteria(for: list, here: here, usualSort: .featured, stars: marks.stars)
        let searchesStreets = invocation.searchesStreets(beside: opened)
        let found = searchesStreets ? matchingStreets(for: criteria, beside: list, on: streets) : []
        let distances = here.map { WalkedDistances(from: $0, to: list.places + found, on: streets.network(around: $0)) }
        list.arrange(by: criteria, learning: distances)
        if let services, invocation.choice(.format) as PlacesFormat? != nil {
            list.arrange(by: criteria, adding: [services.stories(of: list.shown, among: list.open)])
        }
        if invocation.has(.starred) { marks.strayReport.map(Console.warn) }

        let notes = invocation.has(.notes) ? marks.notes : [:]
        let rows =
            list.shown.map { Row(place: list.places[$0], index: $0, note: notes[$0]) } + found.map { Row(place: $0) }
        if wantsPaths { return try printPaths(of: rows.map(\.place), for: invocation) }
        if !invocation.has(.notes) { Console.warn(ofNotesLeftOut: list.shown.count { marks.notes[$0] != nil }) }
        if let format: PlacesFormat = invocation.choice(.format) {
            var collection = opened.collection
            collection.places = rows.map(annotated)
            warnOfTrailsLeftOut(of: collection, as: format)
            warnOfTimesLeftOut(of: collection, as: format)
            return try Console.write(PlacesWriter.write(collection, as: format))
        }
        guard !rows.isEmpty else {
            let offer = list.suggestion.map { "; did you mean \"\($0)\"?" } ?? ""
            return Console.warn(list.places.isEmpty ? "no places" : "no place matches" + offer)
        }
        let lines = table(of: rows, distances: distances, marks: marks, width: Console.columns())
        try Console.print(lines, for: invocation, cutToFit: true)
    }

    private static func warnOfTrailsLeftOut(of collection: PlaceCollection, as format: PlacesFormat) {
        let kept = format == .json ? collection.trails.whole(among: collection.places).count : 0
        guard kept < collection.trails.count else { return }
        let reason = format == .json ? "a trail needs all its stops" : "only --format json holds trails"
        Console.warn("\((collection.trails.count - kept).counted("trail")) left out; \(reason)")
    }

    private static func warnOfTimesLeftOut(of collection: PlaceCollection, as format: PlacesFormat) {
        let lines = collection.places.compactMap(\.geometry).flatMap(\.lines)
        let timed = lines.filter { line in line.contains { $0.time != nil } }
        if format == .csv, !timed.isEmpty || lines.joined().contains(where: { $0.elevation != nil }) {
            Console.warn("CSV has no room for a track's times and heights; gpx, geojson and json keep them")
        } else if format == .kml, timed.joined().contains(where: { $0.time == nil }) {
            Console.warn("KML has no room for the times of a partly timed track; gpx, geojson and json keep them")
        }
    }

    /// Streets follow the places, when the search is for words that are in no place's name.
    private static func matchingStreets(for criteria: Criteria, beside list: PlaceList, on streets: Streets) -> [Place]
    {
        guard criteria.findsStreets, list.place(named: criteria.query) == nil else { return [] }
        return streets.network.streets(matching: criteria.query).map(\.place)
    }

    /// The place with its note at the end of its story, which is a field that every format has.
    private static func annotated(_ row: Row) -> Place {
        guard let note = row.note else { return row.place }
        var place = row.place
        place.description = [place.description, "Note: " + note].compactMap(\.self).joined(separator: "\n\n")
        return place
    }

    /// Columns that are empty for every place are left out, as are the last ones if a terminal has no room for them.
    private static func table(of rows: [Row], distances: WalkedDistances?, marks: Marks, width: Int?) -> [String] {
        let widestName = width.map { max(20, $0 / 2) } ?? .max
        let columns: [(title: String, value: (Row) -> String?)] = [
            ("NAME", { marks.title($0.place.name, at: $0.index).truncated(to: widestName) }),
            ("DISTANCE", { row in row.place.coordinate.flatMap { distances?.walk(to: $0).summary } }),
            ("KIND", \.place.kind), ("PERIOD", \.place.period), ("LENGTH", { length(of: $0.place) }),
            ("POSITION", \.place.coordinate?.text), ("ADDRESS", \.place.address), ("NOTE", \.note),
        ]
        let used = columns.filter { column in rows.contains { column.value($0) != nil } }
        let cells = [used.map(\.title)] + rows.map { row in used.map { $0.value(row) ?? "" } }
        var total = -2
        let widths = Table(rows: cells).widths
        let fitting = used.indices.prefix { column in
            total += 2 + widths[column]
            return column == 0 || total <= width ?? .max
        }
        return Table(rows: cells.map { Array($0.prefix(fitting.count)) }).lines
    }

    /// A building's outline has an area, but that is not what the column is for.
    private static func length(of place: Place) -> String? {
        let hasPath = place.isPathAlone || place.geometry?.lines.isEmpty == false
        return hasPath ? place.pathSummary : nil
    }
}

import SystemRuntime

/// Writes CSV with a column for each field. A list is written plainly where that reads back the same, and
/// otherwise as the places format's JSON.
enum CSVWriter {
    static func table(_ export: Export) -> String {
        let rows = export.rows
        // These columns are there only when they are needed, and last, so that the others never move.
        let visitKeys = visitKeys(for: rows)
        let hasLinks = rows.contains { !$0.related.isEmpty }
        let hasYears = rows.contains { $0.years != nil }
        let hasPaths = !export.paths.isEmpty
        var text =
            "id,name,kind,latitude,longitude,address,period,summary,description,tags,events,wikipedia,drawing,images"
        for key in visitKeys { text += "," + key.heading }
        if hasLinks { text += "," + PlaceField.relatedHeading }
        if hasYears { text += "," + PlaceField.yearsHeading }
        if hasPaths { text += ",WKT" }
        text += "\n"
        for place in rows {
            // A negative number starts with a minus, but is no formula, and must stay a number.
            let position = place.writableCoordinate
            var cells = [
                cell(place.id), cell(place.name), cell(place.kind),
                position?.latitude.decimal ?? "", position?.longitude.decimal ?? "",
                cell(place.address), cell(place.period), cell(place.summary),
                quoted(place.description?.printableLines ?? ""), cell(list(place.tags)),
                cell(JSONWriter.list(place.events)), cell(place.wikipedia), cell(place.drawing),
                cell(images(place.images)),
            ]
            for key in visitKeys { cells.append(cell(place.visit?.text(of: key))) }
            if hasLinks { cells.append(cell(list(place.related))) }
            if hasYears { cells.append(cell(place.years)) }
            if hasPaths { cells.append(quoted(place.geometry.map(WellKnownText.text) ?? "")) }
            text += cells.joined(separator: ",")
            text += "\n"
        }
        return text
    }

    static func list(_ words: [String]) -> String? {
        let isPlain = !words.contains { word in word.utf8.contains(where: ";,|[".utf8.contains) }
        return isPlain ? words.joined(separator: ", ") : JSONWriter.list(words)
    }

    static func images(_ images: [Place.Image]) -> String? {
        let names = images.map { image in
            switch image.source {
            case .commons(let name): "File:" + name
            case .url(let url): url.absoluteString
            }
        }
        let plain = names.joined(separator: " | ")
        let read = ImageReference.split(plain).map { name in
            ImageReference.source(name, folder: nil).map { Place.Image(source: $0) }
        }
        return read == images ? plain : JSONWriter.list(images)
    }

    /// Any visit brings the first three columns. Each of the others is there only if some place fills it.
    private static func visitKeys(for rows: [Place]) -> [Place.Visit.Key] {
        let visits = rows.compactMap(\.visit)
        guard !visits.isEmpty else { return [] }
        var keys: [Place.Visit.Key] = [.entry, .minutes, .website]
        if visits.contains(where: { $0.access != nil }) { keys.append(.access) }
        if visits.contains(where: { $0.season != nil }) { keys.append(.season) }
        return keys
    }

    private static func cell(_ text: String?) -> String { quoted(text?.printable ?? "") }

    private static func quoted(_ clean: String) -> String {
        let text = SpreadsheetText.escaped(clean)
        // Semicolons are quoted too, for programs that split at either.
        let needsQuotes = text.utf8.contains { byte in
            byte == .comma || byte == .quotationMark || byte == .lineFeed || byte == UInt8(ascii: ";")
        }
        guard needsQuotes else { return text }
        return "\"" + text.escaping { $0 == .quotationMark ? "\"\"" : nil } + "\""
    }
}

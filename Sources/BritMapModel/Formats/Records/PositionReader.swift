import FoundationEssentials
import SystemRuntime

/// Finds a record's position, in whichever fields and notation it is written.
enum PositionReader {
    /// The sets of fields that make a position, the most trusted first.
    static let fieldSets: [[PlaceField]] = [
        [.latitude, .longitude], [.position], [.reversedPosition], [.easting, .northing], [.x, .y], [.gridReference],
    ]

    /// Whether some of `fields` together make a position.
    static func canRead(from fields: Set<PlaceField>) -> Bool { fieldSets.contains(where: fields.isSuperset) }

    /// The record's position.
    static func take(from record: inout PlaceRecord, log: inout ReadingLog) -> Coordinate? {
        if let known = record.coordinate, known != .unknown { return known }
        let written = takeWritten(from: &record, log: &log)
        guard (written ?? record.coordinate) == .unknown else { return written }
        log.warnOnce("a position of 0,0 was taken to mean that there is none", line: record.line)
        return nil
    }

    /// Reads the lines, areas and further points in a cell of well-known text. `take` must still be called, to take or
    /// report the rest.
    static func readShape(in record: inout PlaceRecord) {
        guard record.geometry == nil, let entry = record[.position], entry.text.utf8.last == UInt8(ascii: ")"),
            let shape = Shape(wellKnownText: entry.text), (try? shape.centre(in: .degrees)) != nil
        else { return }
        record.geometry = shape.geometry(in: .degrees)
        if record.coordinate == nil && (record[.latitude] == nil || record[.longitude] == nil) {
            record.furtherPoints = shape.furtherPoints(in: .degrees)
        } else if record.geometry != nil, record[.latitude] != nil, record[.longitude] != nil {
            // Beside a latitude and a longitude the cell is not needed, and would be shown as the user's own column.
            record.take(.position)
        }
    }

    /// The first position among the fields. A bad one is reported, and stays among the record's leftovers.
    private static func takeWritten(from record: inout PlaceRecord, log: inout ReadingLog) -> Coordinate? {
        joinHemisphere(.northOrSouth, to: .latitude, in: &record, log: &log)
        joinHemisphere(.eastOrWest, to: .longitude, in: &record, log: &log)
        if let plain = takePlainDegrees(from: &record) { return plain }
        for fields in fieldSets {
            let entries = fields.map { record[$0] }
            guard let first = entries.lazy.compactMap(\.self).first else { continue }
            let texts = entries.map { $0?.flattened ?? "" }
            var coordinate: Coordinate?
            if !texts.allSatisfy(\.meansNothing) {
                do {
                    coordinate = try position(fields, texts: texts, first: first, log: &log)
                } catch {
                    // A "location" is as often a town or a street as a pair of numbers.
                    let isInWords = texts[0].count(where: \.isLetter) > 2
                    if isInWords && first.label.text.lowercased() == "location" { continue }
                    // In JSON the two halves may be on different lines.
                    var faulty = first
                    if error.description.hasPrefix("longitude"), let second = entries[fields.count - 1] {
                        faulty = second
                    }
                    log.warn(error.description, line: faulty.line)
                    return nil
                }
            }
            for field in fields { record.take(field) }
            if let coordinate { return coordinate }
        }
        return nil
    }

    /// Writes after an angle the hemisphere that its heading, or a column of its own, gives.
    private static func joinHemisphere(
        _ side: PlaceField, to axis: PlaceField, in record: inout PlaceRecord, log: inout ReadingLog
    ) {
        guard let hemisphere = record[side]?.flattened ?? record[axis]?.label.hemisphere, !hemisphere.meansNothing,
            let entry = record[axis], let angle = Angle(entry.text)
        else { return }
        let isFromHeading = record.take(side) == nil
        guard angle.axis == nil else { return }
        if isFromHeading && angle.degrees < 0 {
            log.warnOnce(
                "negative numbers under \(entry.label.text.quoted) were also read as \(hemisphere)", line: entry.line)
        }
        record.take(axis)
        record.add(entry.label, text: "\(entry.text) \(hemisphere)", line: entry.line)
    }

    /// The usual case, two decimals in range, without the cost of looking for everything else.
    private static func takePlainDegrees(from record: inout PlaceRecord) -> Coordinate? {
        guard let latitude = record[.latitude]?.text, let north = Double(decimal: latitude), abs(north) <= 90,
            let longitude = record[.longitude]?.text, let east = Double(decimal: longitude), abs(east) <= 180
        else { return nil }
        record.take(.latitude)
        record.take(.longitude)
        return Coordinate(latitude: north, longitude: east)
    }

    private static func position(
        _ fields: [PlaceField], texts: [String], first: PlaceRecord.Entry, log: inout ReadingLog
    ) throws(CoordinateError) -> Coordinate {
        if let missing = texts.firstIndex(where: \.meansNothing) {
            let given = 1 - missing
            throw CoordinateError("\(fields[given]) \(texts[given].quoted) has no \(fields[missing])")
        }
        switch fields[0] {
        case .latitude:
            return try Coordinate(latitude: texts[0], longitude: texts[1], parts: "columns")
        case .x:
            if let x = Angle(texts[0]), let y = Angle(texts[1]), abs(x.degrees) > 360 || abs(y.degrees) > 360 {
                throw CoordinateError(
                    "x \(texts[0].quoted) and y \(texts[1].quoted) are not degrees; if they are on the British "
                        + "National Grid, call them easting and northing")
            }
            return try Coordinate(latitude: texts[1], longitude: texts[0], parts: "columns")
        case .easting:
            guard let east = metres(texts[0]), let north = metres(texts[1]), east > 360 || north > 360,
                let coordinate = NationalGrid.coordinate(easting: east, northing: north)
            else {
                throw CoordinateError(
                    "easting \(texts[0].quoted) and northing \(texts[1].quoted) are not on the British National Grid")
            }
            log.warnOnce("eastings and northings were taken to be on the British National Grid")
            return coordinate
        case .gridReference:
            if let coordinate = NationalGrid.coordinate(reference: texts[0]) { return coordinate }
            throw CoordinateError("\(texts[0].quoted) is not a British National Grid reference such as SE 603 521")
        default:
            return try pair(texts[0], of: first)
        }
    }

    /// Both halves of a position in one value.
    private static func pair(_ text: String, of entry: PlaceRecord.Entry) throws(CoordinateError) -> Coordinate {
        if let json = entry.json, json.kind == .object {
            if let north = json["latitude"] ?? json["lat"], let east = json["longitude"] ?? json["lon"] ?? json["lng"] {
                return try Coordinate(latitude: north.flattened, longitude: east.flattened, parts: "two")
            }
            if let centre = try Shape(geoJSON: json).centre(in: .degrees) { return centre }
        }
        if let centre = try Shape(wellKnownText: text)?.centre(in: .degrees) { return centre }
        if let coordinate = NationalGrid.coordinate(reference: text) { return coordinate }
        let halves = text.split(whereSeparator: ",; ()[]".contains).map(String.init)
        var isReversed = entry.label.field == .reversedPosition
        let saysOrder = isReversed || entry.label.text.lowercased().hasPrefix("lat")
        let numbers = halves.compactMap { Double(decimal: $0) }
        // GeoJSON and its kin write a list longitude first, and Leaflet and its kin the other way round.
        if !saysOrder, entry.list != nil, numbers.count == 2, numbers[0] != numbers[1] {
            guard numbers.contains(where: { abs($0) > 90 }) else {
                throw CoordinateError(
                    "\(text.quoted) could have the latitude or the longitude first; "
                        + "rename \(entry.label.text.quoted) to latlon or lonlat")
            }
            isReversed = abs(numbers[0]) > 90
        }
        guard isReversed else { return try Coordinate(parsing: text) }
        guard halves.count == 2 else { throw CoordinateError("\(text.quoted) is not a longitude and a latitude") }
        return try Coordinate(latitude: halves[1], longitude: halves[0], parts: "two")
    }

    /// Grid metres, which a spreadsheet may have grouped in thousands.
    private static func metres(_ text: String) -> Double? {
        let groups = text.split { $0 == "," || $0 == "'" || $0.isWhitespace }
        let startsShort = (groups.first?.count ?? 0) <= 3
        let goesOnInThrees = groups.dropFirst().allSatisfy { group in group.prefix { $0 != "." }.count == 3 }
        guard startsShort && goesOnInThrees else { return Angle(text)?.degrees }
        return Double(decimal: groups.joined())
    }
}

import FoundationEssentials
import SystemRuntime

/// Reads what it takes to see a place, from an object called `visit` or from columns such as `visit_entry`.
enum VisitReader {
    private typealias Values = [Place.Visit.Key: (text: String, line: Int)]

    /// With `showsExtras`, a `visit` that has none of the keys is the user's own, and stays in the record.
    static func take(from record: inout PlaceRecord, showsExtras: Bool, log: inout ReadingLog) -> Place.Visit? {
        let values = takeValues(from: &record, showsExtras: showsExtras)
        guard !values.isEmpty else { return nil }
        func read<Value>(_ key: Place.Visit.Key, expecting what: String, _ parse: (String) -> Value?) -> Value? {
            guard let (text, line) = values[key] else { return nil }
            if let parsed = parse(text.printable) { return parsed }
            record.add(FieldLabel("visit \(key.rawValue)", as: nil), text: text, line: line)
            log.warn("the visit's \(key.rawValue) \(text.quoted) was not used: it must be \(what)", line: line)
            return nil
        }
        var visit = Place.Visit()
        visit.entry = read(.entry, expecting: "free, ticket or outside", entry)
        visit.minutes = read(.minutes, expecting: "a number from 0 to \(Walk.mostMinutes)", minutes)
        visit.website = read(.website, expecting: "an http(s) URL", website)
        visit.access = values[.access]?.text.printable.nonEmpty
        visit.season = values[.season]?.text.printable.nonEmpty
        return visit == Place.Visit() ? nil : visit
    }

    private static func takeValues(from record: inout PlaceRecord, showsExtras: Bool) -> Values {
        var values = Values()
        if let entry = record[.visit], let json = entry.json, json.kind == .object {
            for key in Place.Visit.Key.allCases {
                if let value = json[key.rawValue] { values[key] = (value.flattened, entry.line) }
            }
            if !values.isEmpty || !showsExtras { record.take(.visit) }
        }
        record.extras.removeAll { entry in
            guard let key = key(inHeading: entry.label.text), values[key] == nil else { return false }
            values[key] = (entry.flattened, entry.line)
            return true
        }
        return values
    }

    /// The key in `visit_entry`, `Visit Entry` and the like.
    private static func key(inHeading heading: String) -> Place.Visit.Key? {
        guard heading.utf8.lazy.map(\.asciiLowercased).starts(with: "visit".utf8) else { return nil }
        return Place.Visit.Key(rawValue: heading.dropFirst("visit".count).filter(\.isLetter).lowercased())
    }

    private static func entry(_ text: String) -> Place.Visit.Entry? {
        Place.Visit.Entry.all.first { $0.name == text.lowercased() }
    }

    static func minutes(_ text: String) -> Int? {
        guard let number = Double(decimal: text), (0...Double(Walk.mostMinutes)).contains(number) else { return nil }
        return Int(number.rounded())
    }

    private static func website(_ text: String) -> URL? {
        guard let url = URL(string: text), url.scheme == "http" || url.scheme == "https" else { return nil }
        return url
    }
}

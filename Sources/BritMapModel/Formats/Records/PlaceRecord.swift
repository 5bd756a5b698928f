import FoundationEssentials
import SystemRuntime

/// One row, feature or waypoint, sorted into fields but not yet understood. Every reader fills one of these, so
/// that all formats treat names, positions and pictures alike.
struct PlaceRecord {
    struct Entry {
        var label: FieldLabel
        /// Printable and not empty, unless there is `json`.
        var text: String
        /// The value, if it is an array or an object.
        var json: JSONValue?
        var line: Int

        var flattened: String { json?.flattened.printable ?? text }

        /// The items of a JSON value, or of a cell that holds a JSON array.
        var list: [JSONValue]? {
            if let json { return json.kind == .array ? Array(json.elements) : [json] }
            guard text.utf8.first == UInt8(ascii: "["), let document = try? JSONDocument(Array(text.utf8)) else {
                return nil
            }
            let roots = Array(document.roots)
            guard roots.count == 1 else { return nil }
            return Array(roots[0].elements)
        }

        /// The items of a list, or of text that commas, semicolons or `|` separate.
        var words: [String] {
            if let list { return list.compactMap(\.flattened.printable.nonEmpty) }
            let parts = flattened.unicodeScalars.split { $0 == ";" || $0 == "," || $0 == "|" }
            return parts.compactMap { String($0).printable.nonEmpty }
        }
    }

    var line: Int
    /// A position that the reader has worked out itself. It comes before any among the fields.
    var coordinate: Coordinate?
    /// Where it also is, as a chain of shops may be in one feature.
    var furtherPoints: [Coordinate] = []
    var geometry: PlacePath.Geometry?
    /// Lists that the reader has taken apart itself.
    var tags: [String] = []
    var events: [Place.Event] = []
    var related: [String] = []
    var images: [Place.Image] = []
    /// What has no field, or lost its field to a better label. It is shown after the description.
    var extras: [Entry] = []
    private var entries: [Entry?] = Array(repeating: nil, count: PlaceField.allCases.count)

    init(line: Int) { self.line = line }

    subscript(field: PlaceField) -> Entry? { entries[field.rawValue] }

    mutating func add(_ label: FieldLabel, text: String, line: Int? = nil) {
        let keepsLines = label.field == .description || label.field == .images || label.field == .events
        let clean = keepsLines ? text.printableLines : text.printable
        if !clean.isEmpty { add(Entry(label: label, text: clean, line: line ?? self.line)) }
    }

    mutating func add(_ label: FieldLabel, json: JSONValue, line: Int) {
        if let text = json.text {
            add(label, text: text, line: line)
        } else if json.kind != .null {
            add(Entry(label: label, text: "", json: json, line: line))
        }
    }

    /// Removes a field and returns it.
    @discardableResult
    mutating func take(_ field: PlaceField) -> Entry? { entries[field.rawValue].take() }

    /// Removes a field and returns it as text.
    mutating func takeText(_ field: PlaceField) -> String? { take(field)?.flattened.nonEmpty }

    mutating func takeKind() -> String? {
        guard let label = self[.kind]?.label, let kind = takeText(.kind) else { return nil }
        let isFromOpenStreetMap = label.rank > 0 && FieldLabel.mapKeys.contains(label.text)
        guard isFromOpenStreetMap else { return kind }
        switch kind {
        // OpenStreetMap writes `building=yes` when it knows no more than that.
        case "yes": return label.text
        case "no": return nil
        default: return kind.replacing("_", with: " ").printable
        }
    }

    mutating func takeEvents() -> [Place.Event] {
        guard let entry = take(.events) else { return [] }
        let events = entry.list?.map(Self.event(in:)) ?? entry.text.split(separator: "\n").map(Self.event(onLine:))
        return events.filter { !$0.when.isEmpty || !$0.text.isEmpty }
    }

    /// The title of an English article, from the title, its address, or OpenStreetMap's `en:Title`.
    /// Anything else stays in the record.
    mutating func takeArticle() -> String? {
        guard let text = self[.wikipedia]?.flattened else { return nil }
        var title: String? = text
        if text.hasPrefix("http://") || text.hasPrefix("https://") {
            let isEnglish = ["en.wikipedia.org", "en.m.wikipedia.org"].contains(URL(string: text)?.host())
            title = isEnglish ? ImageReference.pageTitle(text) : nil
        } else if text.hasPrefix("en:") {
            title = String(text.dropFirst(3)).printable
        }
        guard let title, !title.isEmpty else { return nil }
        take(.wikipedia)
        return title
    }

    /// Whether any field is a position, or a half of one.
    var hasPositionField: Bool { PositionReader.fieldSets.joined().contains { self[$0] != nil } }

    /// Whether there is anything by which a place could be known. An object of settings or readings has nothing.
    var describesAPlace: Bool {
        let telling: [PlaceField] = [.name, .address, .summary, .description, .images, .commons, .wikipedia]
        return coordinate != nil || telling.contains { self[$0] != nil } || hasPositionField
    }

    /// Everything that has not been taken.
    var leftovers: [Entry] { extras + entries.lazy.compactMap(\.self) }

    private mutating func add(_ entry: Entry) {
        guard let field = entry.label.field else { return extras.append(entry) }
        if let rival = entries[field.rawValue] {
            guard entry.label.rank < rival.label.rank else { return extras.append(entry) }
            extras.append(rival)
        }
        entries[field.rawValue] = entry
    }

    private static func event(in item: JSONValue) -> Place.Event {
        let when = item["when"]?.flattened.printable
        let text = item["text"]?.flattened.printable
        guard when != nil || text != nil else { return event(onLine: item.flattened[...]) }
        return Place.Event(when: when ?? "", text: text ?? "")
    }

    /// From `1984: What happened.`
    private static func event(onLine line: Substring) -> Place.Event {
        guard let colon = line.firstRange(of: ": ") else { return Place.Event(when: "", text: String(line).printable) }
        return Place.Event(
            when: String(line[..<colon.lowerBound]).printable, text: String(line[colon.upperBound...]).printable)
    }
}

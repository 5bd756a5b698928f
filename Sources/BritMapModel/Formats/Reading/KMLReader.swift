import SystemRuntime

/// Reads the placemarks of KML. Nothing that the file links to is opened here.
final class KMLReader: XMLPlacesReader {
    /// The addresses of its network links.
    private(set) var links: [String] = []
    private var builder: CollectionBuilder
    private let part: XMLPlaces.Part
    private var shapes: KMLGeometryReader = KMLGeometryReader()
    /// The elements that the parser is inside, outermost first, with the names of those that are folders.
    private var ancestors: [(element: String, name: String?)] = [("kml", nil)]
    private var overlays: Int = 0

    init(builder: CollectionBuilder, part: XMLPlaces.Part) {
        self.builder = builder
        self.part = part
    }

    func wants(_ name: String, depth: Int) -> Bool {
        ancestors.removeLast(max(0, ancestors.count - depth + 1))
        if name == "name" { return ["document", "folder"].contains(ancestors.last?.element) }
        if name == "extendeddata" { return depth == 3 }
        ancestors.append((name, nil))
        if name == "groundoverlay" { overlays += 1 }
        return name == "placemark" || name == "photooverlay" || name == "networklink"
    }

    func take(_ part: XMLElement, within parent: String) -> Bool { shapes.take(part, within: parent) }

    func read(_ element: XMLElement) throws(PlacesError) {
        guard element.name != "name" else {
            // A file that another links to is one layer of the map, as a folder is.
            if ancestors.count == 2 && part != .linkedFileOfArchive {
                builder.title = builder.title ?? element.text
            } else {
                ancestors[ancestors.count - 1].name = element.text.printable
            }
            return
        }
        defer { shapes = KMLGeometryReader() }
        guard element.name != "extendeddata" else {
            let plans = element.children.first { $0.attributes["name"] == WalkPlans.name }?["value"]
            if let plans { builder.add(walks: plans.text, line: plans.line) }
            return
        }
        guard element.name != "networklink" else {
            return links.append((element["link"] ?? element["url"])?["href"]?.text.printable ?? "")
        }
        var record = PlaceRecord(line: element.line)
        record.tags = ancestors.compactMap(\.name).filter { !$0.isEmpty && !$0.hasPrefix("Untitled ") }
        record.geometry = builder.withoutUnknownPoints(shapes.geometry, line: element.line)
        record.coordinate = shapes.pins.first ?? record.geometry?.anchor
        record.furtherPoints = Array(shapes.pins.dropFirst())
        if let fault = shapes.fault {
            builder.warn("\(fault.text.quoted) is not longitude,latitude, and was left out", line: fault.line)
        }
        addWords(of: element, to: &record)
        try builder.add(record)
    }

    func finish() -> CollectionBuilder {
        if overlays > 0 { builder.warnOnce("pictures that are laid over the ground were left out") }
        return builder
    }

    private func addWords(of placemark: XMLElement, to record: inout PlaceRecord) {
        let html = placemark["description"]?.text ?? ""
        let description = HTMLText.lines(html)
        record.add(FieldLabel("name", as: .name), text: placemark["name"]?.text ?? "")
        record.add(FieldLabel("description", as: .description), text: description)
        record.add(FieldLabel("address", as: .address), text: placemark["address"]?.text ?? "")
        record.add(FieldLabel("snippet", as: .summary), text: placemark["snippet"]?.text ?? "")
        record.add(FieldLabel("phone", as: nil), text: placemark["phonenumber"]?.text ?? "")
        record.add(FieldLabel("until", as: nil), text: placemark["timespan"]?["end"]?.text ?? "")
        let stamp = placemark["timestamp"]?["when"] ?? placemark["timestamp"] ?? placemark["timespan"]?["begin"]
        let time = stamp?.text ?? record.geometry?.period
        let values = Self.values(in: placemark["extendeddata"])
        // What BritMap exports has its period, or the lack of one, among the values.
        let statesPeriod = values.contains { $0.name == "period" || $0.name == "id" }
        if stamp != nil || !statesPeriod {
            record.add(FieldLabel("time", as: .period, rank: 1), text: time ?? "")
        }

        var pictures = HTMLText.pictures(in: html)
        if placemark.name == "photooverlay", let icon = placemark["icon"]?["href"] { pictures.append(icon.text) }
        // Google Earth's addresses leave the width to be filled in.
        pictures += (placemark["carousel"]?.children ?? []).compactMap {
            $0["imageurl"]?.text.replacing("{size}", with: "1600")
        }
        for value in values {
            if value.name == "gx_media_links" {
                pictures += value.text.split(whereSeparator: \.isWhitespace).map(String.init)
            } else {
                record.add(FieldLabel(value.name), text: value.text)
            }
        }
        // Google My Maps writes every value into the description as well.
        let said = Set<Substring>(description.split(separator: "\n"))
        record.extras.removeAll { said.contains("\($0.label.text): \($0.text)") }
        add(pictures: pictures, to: &record)
    }

    private func add(pictures: [String], to record: inout PlaceRecord) {
        var seen: Set<String> = []
        for address in pictures.map(\.printable) where seen.insert(address).inserted {
            if part != .wholeFile && ImageReference.webURL(address) == nil {
                builder.warnOnce("pictures inside the archive are not shown; unzip it and open the KML to see them")
            } else if let image = builder.image(url: address, line: record.line) {
                record.images.append(image)
            }
        }
    }

    private static func values(in data: XMLElement?) -> [(name: String, text: String)] {
        (data?.children ?? []).flatMap { child -> [(name: String, text: String)] in
            switch child.name {
            case "data": [(child.attributes["name"] ?? "", child["value"]?.text ?? "")]
            case "schemadata": values(in: child)
            default: [(child.attributes["name"] ?? child.name, child.text)]
            }
        }
    }
}

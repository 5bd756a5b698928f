import FoundationEssentials
import SystemRuntime

/// Reads the waypoints, tracks and routes of GPX 1.0 and 1.1, with the extension that `GPXWriter` adds.
final class GPXReader: XMLPlacesReader {
    private var builder: CollectionBuilder
    private var tracks: GPXPathReader = GPXPathReader()
    /// For each place that has no waypoint: its index as read, and the index that it had when it was written.
    private var moves: [(from: Int, to: Int)] = []

    init(builder: CollectionBuilder) { self.builder = builder }

    func wants(_ name: String, depth: Int) -> Bool {
        switch depth {
        case 2: ["wpt", "trk", "rte", "metadata", "name"].contains(name)
        case 3: name == "britmap"
        default: false
        }
    }

    func take(_ part: XMLElement, within parent: String) -> Bool { tracks.take(part) }

    func read(_ element: XMLElement) throws(PlacesError) {
        var record = PlaceRecord(line: element.line)
        switch element.name {
        case "wpt":
            read(waypoint: element, into: &record)
        case "britmap":
            read(extension: element, into: &record)
            moves.append((builder.places.count, element.attributes["index"].flatMap { Int($0) } ?? .max))
        case "trk", "rte":
            let (path, badLines) = tracks.end(element)
            for line in badLines {
                builder.warn("this point has no usable \"lat\" and \"lon\", and was left out", line: line)
            }
            return try builder.add(path: path, line: element.line)
        default:
            if let plans = element["extensions"]?[WalkPlans.name] { builder.add(walks: plans.text, line: plans.line) }
            builder.title = element.name == "name" ? element.text : element["name"]?.text
            return
        }
        try builder.add(record)
    }

    func finish() -> CollectionBuilder {
        restoreOrder(of: &builder.places)
        return builder
    }

    private func read(waypoint: XMLElement, into record: inout PlaceRecord) {
        record.add(FieldLabel("lat", as: .latitude), text: waypoint.attributes["lat"] ?? "")
        record.add(FieldLabel("lon", as: .longitude), text: waypoint.attributes["lon"] ?? "")
        if record[.latitude] == nil && record[.longitude] == nil {
            builder.warn("this waypoint has no \"lat\" and \"lon\"", line: waypoint.line)
        }
        // BritMap writes a time and pictures both as GPX's elements and in its extension.
        let own = waypoint["extensions"]?["britmap"]
        let ownPictures = own?.children.compactMap { $0.attributes["url"] } ?? []
        for child in waypoint.children {
            if child.name == "time" && child.text == own?["period"]?.text { continue }
            if let label = Self.labels[child.name] {
                record.add(label, text: child.text, line: child.line)
            } else if child.name == "link" || child.name == "url" {
                read(link: child, unlessAmong: ownPictures, into: &record)
            } else {
                read(unknown: child, into: &record)
            }
        }
        guard let description = record[.description]?.text, !record.extras.isEmpty else { return }
        let said = Set(description.split(separator: "\n"))
        record.extras.removeAll { said.contains("\($0.label.text): \($0.text)") }
    }

    private func read(link element: XMLElement, unlessAmong pictures: [String], into record: inout PlaceRecord) {
        let address = (element.attributes["href"] ?? element.text).printable
        guard !pictures.contains(address) else { return }
        let isPicture = WaypointLines.isPicture(address) || element["type"]?.text.hasPrefix("image/") == true
        if isPicture, let image = builder.image(url: address, line: element.line) {
            return record.images.append(image)
        }
        let link = WaypointLines.Link(address: address, title: element["text"]?.text.printable.nonEmpty)
        record.add(FieldLabel(WaypointLines.linkLabel, as: nil), text: link.text)
    }

    private func read(unknown element: XMLElement, into record: inout PlaceRecord) {
        if element.name == "britmap" { return read(extension: element, into: &record) }
        record.add(FieldLabel(element.name, as: element.name == "address" ? .address : nil), text: element.text)
        for child in element.children { read(unknown: child, into: &record) }
    }

    private func read(extension element: XMLElement, into record: inout PlaceRecord) {
        for child in element.children {
            let values = child.attributes
            switch child.name {
            case "tag":
                if let tag = child.text.printable.nonEmpty { record.tags.append(tag) }
            case "related":
                if let id = child.text.printable.nonEmpty { record.related.append(id) }
            case "event":
                record.events.append(Place.Event(when: values["when"]?.printable ?? "", text: child.text.printable))
            case "image":
                let image = builder.image(
                    commons: values["commons"], url: values["url"], credit: values["credit"], line: child.line)
                if let image { record.images.append(image) }
            default:
                record.add(Self.labels[child.name] ?? FieldLabel(child.name), text: child.text, line: child.line)
            }
        }
    }

    /// Puts the places that have no waypoint back among those that do.
    private func restoreOrder(of places: inout [Place]) {
        guard !moves.isEmpty else { return }
        let moved = Set<Int>(moves.map(\.from))
        var pending = moves.sorted { $0.to < $1.to }[...]
        var order: [Int] = []
        for index in places.indices where !moved.contains(index) {
            while let move = pending.first, move.to <= order.count { order.append(pending.removeFirst().from) }
            order.append(index)
        }
        places = (order + pending.map(\.from)).map { places[$0] }
    }

    private static let labels: [String: FieldLabel] = [
        "name": FieldLabel("name", as: .name), "cmt": FieldLabel("comment", as: .summary),
        "desc": FieldLabel("description", as: .description), "type": FieldLabel("type", as: .kind),
        "sym": FieldLabel("symbol", as: .kind, rank: 1), "time": FieldLabel("time", as: .period, rank: 1),
        "ele": FieldLabel(WaypointLines.elevationLabel, as: nil), "id": FieldLabel("id", as: .id),
    ]
}

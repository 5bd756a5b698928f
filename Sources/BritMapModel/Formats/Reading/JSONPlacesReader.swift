import SystemRuntime

/// Reads the places format, GeoJSON, and plain lists of JSON objects.
struct JSONPlacesReader {
    var builder: CollectionBuilder
    private var lines: LineCounter
    /// Keys repeat in every record, so each is looked up once.
    private var labels: [String: FieldLabel] = [:]
    /// How many objects were left out for being no sort of place.
    private var leftOutCount: Int = 0

    init(_ bytes: [UInt8], builder: CollectionBuilder) {
        self.builder = builder
        lines = LineCounter(bytes)
    }

    static func read(_ bytes: [UInt8], into builder: inout CollectionBuilder) throws(PlacesError) {
        var reader = JSONPlacesReader(bytes, builder: builder)
        let document = try reader.document(bytes)
        try reader.builder.expect(places: document.roots.count { _ in true })
        for root in document.roots { try reader.read(root: root) }
        guard reader.leftOutCount == 0 || !reader.builder.places.isEmpty else {
            throw builder.error("nothing in this JSON has a name or a position, so it is not a list of places")
        }
        builder = reader.builder
    }

    mutating func document(_ bytes: [UInt8]) throws(PlacesError) -> JSONDocument {
        do { return try JSONDocument(bytes) } catch {
            throw builder.error(error.reason, line: lines.line(at: error.offset))
        }
    }

    mutating func line(of value: JSONValue) -> Int { lines.line(at: value.offset) }

    private mutating func read(root: JSONValue) throws(PlacesError) {
        builder.showsExtras = true
        if WalkPlans.isExport(root) { return builder.add(walks: root, line: nil) }
        if let plans = root[WalkPlans.name] { builder.add(walks: plans, line: nil) }
        if root.kind == .array { return try read(list: root, system: .degrees) }
        if let places = root["places"] { return try read(places: places, in: root) }
        if let layers = JSONLookAlike.layers(ofBackup: root) {
            builder.title = builder.title ?? root["properties"]?["name"]?.text
            for layer in layers { try read(item: layer, system: .degrees) }
            return
        }
        if let refusal = JSONLookAlike.refusal(of: root) { throw builder.error(refusal) }
        let system = try referenceSystem(of: root, within: .degrees)
        if let features = root["features"] {
            builder.title = builder.title ?? (root["name"] ?? root["title"])?.text
            return try read(list: features, system: system)
        }
        if root["type"]?.text == "Topology" {
            throw builder.error("this is TopoJSON, which is not supported; convert it to GeoJSON")
        }
        guard isGeoJSON(root) || isPlace(root) else {
            if root["version"]?.number != nil { try checkVersion(of: root) }
            throw builder.error(
                "this JSON has no \"places\" or \"features\" list, so it is neither the places format nor GeoJSON",
                line: line(of: root))
        }
        try read(item: root, system: system)
    }

    private mutating func read(places: JSONValue, in root: JSONValue) throws(PlacesError) {
        try checkVersion(of: root)
        builder.title = builder.title ?? root["title"]?.text
        // Without a version it may well be another program's list, whose keys are the user's notes.
        builder.showsExtras = root["version"] == nil
        for item in try items(of: places) where isObject(item) { try read(place: item) }
        if let paths = root["paths"] {
            for path in paths.elements { try read(path: path, id: path["id"], geometry: path["geometry"]) }
        }
        if let trails = root["trails"] {
            for trail in trails.elements {
                let line = line(of: trail)
                builder.add(trail: trail, line: line)
            }
        }
    }

    /// Reads an item of the places format's `places`.
    private mutating func read(place item: JSONValue) throws(PlacesError) {
        var record = PlaceRecord(line: line(of: item))
        add(membersOf: item, to: &record, inPlacesFormat: true)
        if record[.name] == nil { builder.warn("this place has no \"name\"", line: record.line) }
        guard !builder.showsExtras else { return try builder.add(record) }
        for extra in record.extras {
            builder.warn(
                "\(extra.label.text.quoted) repeats a key, so \(extra.flattened.quoted) was left out", line: extra.line)
        }
        let otherPositionKeys = ["position", "coordinates", "geometry"]
        if record[.latitude] == nil, let key = otherPositionKeys.first(where: { item[$0] != nil }) {
            builder.warnOnce(
                "\"\(key)\" is ignored; the places format uses \"latitude\" and \"longitude\"", line: record.line)
        }
        try builder.add(record)
    }

    /// Reads an item of the places format's `paths`, or a feature that `JSONWriter` wrote for one.
    private mutating func read(path about: JSONValue, id: JSONValue?, geometry json: JSONValue?) throws(PlacesError) {
        let line = line(of: about)
        var path = PathRecord(id: id?.text ?? "", name: about["name"]?.text ?? "", geometry: PlacePath.Geometry())
        path.description = about["description"]?.text
        path.activity = about["activity"]?.text
        path.isRoute = about["route"]?.text == "true"
        if let json {
            do {
                let shape = try Shape(geoJSON: json)
                // Finding the centre is what checks that the positions are on the Earth.
                _ = try shape.centre(in: .degrees)
                if let geometry = GeoJSONTrack.geometry(of: shape, in: .degrees, json: json, properties: about) {
                    path.geometry = geometry
                }
            } catch {
                return builder.warn(error.description + ", so this path was left out", line: line)
            }
        }
        try builder.add(path: path, line: line)
    }

    private mutating func read(list: JSONValue, system: ReferenceSystem) throws(PlacesError) {
        for item in try items(of: list) { try read(item: item, system: system) }
    }

    private mutating func read(item: JSONValue, system: ReferenceSystem) throws(PlacesError) {
        guard isObject(item) else { return }
        let type = item["type"]?.text
        if type == "FeatureCollection", let features = item["features"] {
            return try read(list: features, system: referenceSystem(of: item, within: system))
        }
        if type == "Feature" || isGeoJSON(item) { return try read(feature: item, system: system) }
        var record = PlaceRecord(line: line(of: item))
        add(membersOf: item, to: &record)
        guard record.describesAPlace else { return leaveOut(item) }
        try builder.add(record)
    }

    private mutating func leaveOut(_ object: JSONValue) {
        let line = line(of: object)
        leftOutCount += 1
        builder.warn("\(object.flattened.quoted) has no name or position, and was left out", line: line)
    }

    private mutating func add(membersOf object: JSONValue, to record: inout PlaceRecord, inPlacesFormat: Bool = false) {
        for (key, value) in object.members {
            var label = label(for: key.text ?? "")
            if label.field == nil, inPlacesFormat || Self.isListOfText(value), label.text.lowercased() == "related" {
                label.field = .related
            }
            if inPlacesFormat, label.text.lowercased() == "years" { label.field = .years }
            if !builder.showsExtras && !label.countsInPlacesFormat { continue }
            record.add(label, json: value, line: line(of: value))
            // Google Maps exports a saved place's name and address inside its "location".
            guard label.field == .position, value.kind == .object else { continue }
            for (key, field) in [("name", PlaceField.name), ("address", .address)] {
                if let text = value[key]?.text { record.add(FieldLabel(key, as: field, rank: 100), text: text) }
            }
        }
    }

    private static func isListOfText(_ value: JSONValue) -> Bool {
        value.kind == .array && value.elements.allSatisfy { $0.kind == .string }
    }

    private mutating func label(for key: String) -> FieldLabel {
        if let label = labels[key] { return label }
        let label = FieldLabel(key)
        if labels.count < PlacesLimits.columns { labels[key] = label }
        return label
    }

    private mutating func isPlace(_ object: JSONValue) -> Bool {
        let fields = Set(object.members.compactMap { label(for: $0.key.text ?? "").field })
        // On its own, an object with only a name is more likely to be some program's settings.
        let isAlone = object.document.roots.element(at: 1) == nil
        return PositionReader.canRead(from: fields) || (fields.contains(.name) && !isAlone)
    }

    private mutating func isObject(_ item: JSONValue) -> Bool {
        if item.kind == .object { return true }
        let line = line(of: item)
        let text = item.kind == .null ? "null" : item.flattened
        builder.warn("\(text.quoted) is not a place in { }", line: line)
        return false
    }

    private mutating func items(of list: JSONValue) throws(PlacesError) -> JSONValue.Elements {
        guard list.kind == .array else { throw builder.error("the places must be a list in [ ]", line: line(of: list)) }
        let count = list.elements.count { _ in true }
        try builder.expect(places: count)
        builder.places.reserveCapacity(count)
        return list.elements
    }

    private mutating func checkVersion(of root: JSONValue) throws(PlacesError) {
        guard let version = root["version"], version.number != 1 else { return }
        let reason =
            if let number = version.number, number > 1 {
                "this is version \(version.flattened.prefix(20)) of the places format; this BritMap reads version 1"
            } else {
                "version \(version.flattened.quoted) is not a version of the places format; write 1"
            }
        throw builder.error(reason, line: line(of: version))
    }

    // MARK: GeoJSON

    /// Whether the object is a feature or a bare geometry.
    private func isGeoJSON(_ object: JSONValue) -> Bool {
        let type = object["type"]?.text?.lowercased() ?? ""
        if type == "feature" || object["properties"]?.kind == .object { return true }
        return Self.geometryTypes.contains(type) && Self.hasPositions(object)
    }

    private mutating func read(feature: JSONValue, system: ReferenceSystem) throws(PlacesError) {
        let properties = feature["properties"]
        if let properties, let id = properties[JSONWriter.pathKey] {
            return try read(path: properties, id: id, geometry: feature["geometry"])
        }
        var record = PlaceRecord(line: line(of: feature))
        if let properties { add(membersOf: properties, to: &record) }
        if let id = feature["id"], id.text != record[.id]?.text {
            record.add(FieldLabel("id", as: .id, rank: -1), json: id, line: record.line)
        }
        if let geometry = Self.geometry(of: feature) {
            let system = try referenceSystem(of: geometry, within: referenceSystem(of: feature, within: system))
            do {
                let shape = try Shape(geoJSON: geometry, system: system)
                record.coordinate = try shape.centre(in: system)
                record.furtherPoints = shape.furtherPoints(in: system)
                record.geometry = GeoJSONTrack.geometry(of: shape, in: system, json: geometry, properties: properties)
                if record.geometry?.times != nil {
                    record.extras.removeAll { GeoJSONTrack.timeKeys.contains($0.label.text) }
                }
            } catch {
                let line = line(of: geometry["coordinates"] ?? geometry)
                builder.warn(error.description, line: line)
            }
        }
        // Other JSON has `properties` too, so without its type a feature has to show that it is a place.
        guard record.describesAPlace || feature["type"]?.text.map(Self.isGeoJSONType) == true else {
            return leaveOut(feature)
        }
        try builder.add(record)
    }

    /// The system that a `crs` member names. GeoJSON dropped these in 2016, but mapping programs still write them.
    mutating func referenceSystem(of object: JSONValue, within outer: ReferenceSystem) throws(PlacesError)
        -> ReferenceSystem
    {
        guard let crs = object["crs"] else { return outer }
        let name = (crs["properties"]?["name"] ?? crs["properties"]?["code"] ?? crs).flattened
        if let system = ReferenceSystem(name: name) { return system }
        throw builder.error(
            "the coordinate system \(name.quoted) is not supported; export the file in WGS 84 (EPSG:4326)",
            line: line(of: crs))
    }

    /// A feature's geometry, or the object itself if it is a bare one.
    private static func geometry(of object: JSONValue) -> JSONValue? {
        if let geometry = object["geometry"] { return geometry }
        return hasPositions(object) ? object : nil
    }

    private static func hasPositions(_ object: JSONValue) -> Bool {
        object["coordinates"] != nil || object["geometries"] != nil
    }

    static func isGeoJSONType(_ type: String) -> Bool {
        ["feature", "featurecollection"].contains(type.lowercased()) || geometryTypes.contains(type.lowercased())
    }

    private static let geometryTypes: Set<String> = [
        "point", "multipoint", "linestring", "multilinestring", "polygon", "multipolygon", "geometrycollection",
    ]
}

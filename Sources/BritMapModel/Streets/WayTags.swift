import SystemRuntime

/// The OpenStreetMap tags of a feature that matter to someone on foot.
struct WayTags {
    private static let keys: Set<String> = [
        "name", "highway", "rank", "barrier", "historic", "bridge", "foot", "access", "waterway", "railway",
        "motorroad", "sac_scale", "via_ferrata_scale", "tunnel", "location", "area",
    ]
    private static let walkedKinds: Set<String> = [
        "trunk", "trunk_link", "primary", "primary_link", "secondary", "secondary_link", "tertiary", "tertiary_link",
        "unclassified", "residential", "living_street", "road", "service", "track", "pedestrian", "footway", "path",
        "steps", "cycleway", "bridleway", "crossing", "corridor", "elevator", "platform", "pier",
    ]
    private static let closingPermissions: Set<String> = [
        "no", "private", "agricultural", "forestry", "delivery", "use_sidepath", "military",
    ]
    /// These have a roof, but are level with what is round them.
    private static let tunnelsAtGroundLevel: Set<String> = ["building_passage", "covered", "avalanche_protector"]

    private var values: [String: String] = [:]

    init(values: [String: String]) { self.values = values }

    init(_ properties: JSONValue?) {
        guard let properties else { return }
        // Older exports from Overpass nest the tags.
        var tags = properties
        if let nested = properties["tags"], nested.kind == .object { tags = nested }
        for (key, value) in tags.members {
            guard let key = key.text?.lowercased() else { continue }
            if key == "other_tags" { add(packed: value.text ?? "") }
            if Self.keys.contains(key), let text = value.text?.printable, !text.isEmpty { values[key] = text }
        }
    }

    var hasHighway: Bool { values["highway"] != nil }

    var isWalkable: Bool {
        guard !isClosed, !isSet("motorroad"), !isClimb else { return false }
        guard let highway = word("highway") else {
            return ["waterway", "railway", "barrier"].allSatisfy { values[$0] == nil }
        }
        return Self.walkedKinds.contains(highway)
    }

    /// Whether a closed line is the edge of something to walk across. A square drawn as a relation has no `area`.
    func isSquare(asPolygon isPolygon: Bool) -> Bool {
        guard values["area"] == nil else { return isSet("area") }
        return isPolygon && word("highway") == "pedestrian"
    }

    func way(through coordinates: [Coordinate]) -> Way {
        var way = Way(name: values["name"], highway: word("highway") ?? "road", coordinates: coordinates)
        way.rank = values["rank"].flatMap { Int($0) }
        way.isWall = values["barrier"] == "city_wall" || values["historic"] == "citywalls"
        way.isBridge = isSet("bridge")
        let isBored = isSet("tunnel") && !Self.tunnelsAtGroundLevel.contains(word("tunnel") ?? "")
        way.isTunnel = isBored || word("location") == "underground"
        return way
    }

    /// A way may name several sorts of traffic, as in `agricultural;forestry`.
    private var isClosed: Bool {
        guard let permission = word("foot") ?? word("access") else { return false }
        return permission.split { $0 == ";" || $0 == " " }.allSatisfy { Self.closingPermissions.contains(String($0)) }
    }

    private var isClimb: Bool { values["via_ferrata_scale"] != nil || word("sac_scale")?.contains("alpine") == true }

    private func word(_ key: String) -> String? { values[key]?.lowercased() }

    private func isSet(_ key: String) -> Bool {
        guard let word = word(key) else { return false }
        return !["no", "false", "0"].contains(word)
    }

    /// GDAL packs the tags that have no column of their own into one: `"foot"=>"no","bridge"=>"yes"`.
    private mutating func add(packed text: String) {
        for pair in text.dropFirst().dropLast().split(separator: "\",\"") {
            let halves = pair.split(separator: "\"=>\"").map(String.init)
            if halves.count == 2, Self.keys.contains(halves[0]) { values[halves[0]] = halves[1].printable }
        }
    }
}

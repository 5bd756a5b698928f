import SystemRuntime

extension Place {
    /// A web address to share: the place on OpenStreetMap, else its Wikipedia article, else its first picture.
    package var link: String? {
        if let coordinate {
            // Five decimal places are about a metre.
            let latitude = coordinate.latitude.fixed(5)
            let longitude = coordinate.longitude.fixed(5)
            return "https://www.openstreetmap.org/?mlat=\(latitude)&mlon=\(longitude)&zoom=18"
        }
        if let articleLink { return articleLink }
        if case .url(let url) = images.first?.source { return url.absoluteString }
        return nil
    }

    /// What to call it. York files bridges and parks under the kind `building`, and their first tag says what they are.
    package var noun: String? {
        guard kind == "building", let tag = tags.first, Self.nouns.contains(tag) else { return kind }
        return tag
    }

    /// Other collections have buildings too, whose first tag may be no noun at all.
    private static let nouns: Set<String> = [
        "abbey", "ballroom", "bridge", "bunker", "castle", "cemetery", "chapel", "church", "college", "convent",
        "courthouse", "factory", "garden", "gate", "hall", "hospital", "hotel", "house", "library", "market",
        "meeting house", "museum",
        "observatory", "park", "pub", "racecourse", "ruin", "station", "street", "tea room", "theatre", "tower",
        "walls", "windmill", "window", "workshop",
    ]

    /// `ticket needed · allow 1 h 30 min`.
    package var visitSummary: String? {
        var parts: [String] = []
        if let entry = visit?.entry { parts.append(entry.words) }
        if let minutes = visit?.minutes, minutes > 0 { parts.append("allow " + WalkingDistance.time(minutes: minutes)) }
        return parts.joined(separator: " · ").nonEmpty
    }
}

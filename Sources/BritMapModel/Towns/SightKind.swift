import SystemRuntime

/// A sort of thing that visitors go to see. Map tiles and Wikipedia are both put into these terms.
package struct SightKind: Hashable, Sendable {
    package let name: String
    /// How much less likely it is to be a town's best known sight than a castle is, in zooms of a map.
    package let obscurity: Double
    /// A guess at how long a visit takes, since neither source says.
    let minutes: Int?

    private static let attraction: SightKind = SightKind(name: "attraction", obscurity: 0.5, minutes: 15)
    private static let worship: SightKind = SightKind(name: "place of worship", obscurity: 2.4, minutes: nil)

    /// By OpenStreetMap's words for them, and by English nouns.
    private static let byWord: [String: SightKind] = {
        let rows: [(name: String, obscurity: Double, minutes: Int?, words: String)] = [
            ("castle", 0, 60, "castle fort fortress citadel"),
            ("palace", 0, 60, "palace"),
            ("cathedral", 0.1, 30, "cathedral minster basilica"),
            ("abbey", 0.3, 20, "abbey priory monastery friary"),
            ("zoo", 0.3, 90, "zoo"),
            ("museum", 0.3, 45, "museum museums"),
            ("monument", 1, 10, "monument obelisk"),
            ("landmark", 1, 10, "landmark lighthouse windmill watermill tower"),
            ("bridge", 1, nil, "bridge footbridge viaduct aqueduct"),
            ("ruin", 1.3, 15, "ruin ruins archaeological_site battlefield"),
            ("market", 1.5, 15, "market marketplace"),
            ("gallery", 1.7, 20, "gallery arts_centre"),
            ("park", 2.4, 20, "park nature_reserve"),
            ("garden", 2.5, 15, "garden gardens"),
            ("hall", 2, nil, "hall townhall guildhall"),
            ("theatre", 2, nil, "theatre theater"),
            ("church", 2.2, 10, "church chapel kirk"),
            ("mosque", 2.2, nil, "mosque"),
            ("synagogue", 2.2, nil, "synagogue"),
            ("temple", 2.2, nil, "temple"),
            ("viewpoint", 2.8, 10, "viewpoint peak hill"),
            ("cemetery", 2.5, 10, "cemetery grave_yard graveyard kirkyard churchyard"),
            ("station", 3.5, nil, "station halt"),
        ]
        var table = ["place_of_worship": worship]
        for word in ["attraction", "aquarium", "theme_park"] { table[word] = attraction }
        for (name, obscurity, minutes, words) in rows {
            let kind = SightKind(name: name, obscurity: obscurity, minutes: minutes)
            for word in words.split(separator: " ") { table[String(word)] = kind }
        }
        return table
    }()

    private static let prepositions: Set<String> = [
        "in", "of", "at", "on", "for", "near", "from", "to", "by", "over", "across", "between", "within", "during",
        "based", "that", "which",
    ]

    package static func named(_ word: String) -> SightKind? { byWord[word] }

    /// What a name says that its place is: the Palace of Holyroodhouse is a palace, and Castle Street is no castle.
    static func implied(by name: String) -> SightKind? { head(of: name).last.flatMap(named) }

    /// The words of an English phrase that say what it is about, of which the last is usually the noun.
    static func head(of phrase: String) -> [String] {
        let words = Folding.fold(phrase).split { !$0.isASCIILetter && $0 < 0x80 }
        return Array(words.map { String(decoding: $0, as: UTF8.self) }.prefix { !prepositions.contains($0) })
    }

    /// A more exact kind for a mere attraction or place of worship, if its name gives one.
    package func refined(by name: String) -> SightKind {
        guard self == .attraction || self == .worship, let implied = Self.implied(by: name) else { return self }
        // The Salvation Army's Citadel is no castle.
        let isHoly = ["cathedral", "abbey", "church", "mosque", "synagogue", "temple"].contains(implied.name)
        return self == .attraction || isHoly ? implied : self
    }

    package var visit: Place.Visit? { minutes.map { Place.Visit(minutes: $0) } }
}

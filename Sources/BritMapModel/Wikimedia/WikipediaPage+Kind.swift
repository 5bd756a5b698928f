// Anything with a position turns up in a search by position: battles, wards and building societies too.
extension WikipediaPage {
    private static let notPlaces: Set<String> = words(
        // Areas.
        "ward constituency district parish suburb neighbourhood neighborhood area region county borough authority "
            + "council municipality city town village hamlet settlement diocese archdeaconry division province state "
            // Events.
            + "event battle siege blitz raid raids bombing bombings attack riot riots massacre murder shooting disaster "
            + "accident crash collision fire flood explosion earthquake election festival race marathon tournament "
            + "championship championships games season conference summit treaty protest strike incident ceremony "
            // Firms and other bodies.
            + "company firm business corporation manufacturer retailer publisher brand chain agency provider operator "
            + "developer bank insurer airline conglomerate subsidiary ltd plc limited inc group organisation "
            + "organization charity society association trust club team fc band orchestra choir newspaper magazine "
            + "radio television broadcaster school academy regiment force service department")

    /// Places that are no kind of sight, but are worth a kind of their own.
    private static let otherKinds: [String: String] = {
        let lists = [
            "building": "building house mansion villa library hospital college university observatory mill baths",
            "street": "street streets road crescent square terrace lane", "pub": "pub inn", "hotel": "hotel",
            "memorial": "memorial statue sculpture", "ground": "stadium ground racecourse", "beach": "beach",
        ]
        return Dictionary(uniqueKeysWithValues: lists.flatMap { kind, list in words(list).map { ($0, kind) } })
    }()

    /// Nil if it is nothing that can be visited.
    var kindOfPlace: String? {
        guard !isDisambiguation, type != "event", !title.hasPrefix("List of ") else { return nil }
        // Only what a description is about counts: a "church in Abbey ward" is no ward.
        let bracketed = title.split(separator: "(").dropFirst().first.map(String.init)
        for phrase in [description, bracketed].compactMap(\.self) {
            let head = SightKind.head(of: phrase)
            if head.contains("radio") || head.contains("television") { return nil }
            if head.suffix(2) == ["public", "house"] { return "pub" }
            for word in head.reversed() {
                if Self.notPlaces.contains(word) { return nil }
                guard let kind = Self.kind(named: word) else { continue }
                // Half of all descriptions say only "listed building", and a cathedral's often only "church".
                return kind == "building" || kind == "church" ? SightKind.implied(by: name)?.name ?? kind : kind
            }
        }
        if ["city", "country", "adm1st", "adm2nd", "adm3rd"].contains(type) { return nil }
        // In a name only the last word is to be trusted, as in City Museum or Battle of Lansdowne.
        let noun = SightKind.head(of: name).last ?? ""
        if Self.notPlaces.contains(noun) { return nil }
        return Self.kind(named: noun) ?? (type == "railwaystation" ? "station" : "place")
    }

    private static func kind(named word: String) -> String? { SightKind.named(word)?.name ?? otherKinds[word] }

    private static func words(_ list: String) -> Set<String> { Set(list.split(separator: " ").map(String.init)) }
}

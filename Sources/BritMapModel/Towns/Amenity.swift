/// The kinds of the places that are no sights, but that a visitor may need. They are few, to fit in a filter.
package enum Amenity {
    /// For whatever else has a name: a shop, a school, a dentist.
    package static let other: String = "shop or service"
    package static let district: String = "district"

    private static let words: [String: String] = [
        "cafe": "cafe ice_cream bakery",
        "pub": "pub bar biergarten",
        "restaurant": "restaurant fast_food food_court",
        "hotel": "hotel hostel guest_house motel bed_and_breakfast camp_site",
        "toilets": "toilets",
        "drinking water": "drinking_water",
        "playground": "playground",
        "cash machine": "atm",
        "pharmacy": "pharmacy",
        "groceries": "supermarket convenience greengrocer",
        "car park": "parking",
        "library": "library",
        "memorial": "memorial tomb",
        "artwork": "artwork fountain",
        "stop": "tram_stop bus_station subway ferry_terminal",
    ]
    private static let byWord: [String: String] = Dictionary(
        uniqueKeysWithValues: words.flatMap { kind, list in list.split(separator: " ").map { (String($0), kind) } })

    static let kinds: Set<String> = Set(words.keys).union([other, district])
    /// These are worth finding though they have no name.
    package static let namelessKinds: Set<String> = [
        "toilets", "drinking water", "playground", "cash machine", "pharmacy",
    ]

    /// By OpenStreetMap's word.
    package static func kind(named word: String) -> String? { byWord[word] }
}

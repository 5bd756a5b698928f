import SystemRuntime

/// Finds the place that another source knows too, though it words the name and puts the pin a little differently.
package struct PlaceLikeness {
    /// Two sources may put a park's pin at its gate and in its middle.
    private static let sightMetres: Double = 400
    /// Two branches of one café can be in one street.
    private static let amenityMetres: Double = 80
    private static let idleWords: Set<String> = ["the", "of", "and", "&", "railway", "parish"]

    private let places: [Place]
    private var byName: [[String]: [Int]] = [:]

    package init(among places: [Place]) {
        self.places = places
        for (row, place) in places.enumerated() where place.coordinate != nil && !place.isFigure && !place.isPhoto {
            for key in Self.keys(of: place) { byName[key, default: []].append(row) }
        }
    }

    /// The first that fits, and so the best known.
    package func row(of place: Place) -> Int? {
        guard let position = place.coordinate else { return nil }
        return Self.keys(of: place).flatMap { byName[$0] ?? [] }.sorted().first { row in
            let areSights = [place, places[row]].allSatisfy { !Amenity.kinds.contains($0.kind ?? "") }
            let metres = places[row].coordinate?.distance(to: position) ?? .infinity
            return metres <= (areSights ? Self.sightMetres : Self.amenityMetres)
        }
    }

    /// The words that matter in its name and in its article's title, in an order that does not depend on the wording.
    private static func keys(of place: Place) -> Set<[String]> {
        var keys: Set<[String]> = []
        for name in [place.name, place.wikipedia].compactMap(\.self) {
            let folded = Folding.fold(name).split { " ,()".utf8.contains($0) }
            let words = Set(folded.map { String(decoding: $0, as: UTF8.self) }).subtracting(idleWords)
            // A map leaves these two words out where its symbol says them. Without its own, a station is a district.
            if place.kind != "station" { keys.insert(words.map(stem).sorted()) }
            if let kind = place.kind, kind == "station" || kind == "church" {
                keys.insert(words.union([kind]).map(stem).sorted())
            }
        }
        return keys
    }

    /// St Mary's is the church of Saint Mary.
    private static func stem(of word: String) -> String {
        if word == "saint" { return "st" }
        return word.hasSuffix("s") ? String(word.dropLast()) : word
    }
}

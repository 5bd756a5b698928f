import Testing

@testable import BritMapModel

@Suite struct PlaceLikenessTests {
    /// A name and kind on the map, Wikipedia's, and how many metres apart they are.
    @Test(arguments: [
        ("St Giles' Cathedral", "cathedral", "St Giles' Cathedral", "church", 20.0, true),
        ("St Mary's", "church", "Church of Saint Mary", "church", 50, true),
        ("Waverley", "station", "Waverley railway station", "station", 150, true),
        ("The Haymarket", "pub", "Haymarket railway station", "station", 30, false),
        ("St Mary's Church", "church", "St Mary's Church", "church", 900, false),
        ("The Bell", "pub", "The Bell", "pub", 200, false),
    ])
    func twoSourcesPlacesAreOneIfTheirWordsAndPositionsAgree(
        name: String, kind: String, title: String, otherKind: String, metres: Double, isSame: Bool
    ) {
        let mapped = Place(id: "a", name: name, kind: kind, coordinate: Coordinate(latitude: 51, longitude: 0))
        let position = Coordinate(latitude: 51 + metres / FlatEarth.metresPerDegree, longitude: 0)
        let article = Place(id: "b", name: title, kind: otherKind, coordinate: position)
        #expect((PlaceLikeness(among: [mapped]).row(of: article) == 0) == isSame)
    }
}

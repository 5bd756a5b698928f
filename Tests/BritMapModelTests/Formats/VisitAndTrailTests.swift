import FoundationEssentials
import TestSupport
import Testing

@testable import BritMapModel

@Suite struct VisitAndTrailTests {
    static let file = """
        {"version": 1, "places": [
          {"id": "a", "name": "A", "visit": {"entry": "Ticket", "minutes": "45", "website": "https://example.org/a"}},
          {"id": "b", "name": "B"}
        ], "trails": [
          {"name": "Up \\"top\\"", "introduction": "Go.", "round": true, "walls": true,
           "stops": [{"place": "a", "text": "Look up."}, "b"]}
        ]}
        """

    @Test func bothAreRead() throws {
        let result = try Reading.read(Self.file)
        #expect(result.messages == [])
        let visit = Place.Visit(entry: .ticket, minutes: 45, website: URL(string: "https://example.org/a"))
        #expect(result.places.map(\.visit) == [visit, nil])
        var trail = Trail(
            id: "up-top", name: "Up \"top\"", stops: [.init(place: "a", text: "Look up."), .init(place: "b")])
        trail.introduction = "Go."
        trail.isRound = true
        trail.followsWalls = true
        #expect(result.collection.trails == [trail])
    }

    @Test func yorkReadsBackWithItsVisitsAndTrails() throws {
        let york = try PlacesReader.read(contentsOf: packageRoot.appending(path: "Data/york-places.json"))
        #expect(york.messages == [])
        #expect(york.collection.trails.count >= 8)
        #expect(try Reading.read(PlacesWriter.write(york.collection, as: .json)).collection == york.collection)
        for format in [PlacesFormat.geojson, .csv, .gpx] {
            #expect(try Reading.places(PlacesWriter.write(york.collection, as: format)) == york.places, "\(format)")
        }
    }

    @Test func aTrailIsNotWrittenWithoutAllItsPlaces() throws {
        var collection = try Reading.read(Self.file).collection
        collection.places.removeLast()
        #expect(!PlacesWriter.write(collection, as: .json).contains("trails"))
    }

    @Test func whatIsWrongIsNamedAndTheRestKept() throws {
        let result = try Reading.read(
            """
            {"places": [{"id": "a", "name": "A",
            "visit": {"entry": "dear", "minutes": 10, "website": "javascript:x"}}],
            "trails": [{"name": "T", "stops": ["a", "z"]},
            {"name": "U"}]}
            """)
        #expect(result.places[0].visit == Place.Visit(minutes: 10))
        #expect(result.collection.trails.map { $0.stops.map(\.place) } == [["a"]])
        #expect(
            result.messages == [
                "f:2: the visit's entry \"dear\" was not used: it must be free, ticket or outside",
                "f:2: the visit's website \"javascript:x\" was not used: it must be an http(s) URL",
                "f:4: a trail needs a \"name\" and a list of \"stops\", so this one was left out",
                "f:3: trail \"T\" stops at \"z\", which is no place's id",
            ])
    }

    @Test func aColumnOfTheUsersOwnCalledVisitStaysInTheDescription() throws {
        #expect(try Reading.places("name,lat,lon,Visit\nA,1,2,next May\n")[0].description == "Visit: next May")
    }
}

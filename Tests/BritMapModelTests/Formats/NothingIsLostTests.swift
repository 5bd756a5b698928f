import Testing

@testable import BritMapModel

/// Files that hold more than the usual, all of which must come through.
@Suite struct NothingIsLostTests {
    @Test(arguments: [
        "name,notes\nA,first\n\nname,lat,lon,notes\nB,1,2,second",
        "name,lat,lon,notes\nA,,,first\n\nnotes,name,,\nsecond,B,,",
        "name,WKT,notes\nA,POINT (1 2),first\nname,lat,lon,notes\nB,1,2,second",
        "A,3,4,first\nname,lat,lon,notes\nB,1,2,second",
    ])
    func everyTableInAFileIsRead(text: String) throws {
        let places = try Reading.read(text).places
        #expect(places.map(\.name) == ["A", "B"])
        #expect(places.map(\.description) == ["first", "second"])
    }

    @Test func rowsAboveTheHeaderThatCannotBeReadAreReported() throws {
        let result = try Reading.read("Pub,Stars\nBlue Bell,5\n\nname,lat,lon\nB,1,2")
        #expect(result.messages.count == 1 && result.messages[0].hasPrefix("f:1: 2 rows above the header"))
    }

    @Test func aPlaceMayLookLikeACommentOrATotal() throws {
        let result = try Reading.read("name,lat,lon,notes\nA,1,2\n# Shops\n#1 Fossgate\nTotal,,,A filling station")
        #expect(result.places.map(\.name) == ["A", "#1 Fossgate", "Total"])
    }

    @Test func aValueThatIsRefusedStaysInTheDescription() throws {
        let result = try Reading.read("name,lat,lon,photo,visit_entry,years_standing\nA,1,2,yes,£5,ages")
        let lines = result.places[0].description?.split(separator: "\n").sorted()
        #expect(lines == ["photo: yes", "visit entry: £5", "years_standing: ages"])
        #expect(result.warnings.count == 3)
    }

    @Test func aListOfPlacesWithNoVersionKeepsItsOwnKeys() throws {
        let text = #"{"places":[{"name":"A","notes":"Good","location":{"lat":1,"lng":2},"stars":4}]}"#
        let place = try #require(Reading.read(text).places.first)
        #expect(place.description == "Good\n\nstars: 4")
        #expect(place.coordinate == Coordinate(latitude: 1, longitude: 2))
    }

    @Test(arguments: [
        (#""latlng":[35,39]"#, 35.0), (#""lonlat":[35,39]"#, 39), (#""coordinates":[139,35]"#, 35),
        (#""coordinates":[35,139]"#, 35), (#""coordinates":[-1.08,53.96]"#, nil), (#""gps":"[-1.08,53.96]""#, nil),
    ])
    func aPairInBracketsIsPinnedOnlyIfItsOrderIsKnown(member: String, latitude: Double?) throws {
        let result = try Reading.read(#"[{"name":"A",\#(member)}]"#)
        #expect(result.places[0].coordinate?.latitude == latitude)
        #expect(result.warnings.count == (latitude == nil ? 1 : 0))
    }

    @Test(arguments: [
        #"{"type":"Feature","properties":{"name":"A"},"geometry":{"type":"MultiPoint","coordinates":[[2,1],[4,3]]}}"#,
        "name,WKT\nA,\"MULTIPOINT ((2 1), (4 3))\"",
        "<kml><Placemark><name>A</name><MultiGeometry><Point><coordinates>2,1</coordinates></Point>"
            + "<Point><coordinates>4,3</coordinates></Point></MultiGeometry></Placemark></kml>",
    ])
    func eachOfSeveralPointsIsAPlace(text: String) throws {
        let places = try Reading.read(text).places
        #expect(places.map(\.id) == ["a", "a-2"])
        #expect(places.map(\.coordinate) == [(1, 2), (3, 4)].map { Coordinate(latitude: $0, longitude: $1) })
    }

    @Test func aRoutesNamedPointsAreListedInItsDescription() throws {
        let text = """
            <gpx><rte><rtept lat="1" lon="2"><name>Inn</name><cmt>Lunch</cmt><desc>Lunch</desc></rtept>
            <rtept lat="1" lon="3"/><rtept lat="1" lon="4"><name>Mill</name></rtept></rte></gpx>
            """
        #expect(try Reading.read(text).places.map(\.description) == ["Inn: Lunch\nMill"])
    }

    @Test func aTimeSpanKeepsItsEnd() throws {
        let text = "<kml><Placemark><TimeSpan><begin>1914</begin><end>1918</end></TimeSpan></Placemark></kml>"
        #expect(try Reading.read(text).places.map(\.description) == ["until: 1918"])
    }
}

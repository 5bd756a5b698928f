import Testing

@testable import BritMapModel

@Suite struct GeoJSONReadingTests {
    func file(_ type: String, _ coordinates: String, crs: String? = nil) -> String {
        let member = crs.map { #""crs": {"type": "name", "properties": {"name": "\#($0)"}},"# } ?? ""
        return """
            {"type": "FeatureCollection", \(member) "features": [
            {"type": "Feature", "properties": {"name": "A"}, "geometry": {"type": "\(type)",
            "coordinates": \(coordinates)}}]}
            """
    }

    @Test func nullsAndAltitudesAreAccepted() throws {
        let places = try Reading.places(
            """
            {"type": "FeatureCollection", "features": [
            {"type": "Feature", "properties": {"name": "York Minster"},
             "geometry": {"type": "Point", "coordinates": [-1.0819, 53.9623, 17]}},
            {"type": "Feature", "properties": {"name": "Somewhere"}, "geometry": null},
            {"type": "Feature", "properties": null, "geometry": {"type": "Point", "coordinates": [-1.0834, 53.961]}}]}
            """)
        #expect(places.map(\.name) == ["York Minster", "Somewhere", "Unnamed place 3"])
        #expect(places.map(\.coordinate) == [Reading.minster, nil, Reading.cafe])
    }

    @Test(
        arguments: [
            ("LineString", "[[0,1],[1,1],[2,1],[10,1]]", 5, 1),
            ("MultiLineString", "[[[0,1],[3,1]],[[0,5],[1,5]]]", 1.25, 2),
            ("Polygon", "[[[0,0],[1,0],[2,0],[4,0],[4,2],[0,2],[0,0]]]", 2, 1),
            ("Polygon", "[[[0,0],[4,0],[4,2],[0,2],[0,0]],[[0,0],[2,0],[2,2],[0,2],[0,0]]]", 3, 1),
            ("Polygon", "[[[0,0],[2,2],[0,0]]]", 1, 1),
            ("Polygon", "[[[178,0],[-176,0],[-176,2],[178,2],[178,0]]]", -179, 1),
            ("Polygon", "[[[-180,-90],[180,-90],[180,-60],[-180,-60],[-180,-90]]]", 0, -75),
            ("MultiPolygon", "[[[[176,0],[180,0],[180,2],[176,2]]],[[[-180,0],[-178,0],[-178,2],[-180,2]]]]", 179, 1),
        ] as [(String, String, Double, Double)])
    func aShapeBecomesItsCentre(type: String, coordinates: String, east: Double, north: Double) throws {
        #expect(
            try Reading.places(file(type, coordinates))[0].coordinate == Coordinate(latitude: north, longitude: east))
    }

    @Test(arguments: [
        ("Point", "[53.96, -181.5]", "the longitude must come first"), ("Point", "[460330, 452190]", "National Grid"),
        ("Point", "[1]", "is not [longitude, latitude]"), ("Polygon", "[1, 2]", "needs a list of positions"),
        ("Circle", "[1, 2]", #""Circle" is not a type"#),
    ])
    func aBadGeometryCostsOnlyItsPosition(type: String, coordinates: String, cause: String) throws {
        let result = try Reading.read(file(type, coordinates))
        #expect(result.places.map(\.coordinate) == [nil])
        #expect(result.warnings.map(\.line) == [3])
        #expect(result.messages.first?.contains(cause) == true)
    }

    @Test(arguments: [("urn:ogc:def:crs:EPSG::27700", "[460330, 452190]"), ("EPSG:3857", "[-120436.6, 7163019.5]")])
    func knownCoordinateSystemsAreConverted(crs: String, point: String) throws {
        let position = try #require(Reading.places(file("Point", point, crs: crs))[0].coordinate)
        #expect(position.distance(to: Reading.minster) < 20)
    }

    @Test func otherCoordinateSystemsAreRefusedByName() {
        #expect(Reading.refusal(file("Point", "[1, 2]", crs: "EPSG:2154")).contains(#""EPSG:2154" is not supported"#))
    }

    @Test func otherPropertiesJoinTheDescriptionInOrder() throws {
        let place = try Reading.places(
            #"{"type": "Feature", "id": 9, "properties": {"building": "guild_hall", "z": [1, 2], "a": true, "b": null}}"#
        )[0]
        #expect([place.id, place.name, place.description] == ["9", "Unnamed guild hall 9", "z: 1, 2\na: true"])
    }

    @Test func aNameAndAnAddressInsideALocationAreFound() throws {
        let place = try Reading.places(
            #"{"geometry": {"type": "Point", "coordinates": [-1.0819, 53.9623]}, "#
                + #""properties": {"location": {"name": "York Minster", "address": "Deangate"}}}"#)[0]
        #expect(place.name == "York Minster" && place.address == "Deangate" && place.coordinate == Reading.minster)
    }

    @Test func aCollectionOfGeometriesIsCentredOnItsAreas() throws {
        let text = """
            {"type": "GeometryCollection", "geometries": [{"type": "Point", "coordinates": [50, 50]},
            {"type": "Polygon", "coordinates": [[[0,0],[4,0],[4,2],[0,2],[0,0]]]}]}
            """
        #expect(try Reading.places(text).map(\.coordinate) == [Coordinate(latitude: 1, longitude: 2)])
    }
}

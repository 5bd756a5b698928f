import Testing

@testable import BritMapModel

@Suite struct TableReadingTests {
    @Test(arguments: [
        ("153.96,-1.08", #"latitude "153.96" is outside -90…90; are the columns swapped?"#),
        ("53.96,-181", #"longitude "-181" is outside -180…180"#),
        ("about 54,-1.08", #"latitude "about 54" is not a number of degrees"#),
        ("0x10,-1.08", #"latitude "0x10" is not a number of degrees"#),
        ("53.962.300,-1.08", #"latitude "53.962.300" is not a number of degrees"#),
        ("1.08 W,53.96 N", #"latitude "1.08 W" is a longitude; are the columns swapped?"#),
        ("n/a,-1.08", #"longitude "-1.08" has no latitude"#),
        ("53,96,-1,08", #""Typo,53,96,-1,08" has 5 cells but the header has 3"#),
    ])
    func aBadRowIsReportedAndKeptWithoutAPosition(cells: String, reason: String) throws {
        let result = try Reading.read(
            "name,lat,lon\nYork Minster,53.9623,-1.0819\nTypo,\(cells)\nCafé,53.961,-1.0834\n")
        #expect(result.places.map(\.name) == ["York Minster", "Typo", "Café"])
        #expect(result.places.map(\.coordinate) == [Reading.minster, nil, Reading.cafe])
        #expect(result.messages.count == 1 && result.messages[0].hasPrefix("f:3: " + reason), "\(result.messages)")
        #expect(result.places[1].description?.contains(cells.prefix { $0 != "," }) == true)
    }

    @Test(arguments: ["\n", "\r\n", "\r"])
    func linesInsideACellAreKeptAndCounted(ending: String) throws {
        let rows = ["name,notes,lat,lon", "A,\"one", "two\",1,2", "", "B,,x,2"]
        let result = try Reading.read(rows.joined(separator: ending))
        #expect(result.places[0].description == "one\ntwo")
        #expect(result.warnings.map(\.line) == [5])
    }

    @Test func aStrayQuotationMarkDoesNotSwallowLaterRows() throws {
        let result = try Reading.read("name,lat,lon\n\"Open,1,2\nB,3,4\n\"C, c\",5,6\n\"The \\\"D\\\" inn\",7,8")
        #expect(result.places.map(\.name) == ["\"Open", "B", "C, c", "The \"D\" inn"])
        #expect(result.warnings.map(\.line) == [2])
    }

    @Test func twoStrayQuotationMarksThatPairUpAreReported() throws {
        let result = try Reading.read("name,lat,lon\n\"Open,1.5,2.5\nPipe 12\",3.5,4.5")
        #expect(result.messages.first?.hasSuffix("is a quotation mark missing?") == true)
    }

    @Test func aMissingPositionIsNoFaultButAShortRowIs() throws {
        #expect(try Reading.places("name,lat,lon\nA,,\nB,NA,NA").map(\.coordinate) == [nil, nil])
        #expect(try Reading.read("name,lat,lon\nA\n").messages == [#"f:2: "A" ends before its position"#])
        #expect(try Reading.read("name,town\nA,York").messages.first?.hasPrefix("f:1: no place has a position") == true)
    }

    @Test(arguments: [
        ("--,deg,deg,m", nil), (",degrees_north,degrees_east,", nil), (",,,m", nil), ("---,---,---,---", nil),
        ("M,,,", "M"), ("?,,,", "?"), ("🏰,,,m", "🏰"),
    ])
    func aRowOfUnitsIsLeftOutButAPlaceNamedLikeOneIsNot(row: String, name: String?) throws {
        let places = try Reading.read("name,lat,lon,height\n\(row)\nA,1.5,2,30\n").places
        #expect(places.map(\.name) == [name, "A"].compactMap(\.self))
    }

    @Test func aRowOfTotalsIsLeftOutButAPlaceCalledTotalIsNot() throws {
        let result = try Reading.read("name,lat,lon\nA,1.5,2\nB,3,4\nTotal,4.5,6\n")
        #expect(result.places.map(\.name) == ["A", "B"])
        #expect(result.warnings.map(\.line) == [4])
        #expect(try Reading.places("name,lat,lon\nA,1.5,2\nB,3,4\nTotal,48.8,2.3\n").count == 3)
        #expect(try Reading.read("id,name,lat,lon\n1,A,1.5,2\n2,B,3,4\nTotal,,4.5,6\n").places.count == 2)
        #expect(try Reading.places("id,name,lat,lon\n1,A,1.5,2\n2,B,3,4\ntotal,Total,,\n").count == 3)
    }

    @Test(arguments: [
        ("name,lat,lon (W)\nA,1,-2", "negative numbers under"), ("name,lat,lon,E/W\nA,1,-2,E", "\"-2 E\" is not"),
        ("name,lat,lon,E/W\nA,1,2,O", "\"2 O\" is not"),
    ])
    func aDoubtfulHemisphereIsReported(text: String, message: String) throws {
        #expect(try Reading.read(text).messages.map { $0.contains(message) } == [true])
    }

    @Test func usualHeadingsFillTheirFieldsAndOthersJoinTheDescription() throws {
        let place = try Reading.places(
            """
            Title,Category,Lat,Lng,Notes,Keywords,Street,Year,Wikipedia,Grade,Type,Owner
            Minster,church,1,2,Big.,gothic; glass,Deangate,1220,https://en.wikipedia.org/wiki/York_Minster,I,stone,
            """)[0]
        #expect([place.kind, place.address, place.period] == ["church", "Deangate", "1220"])
        #expect(place.tags == ["gothic", "glass"])
        #expect(place.wikipedia == "York Minster")
        #expect(place.description == "Big.\n\nGrade: I\nType: stone")
    }

    @Test func namesComeFromAColumnOfWordsWhenNoneIsCalledName() throws {
        let result = try Reading.read("ref,pub,lat,lon\n17,Blue Bell,1,2\n18,Golden Ball,3,4")
        #expect(result.places.map(\.name) == ["Blue Bell", "Golden Ball"])
        #expect(result.messages == [#"f:1: no column is called "name", so names come from "pub""#])
    }

    @Test func unnamedRowsGetNamesThatTellThemApart() throws {
        let places = try Reading.places("object_id,name,address,kind,lat,lon\n7,,1 Bootham,,1,2\n8,,,pub,1,2\n,,,,1,2")
        #expect(places.map(\.name) == ["1 Bootham", "Unnamed pub 8", "Unnamed place 3"])
    }

    @Test func idsAreUniqueAndThoseGivenComeFirst() throws {
        let result = try Reading.read("id,name,lat,lon\n,Inn,1,2\ninn,B,1,2\n,Inn,1,2\ninn,D,1,2")
        #expect(result.places.map(\.id) == ["inn-3", "inn", "inn-4", "inn-2"])
        #expect(result.warnings.map(\.line) == [5])
    }

    @Test func doubtfulColumnsAreReported() throws {
        #expect(
            try Reading.read("name,lat,lon,lat\nA,1,2,3").messages.first?.contains("2 columns give a latitude") == true)
        #expect(try Reading.read("name,lat,lon,Date\nA,1,2,45444").messages.first?.contains("day numbers") == true)
        let unlabelled = try Reading.read("name,x,y\nA,460330,452190")
        #expect(unlabelled.places[0].coordinate == nil)
        #expect(unlabelled.messages.first?.contains("British National Grid") == true)
    }

    @Test(arguments: [
        "easting,northing\nA,460330,452190", "Easting,Northing\nA,\"460,330\",452 190", "NGR\nA,SE 6033 5219",
    ])
    func theNationalGridIsConverted(rest: String) throws {
        let position = try #require(Reading.read("name," + rest).places[0].coordinate)
        #expect(position.distance(to: Reading.minster) < 20)
    }
}

import TestSupport
import XCTest

/// A town from one archive of tiles, offline.
final class TownArchiveTests: XCTestCase {
    private let town = TownFixture.small
    private var sandbox: Sandbox!

    override func setUpWithError() throws {
        sandbox = try Sandbox()
        try sandbox.home.write(town.pmtiles(in: .openMapTiles, credit: "Our survey"), to: "town.pmtiles")
    }

    private func names(_ arguments: [String]) throws -> [String] {
        try sandbox.succeed(["list"] + arguments).lines.dropFirst().map { $0.components(separatedBy: "  ")[0] }
    }

    func testSightsAreListedAndAmenitiesAndStreetsAreFound() throws {
        let sights = ["Fixton Castle", "Mill Museum", "St Anne's Church", "Border Park"]
        XCTAssertEqual(try names(["town.pmtiles"]), sights)
        XCTAssertEqual(try names(["--tiles", "town.pmtiles"]), sights)
        XCTAssertEqual(try names(["town.pmtiles", "--kind", "cafe"]), ["The Copper Kettle"])
        XCTAssertEqual(try names(["town.pmtiles", "--search", "toilet"]), ["Toilets"])
        XCTAssertEqual(try names(["town.pmtiles", "--search", "mill lane"]).last, "Mill Lane")
        XCTAssertEqual(try names(["town.pmtiles", "--near", "Mill Lane"]).first, "Mill Museum")
    }

    func testAWalkFollowsTheStreetsAndItsPageHasTheArchivesCredit() throws {
        let walk = ["walk", "--from", "town.pmtiles", "Fixton Castle", "Mill Museum"]
        let table = try sandbox.succeed(walk).text
        XCTAssert(table.contains("along High Street") && table.contains("Right along Mill Lane"), table)
        XCTAssert(try sandbox.succeed(walk + ["--format", "html"]).text.contains("Map: Our survey"))
        let proposal = try sandbox.succeed(["walk", "--from", "town.pmtiles", "--near", "Mill Lane", "--minutes", "4h"])
            .text
        XCTAssert(
            proposal.contains("Fixton Castle") && !proposal.contains("Kettle") && !proposal.contains("crow"), proposal)
    }

    func testTilesAloneGiveStreetsToOnesOwnPlaces() throws {
        let rows = ["name,lat,lon", "Home," + town.position([1500, 2010]), "Work," + town.position([6010, 3000])]
        try sandbox.home.write(rows.joined(separator: "\n").utf8, to: "own.csv")
        let walk = ["walk", "--from", "own.csv", "Home", "Work"]
        XCTAssert(try sandbox.succeed(walk).text.contains("as the crow flies"))
        XCTAssert(try sandbox.succeed(walk + ["--tiles", "town.pmtiles"]).text.contains("Right along Mill Lane"))
    }

    func testTheBrowserIsHeadedWithTheTownAndKeepsAStarOnACafe() throws {
        let app = try sandbox.launch(["town.pmtiles"], on: .plain)
        try app.wait(for: "Fixton", "4 places", "Mill Museum")
        XCTAssertFalse(app.screen.shows("Kettle"))
        app.send("/cafe\r")
        try app.wait(for: "The Copper Kettle")
        app.send("*")
        try app.wait(for: "★")
        try app.quit()
        XCTAssertEqual(try names(["town.pmtiles", "--starred"]), ["★ The Copper Kettle"])
    }

    func testACountryOpensWhereItIsAskedTo() throws {
        var country = town
        country.town("city", "Farborough", at: [60_000, 2000])
        country.place("museum", "Far Museum", at: [60_100, 2000])
        TileFixture.writeMBTiles(
            country.entries(in: .shortbread), to: sandbox.home.url.appending(path: "country.mbtiles"),
            statements: ["INSERT INTO metadata VALUES ('bounds', '-2.38,51.38,-2.04,51.40')"])
        XCTAssertEqual(try names(["country.mbtiles", "--near", "Farborough"]), ["Far Museum"])
        XCTAssertEqual(try names(["country.mbtiles", "--at", town.position([3000, 2000])]).count, 4)
        try sandbox.expectFailure(["list", "country.mbtiles", "--near", "48,2"], saying: "has no map of 48")
    }

    func testInYorkTheTilesAmenitiesFollowItsOwnPlaces() throws {
        var york = TownFixture(corner: [8142, 5262])
        york.place("cafe", "Museum Tea Room", at: [3000, 2000])
        york.place("toilets", nil, at: [100, 100])
        york.place("toilets", nil, at: [8000, 8000])
        try sandbox.home.write(york.pmtiles(in: .protomaps), to: "york.pmtiles")
        let tiles = ["--tiles", "york.pmtiles"]
        XCTAssertEqual(try names(tiles), try names([]))
        XCTAssertEqual(
            try names(tiles + ["--search", "museum"]), try names(["--search", "museum"]) + ["Museum Tea Room"])
        let app = try sandbox.launch(tiles, on: .plain)
        try app.wait(for: "York Minster")
        app.send("/toilet\r")
        try app.wait(for: "Toilets")
        try app.quit()
    }

    func testRawDataIsRefusedWithACommandThatMakesAnArchive() throws {
        try sandbox.home.write([0, 0, 0, 13], to: "bath.osm.pbf")
        let advice = "tilemaker --input bath.osm.pbf --output bath.mbtiles"
        try sandbox.expectFailure(["bath.osm.pbf"], saying: advice)
        try sandbox.expectFailure(["list", "--streets", "bath.osm.pbf"], saying: advice)
        try sandbox.expectFailure(["--tiles", "bath.osm.pbf"], status: 2, saying: advice)
    }
}

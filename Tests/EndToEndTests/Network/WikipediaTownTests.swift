import TestSupport
import XCTest

/// `--town`, by Wikipedia's rules.
final class WikipediaTownTests: XCTestCase {
    private typealias Article = StandInWikimedia.Article

    private let town = TownFixture.small
    private var sandbox: Sandbox!
    private var wikimedia: StandInWikimedia!

    override func setUpWithError() throws {
        func article(_ title: String, _ description: String?, at point: SIMD2<Int>, type: String = "landmark")
            -> Article
        {
            Article(title: title, position: town.degrees(at: point), description: description, type: type)
        }
        var articles = [
            article("Fixton, Somerset", "Town in England", at: [4000, 2000], type: "city"),
            article("Church of St Anne, Fixton", "Church in Abbey ward, Fixton", at: [3050, 2100]),
            article("Fixton Castle", "Norman castle in Somerset", at: [1100, 1900]),
            article("Abbey (ward)", "Electoral ward in Fixton", at: [4000, 2100]),
            article("Siege of Fixton", "1643 siege", at: [4000, 2200], type: "event"),
            article("Fixton Widgets", "British manufacturing company", at: [4000, 2300]),
            article("Distant Tower", "Folly in Somerset", at: [30_000, 2000]),
            article("Newtown, Powys", "Town in Wales", at: [900_000, 0], type: "city"),
            article("Newtown, Hampshire", "Village in England", at: [800_000, 0], type: "city"),
            Article(title: "Newtown", isDisambiguation: true),
        ]
        articles[0].aliases = ["Fixton"]
        articles += (1...70).map { article("House \($0)", "Listed building", at: [2000 + 40 * $0, 2500]) }
        (sandbox, wikimedia) = try (
            Sandbox(),
            StandInWikimedia {
                $0.articles = articles
                $0.allowance = 10
                $0.leads = ["Church of St Anne, Fixton": "Anne.jpg", "House 70": "House.jpg"]
                $0.anyFile = StandInWikimedia.File(colour: [200, 30, 30, 255])
            }
        )
        sandbox.goOnline(wikimedia: wikimedia.url)
    }

    override func tearDown() {
        XCTAssertEqual(wikimedia.offences, [])
        (sandbox, wikimedia) = (nil, nil)
    }

    private var calls: Int { wikimedia.requests.count { $0.path == "/w/api.php" } }

    private func names(_ arguments: [String]) throws -> [String] {
        let tiles = arguments.contains("town.pmtiles") ? [] : ["--tiles", "none"]
        return try sandbox.succeed(["list"] + arguments + tiles).lines.dropFirst().map {
            $0.components(separatedBy: "  ")[0]
        }
    }

    func testTheListTakesTwoCallsLeavesOutWardsEventsAndFirmsAndThenWorksOffline() throws {
        let listed = try names(["--town", "Fixton"])
        XCTAssertEqual(listed, ["Church of St Anne", "Fixton Castle"] + (1...70).map { "House \($0)" })
        XCTAssertEqual(try names(["--town", "fixton, somerset"]), listed)
        XCTAssertEqual(calls, 2)
        XCTAssertEqual(try names(["--town", "Fixton", "--offline"]), listed)
        XCTAssertEqual(try names(["--town", town.position([4200, 2000]), "--offline"]), listed)
    }

    func testPositionsThatComeInSeveralRepliesAreMerged() throws {
        wikimedia.state.withLock { $0.mostCoordinates = 30 }
        XCTAssertEqual(try names(["--town", town.position([4000, 2000])]).count, 72)
        XCTAssertEqual(calls, 3)
    }

    func testAnAmbiguousNameOffersItsChoicesAndEachFailureSaysWhy() throws {
        try sandbox.expectFailure(
            ["list", "--town", "Newtown"], status: 2, saying: "--town \"Newtown, Powys\"  Town in Wales")
        try sandbox.expectFailure(["list", "--town", "Xyzzy"], status: 2, saying: "has no town called \"Xyzzy\"")
        try sandbox.expectFailure(["list", "--town", "95,0"], status: 2, saying: "--town: ")
        try sandbox.expectFailure(
            ["list", "--town", "Fixton", "--offline"], saying: "cannot look up \"Fixton\" while offline")
        wikimedia.state.withLock { $0.apiError = "The database is locked" }
        try sandbox.expectFailure(["list", "--town", "Fixton"], saying: "The database is locked")
        try wikimedia.stop()
        try sandbox.expectFailure(["list", "--town", "Fixton"], saying: "with no network")
    }

    func testStoriesAndPhotographsComeAsTheyAreLookedAtAndStayForOffline() throws {
        for extra in [[], ["--offline"]] {
            let app = try sandbox.launch(["--town", "Fixton"] + extra, columns: 140, rows: 45)
            try app.wait(for: "Fixton", "The tale of Church of St Anne", "From Wikipedia", "Ann Lister")
            XCTAssertLessThanOrEqual(wikimedia.requests.count { $0.query["prop"] == "extracts" }, extra.isEmpty ? 1 : 2)
            app.send("G")
            try app.wait(for: "The tale of House 70", "Ann Lister")
            try app.quit()
        }
    }

    func testAPlaceThatAnArchiveKnowsTooAppearsOnceAndKeepsItsStar() throws {
        try sandbox.home.write(town.pmtiles(in: .protomaps), to: "town.pmtiles")
        let app = try sandbox.launch(["town.pmtiles", "--tiles", "town.pmtiles", "--search", "anne"], on: .plain)
        try app.wait(for: "St Anne's Church")
        app.send("*")
        try app.wait(for: "★")
        try app.quit()
        let listed = try names(["town.pmtiles", "--town", "Fixton"]).filter { !$0.hasPrefix("House") }
        XCTAssertEqual(listed, ["★ St Anne's Church", "Fixton Castle", "Mill Museum", "Border Park"])
    }

    func testTheMapFindsThePlacesRoundItsCentre() throws {
        try sandbox.home.write(town.pmtiles(in: .shortbread), to: "town.pmtiles")
        let arguments = ["town.pmtiles", "--tiles", "town.pmtiles", "--at", town.position([3500, 2200]) + ",14"]
        let app = try sandbox.launch(arguments, on: .plain, columns: 140, rows: 45)
        try app.wait(for: "4 places")
        XCTAssertEqual(calls, 0)
        app.send("W")
        try app.wait(for: "74 places", "Wikipedia has 72 places")
        app.send("1g")
        try app.wait(for: "The tale of Fixton Castle")
        try app.quit()
    }

    func testADownloadKeepsPlacesStoriesAndPhotographsBeyondTheCache() throws {
        let report = try sandbox.succeed(["download", "--town", "Fixton"]).text
        XCTAssert(report.contains("72 places and 72 of their stories") && report.contains("2 photographs"), report)
        try sandbox.succeed(["cache", "clear"])
        try wikimedia.stop()
        sandbox.environment["BRITMAP_OFFLINE"] = "1"
        let page = try sandbox.succeed([
            "walk", "--town", "Fixton", "Church of St Anne", "House 70", "--format", "html",
        ]).text
        for text in [
            "The tale of House 70", "href=\"https://en.wikipedia.org/wiki/House_70\"", "CC BY-SA 4.0", "Ann Lister",
        ] {
            XCTAssert(page.contains(text), text)
        }
        try sandbox.succeed(["download", "--remove", "Fixton"])
        try sandbox.expectFailure(["list", "--town", "Fixton"], saying: "while offline")
    }

    func testAnExportCreditsEachStoryAndSaysWhichItLacks() throws {
        let output = try sandbox.succeed(["list", "--town", "Fixton", "--format", "csv", "--tiles", "none"])
        XCTAssertEqual(output.text.ranges(of: "The tale of").count, 60)
        XCTAssertEqual(output.text.ranges(of: "CC BY-SA 4.0").count, 60)
        XCTAssert(output.errors.contains("missing from 12 places"), output.errors)
    }
}

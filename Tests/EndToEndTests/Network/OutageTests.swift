import ImageLoader
import LoopbackHTTP
import XCTest

/// Browsing while the network comes and goes.
final class OutageTests: XCTestCase {
    func testNoNetworkIsOneCalmLineAndPicturesFillInWhenItReturns() throws {
        let (sandbox, wikimedia) = try (Sandbox(), StandInWikimedia())
        try wikimedia.stop()
        let app = try sandbox.launch([sandbox.writeSpots(20, on: wikimedia)])
        try app.wait { $0.shows("No network") && $0.pictures.count > $0.listedSpots.count }
        XCTAssertFalse(app.screen.shows("unavailable"))
        try wikimedia.restart()
        try app.wait { $0.listsWithPictures(0) && $0.features(0) && !$0.shows("No network") }

        try wikimedia.stop()
        app.send("G")
        try app.wait {
            $0.shows("No network") && $0.shows("the photograph needs a network")
                && $0.pictures.count > $0.listedSpots.count
        }
        XCTAssertFalse(app.screen.shows("unavailable"))
        try wikimedia.restart()
        try app.wait { $0.listsWithPictures(19) && $0.features(19) && !$0.shows("No network") }
        try app.quit()
    }

    func testACachedPhotographOfAnyWidthComesBeforeADrawing() throws {
        let (sandbox, wikimedia) = try (Sandbox(), StandInWikimedia())
        let places = try sandbox.writeSpots(5, on: wikimedia)
        let first = try sandbox.launch([places], columns: 80, rows: 24)
        try first.wait { $0.listsWithPictures(4) && $0.features(0) }
        try first.quit()
        try wikimedia.stop()
        for options in [[], ["--offline"]] {
            let profile = TerminalProfile.sixel.with { $0.cell = PixelSize(width: 14, height: 28) }
            let app = try sandbox.launch([places] + options, on: profile, columns: 180, rows: 56)
            app.send("G")
            try app.wait { $0.listsWithPictures(4) && $0.features(4) && $0.shows("Ann Lister · CC BY-SA 4.0") }
            try app.quit()
        }
    }

    func testALongExpiredPhotographComesBeforeADrawing() throws {
        let server = try LoopbackServer { _, connection in
            connection.respond(
                headers: ["Cache-Control": "max-age=1", "Age": "99999"], body: Swatch.jpeg(Swatch.colour(0)))
        }
        let sandbox = try Sandbox()
        sandbox.goOnline(wikimedia: server.url())
        let places = try sandbox.writeSpots(1) { _ in ["url": server.url("/a.jpg")] }
        func browse(columns: Int) throws {
            let app = try sandbox.launch([places], columns: columns, rows: columns / 3)
            try app.wait { $0.listsWithPictures(0) && $0.features(0) }
            try app.quit()
        }
        try browse(columns: 80)
        try withExtendedLifetime(ClosedPort(stopping: server)) { try browse(columns: 160) }
    }

    func testOfflineOpensNoConnection() throws {
        let (sandbox, wikimedia) = try (Sandbox(), StandInWikimedia())
        let places = try sandbox.writeSpots(3, on: wikimedia)
        let app = try sandbox.launch([places, "--offline", "--tiles", wikimedia.url + "/{z}/{x}/{y}.png"])
        try app.wait(for: "Offline")
        app.send("r2")
        try app.wait(for: "without tiles")
        try app.quit()
        XCTAssertEqual(wikimedia.requests.count, 0)
    }

    func testPicturesLoadWhenTheCacheFolderCannotBeMade() throws {
        let (sandbox, wikimedia) = try (Sandbox(), StandInWikimedia())
        let places = try sandbox.writeSpots(3, on: wikimedia)
        let app = try sandbox.launch([places, "--cache-dir", places + "/cache"])
        try app.wait { $0.listsWithPictures(2) && $0.features(0) }
        try app.quit()
    }

    func testVersionOneOfTheCreditsFileStillOpens() throws {
        let (sandbox, wikimedia) = try (Sandbox(), StandInWikimedia { $0.anyFile = .init(colour: Swatch.colour(0)) })
        sandbox.goOnline(wikimedia: wikimedia.url)
        wikimedia.state.withLock { $0.apiError = "only the file on disk knows" }
        let folder = wikimedia.url + "/wikipedia/commons"
        let golden = """
            {"version":1,"leads":{"Hall":{"value":"A.jpg","checked":1700000000},"Bare":{"checked":1700000000}},
            "files":{"Gone.jpg":{"checked":1700000000},"A.jpg":{"checked":1700000000,"value":{"name":"A.jpg",
            "width":1500,"height":1000,"author":"William Etty","licence":"CC BY 2.0",
            "pageURL":"https://commons.wikimedia.org/wiki/File:A.jpg","original":"\(folder)/a/ab/A.jpg",
            "pattern":{"prefix":"\(folder)/thumb/a/ab/A.jpg/","suffix":"px-A.jpg"}}}}}
            """
        try sandbox.home.write(golden.utf8, to: "cache/britmap/wikimedia.json")
        let place: [String: Any] = ["name": "Hall", "images": [["commons": "Gone.jpg"]], "wikipedia": "Hall"]
        let app = try sandbox.launch([sandbox.writePlaces([place])])
        try app.wait { $0.features(0) && $0.shows("William Etty · CC BY 2.0") }
        try app.quit()
        XCTAssert(wikimedia.pictureRequests.allSatisfy { $0.hasSuffix("px-A.jpg") })
    }
}

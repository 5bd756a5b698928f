import XCTest

/// `britmap download` and `britmap cache`.
final class PackAndCacheTests: XCTestCase {
    func testAPackOutlivesTheCacheWithItsCreditsUntilItIsRemoved() throws {
        let (sandbox, wikimedia) = try (Sandbox(), StandInWikimedia())
        let places = try sandbox.writeSpots(5, on: wikimedia)
        let download = try sandbox.launch(["download", places])
        try download.wait(for: "Test: 5 photographs kept", "10 new files")
        XCTAssertEqual(try download.waitForExit(), .exited(0))
        XCTAssertEqual(wikimedia.offences, [])
        XCTAssertLessThanOrEqual(wikimedia.state.withLock { $0.mostPicturesAtOnce }, 2)
        try wikimedia.stop()
        XCTAssertEqual(try sandbox.run(["cache", "clear"]).ending, .exited(0))
        XCTAssertNotNil(try sandbox.run(["download", "--list"]).text.firstMatch(of: /Test +10 .* complete/))

        let app = try sandbox.launch([places, "--disk-cache", "1"])
        app.send("G")
        try app.wait { $0.listsWithPictures(4) && $0.features(4) && $0.shows("Ann Lister · CC BY-SA 4.0") }
        app.send(Keys.enter)
        try app.wait { $0.pictures.count == 1 && $0.features(4) }
        try app.quit()

        XCTAssertEqual(try sandbox.run(["download", "--remove", "test"]).lines, ["Removed Test."])
        XCTAssert(try sandbox.run(["download", "--list"]).text.hasPrefix("No offline packs"))
        XCTAssertEqual(try sandbox.run(["download", "--remove", "test"]).ending, .exited(1))
    }

    func testAnInterruptedDownloadShowsProgressAndResumes() throws {
        let (sandbox, wikimedia) = try (Sandbox(), StandInWikimedia())
        let places = try sandbox.writeSpots(12, on: wikimedia)
        let gate = wikimedia.holdPictures(after: 16)
        let download = try sandbox.launch(["download", places])
        try download.wait { $0.text.contains(/Downloading .* [1-9]\/12/) && wikimedia.pictureRequests.count == 18 }
        download.send(Keys.control("c"))
        XCTAssertEqual(try download.waitForExit(), .signalled(SIGINT))
        gate.leave()
        let listing = try sandbox.run(["download", "--list"]).text
        let kept = try XCTUnwrap(listing.firstMatch(of: /Test +(\d+) .* unfinished/).flatMap { Int($0.1) }, listing)

        XCTAssert(try sandbox.run(["download", places]).text.contains("(\(24 - kept) new files)"))
        XCTAssertLessThanOrEqual(wikimedia.pictureRequests.count - 18, 24 - kept)
        XCTAssertNotNil(try sandbox.run(["download", "--list"]).text.firstMatch(of: /Test +24 .* complete/))
    }

    func testDownloadingWithNoNetworkFailsAndSaysSo() throws {
        let (sandbox, wikimedia) = try (Sandbox(), StandInWikimedia())
        try sandbox.expectFailure(["download"], saying: "offline")
        try wikimedia.stop()
        try sandbox.expectFailure(["download", sandbox.writeSpots(2, on: wikimedia)], saying: "cannot ask Wikimedia")
    }

    func testTheCacheCanBeCountedListedInspectedAndCleared() throws {
        let (sandbox, wikimedia) = try (Sandbox(), StandInWikimedia { $0.anyFile = .init(colour: Swatch.colour(0)) })
        sandbox.goOnline(wikimedia: wikimedia.url)
        XCTAssertEqual(try sandbox.run(["cache", "list"]).lines, ["The cache is empty."])
        try sandbox.run(["show", "York Minster", "--graphics", "sixel", "--cell", "10x20", "--size", "20x5"])
        let requests = wikimedia.requests
        let url = wikimedia.url + requests.last!.target

        let stats = try sandbox.run(["cache", "stats"]).text
        XCTAssert(stats.contains(sandbox.cache.path) && stats.contains(/Downloads +2,/), stats)
        let listing = try sandbox.run(["cache", "list"]).text
        XCTAssert(listing.contains(url.replacing("utm_source=commons", with: "utm_source=…")), listing)
        for subject in [url, "york minster"] {
            let words = try sandbox.run(["cache", "inspect", subject]).text.lowercased()
            XCTAssert(words.contains("fresh") && words.contains("wed, 01 jan 2020"), words)
        }
        let reply = try sandbox.run(["cache", "inspect", wikimedia.url + requests[0].target]).text.lowercased()
        XCTAssert(reply.contains("stale") && reply.contains("max-age=0"), reply)

        XCTAssert(try sandbox.run(["cache", "clear"]).text.hasPrefix("Freed"))
        try sandbox.expectFailure(["cache", "inspect", url, "--offline"], saying: "nothing is cached")
        XCTAssertEqual(wikimedia.requests.count, requests.count)
    }
}

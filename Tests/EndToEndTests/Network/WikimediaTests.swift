import ImageLoader
import XCTest

/// Photographs and credits, fetched by Wikimedia's rules.
final class WikimediaTests: XCTestCase {
    private var sandbox: Sandbox!
    private var wikimedia: StandInWikimedia!

    override func setUpWithError() throws {
        (sandbox, wikimedia) = try (Sandbox(), StandInWikimedia())
        sandbox.goOnline(wikimedia: wikimedia.url)
    }

    override func tearDown() {
        XCTAssertEqual(wikimedia.offences, [])
        (sandbox, wikimedia) = (nil, nil)
    }

    private func hasFetched(_ number: Int) -> Bool {
        wikimedia.pictureRequests.contains { $0.hasSuffix(Swatch.name(number).replacing(" ", with: "_") + ".jpg") }
    }

    func testTitlesGoInBatchesAndPicturesTwoAtATimeInTheSmallestWidthThatCovers() throws {
        sandbox.environment["BRITMAP_CONTACT"] = "https://example.org/me"
        let gate = wikimedia.holdPictures()
        let app = try sandbox.launch([sandbox.writeSpots(120, on: wikimedia)])
        try app.wait { _ in wikimedia.pictureRequests.count >= 2 }
        try app.settle()
        XCTAssertEqual(wikimedia.pictureRequests.count, 2)
        gate.leave()
        try app.wait { $0.listsWithPictures(0) && $0.features(0) }
        XCTAssertLessThanOrEqual(wikimedia.state.withLock { $0.mostPicturesAtOnce }, 2)
        let wanted = [app.screen.pictures[0], app.screen.largestPicture!].map { picture in
            StandInWikimedia.widths.first { $0 >= picture.width }!
        }
        let widths = wikimedia.pictureRequests.map { Int($0.split(separator: "/").last!.prefix(while: \.isNumber)) }
        XCTAssertEqual(Set(widths), Set(wanted))
        app.send("G")
        try app.wait { $0.listsWithPictures(119) }
        try app.quit()
        XCTAssertLessThanOrEqual(wikimedia.requests.count { $0.path == "/w/api.php" }, 3)
        XCTAssert(wikimedia.requests.allSatisfy { $0.header("User-Agent")!.contains("(https://example.org/me)") })
    }

    func testAPlacesSecondPictureStandsInForItsFirst() throws {
        let sandbox = try Sandbox()
        try sandbox.home.write(Swatch.jpeg(Swatch.colour(2)), to: "second.jpg")
        let file = try sandbox.writePlaces([["name": "Two", "images": [["url": "gone.jpg"], ["url": "second.jpg"]]]])
        let app = try sandbox.launch([file])
        try app.wait { $0.cells(coloured: Swatch.colour(2)) > 200 }
        XCTAssertFalse(app.screen.shows("unavailable"))
        try app.quit()
    }

    func testTheCommonsFileComesFirstThenTheLeadImageThenTheDrawing() throws {
        wikimedia.state.withLock {
            $0.files = [
                "New name.jpg": .init(colour: Swatch.colour(0)),
                "Lead & more.jpg": .init(colour: Swatch.colour(1), attribution: "<b>The Archive</b>", licence: "CC0"),
                "Tiny.jpg": .init(colour: Swatch.colour(3), size: PixelSize(width: 90, height: 60)),
            ]
            ($0.renames, $0.leads) = (["Old name.jpg": "New name.jpg"], ["Article": "Lead & more.jpg"])
        }
        let files = ["Old_name.jpg", "Deleted.jpg", "Deleted.jpg", "Tiny.jpg"]
        let places = files.enumerated().map { number, file -> [String: Any] in
            [
                "name": Swatch.name(number), "drawing": "inn", "images": [["commons": file]],
                "wikipedia": number < 2 ? "Article" : "Bare",
            ]
        }
        let app = try sandbox.launch([sandbox.writePlaces(places)], columns: 160)
        let captions = [
            "Photo: Ann Lister · CC BY-SA 4.0", "Photo: The Archive · CC0", "Drawing · Commons has no picture",
            "Photo: Ann",
        ]
        for (number, caption) in captions.enumerated() {
            try app.wait(caption) { $0.shows(caption) && $0.features(number) == (number != 2) }
            app.send("j")
        }
        try app.quit()
    }

    func testEachOfAPlacesPicturesHasItsOwnCredit() throws {
        wikimedia.state.withLock {
            $0.files = [
                "A.jpg": .init(colour: Swatch.colour(0)), "B.jpg": .init(colour: Swatch.colour(1), artist: "Etty"),
            ]
        }
        let places = try sandbox.writePlaces([
            ["name": "Hall", "images": [["commons": "A.jpg"], ["commons": "B.jpg"]]]
        ])
        let app = try sandbox.launch([places])
        try app.wait { $0.features(0) && $0.shows("1/2") }
        app.send("l")
        try app.wait { $0.features(1) && $0.shows("Photo: Etty") }
        app.send(Keys.enter)
        try app.wait { $0.pictures.count == 1 && $0.features(1) && $0.shows("Etty · CC BY-SA 4.0") }
        try app.quit()
    }

    func testRetryAfterPausesTheWholeHost() throws {
        wikimedia.state.withLock { $0.throttles = true }
        let app = try sandbox.launch([sandbox.writeSpots(12, on: wikimedia)])
        try app.wait { $0.listsWithPictures(0) && $0.features(0) }
        XCTAssertGreaterThan(wikimedia.state.withLock { $0.refusals }, 0)
        try app.quit()
    }

    func testTheNextScreenfulIsPrefetchedAndAFlingSkipsWhatItPasses() throws {
        let app = try sandbox.launch([sandbox.writeSpots(200, on: wikimedia)])
        try app.wait { $0.listsWithPictures(0) && hasFetched($0.listedSpots.count * 2 - 1) }
        app.send(String(repeating: "j", count: 199))
        try app.wait { $0.listsWithPictures(199) }
        XCTAssertLessThan((30..<170).count(where: hasFetched), 20)
        try app.quit()
    }

    func testRowsThatScrollAwayGiveUpTheirDownloads() throws {
        let places = try sandbox.writeSpots(60, on: wikimedia)
        wikimedia.state.withLock {
            $0.intercept = { request, connection in
                guard request.path.contains("Spot_00") else { return false }
                connection.waitUntilClosed()
                return true
            }
        }
        let app = try sandbox.launch([places, "--stall-timeout", "10m", "--timeout", "10m"])
        try app.wait { $0.shows("the photograph…") && wikimedia.pictureRequests.count == 2 }
        app.send("G")
        try app.wait { $0.listsWithPictures(59) }
        try app.quit()
    }

    func testASecondRunAsksForNothingAndNoCacheWritesNothing() throws {
        let places = try sandbox.writeSpots(4, on: wikimedia)
        func browse(_ options: String...) throws -> Int {
            let before = wikimedia.requests.count
            let app = try sandbox.launch([places] + options)
            for number in 0..<4 {
                try app.wait { $0.listsWithPictures(3) && $0.features(number) }
                app.send("j")
            }
            try app.quit()
            return wikimedia.requests.count - before
        }
        XCTAssertGreaterThan(try browse("--no-cache"), 4)
        XCTAssertFalse(FileManager.default.fileExists(atPath: sandbox.cache.path))
        XCTAssertGreaterThan(try browse(), 4)
        XCTAssertEqual(try browse(), 0)
    }

    func testRReloadsAPictureThatHasChanged() throws {
        let app = try sandbox.launch([sandbox.writeSpots(2, on: wikimedia)])
        try app.wait { $0.listsWithPictures(1) && $0.features(0) }
        wikimedia.state.withLock { $0.files[Swatch.name(0) + ".jpg"]?.colour = Swatch.colour(7) }
        app.send("r")
        try app.wait { $0.features(7) && $0.cells(coloured: Swatch.colour(0)) == 0 }
        try app.quit()
    }

    func testDoctorListsThePhotographsThatCannotBeFetchedAndWhy() throws {
        let places = try sandbox.writeSpots(3, on: wikimedia)
        wikimedia.state.withLock {
            $0.files[Swatch.name(1) + ".jpg"] = nil
            $0.intercept = { $0.path.contains("Spot_002") && $1.respond(status: 403) }
        }
        let output = try sandbox.run(["doctor", "--photos", places])
        XCTAssertEqual(output.ending, .exited(1))
        XCTAssertEqual(output.lines.map { $0.prefix(8) }, ["Spot 001", "Spot 002", "1 of 3 p"])
        XCTAssert(output.text.contains("Commons has no picture") && output.text.contains("403"), output.text)
    }
}

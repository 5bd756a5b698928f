import XCTest

/// Searching, filtering, sorting and moving, by key and by mouse.
final class NavigationTests: XCTestCase {
    private func launch(_ options: [String] = [], columns: Int = 110) throws -> TerminalWindow {
        let sandbox = try Sandbox()
        let rows = [
            ("Mill", "works", "1850", 53.962), ("Café Noël", "shop", "1990", 53.95), ("Abbey", "church", "1088", 53.96),
        ]
        let places = rows.map { name, kind, period, latitude -> [String: Any] in
            [
                "name": name, "kind": kind, "period": period, "latitude": latitude, "longitude": -2.08,
                "description": "The \(kind) story.", "events": [["when": "2001", "text": "The \(kind) flood."]],
            ]
        }
        let app = try sandbox.launch([sandbox.writePlaces(places)] + options, columns: columns, rows: 40)
        try app.wait(for: options.contains("--at") ? "3 places" : "Mill")
        return app
    }

    private func wait(for order: String, in app: TerminalWindow, line: UInt = #line) throws {
        try app.wait(order, line: line) { screen in
            ["Mill", "Café", "Abbey"].compactMap { name in screen.find(name, in: 0..<30).map { ($0.row, name) } }
                .sorted { $0 < $1 }.map(\.1).joined(separator: " ") == order
        }
    }

    func testTheDetailPaneHasTheStoryTimelineAndNearbyPlaces() throws {
        let app = try launch()
        try app.wait(for: "The works story.", "The works flood.", "Nearby, as the crow flies", "220 m south")
        let nearby = app.screen.find("Abbey", in: 40..<110)!
        app.click(column: nearby.column, row: nearby.row)
        try app.wait(for: "The church story.")
        try app.quit()
    }

    func testSearchIgnoresCaseAndAccentsAndIsSharedByTheViews() throws {
        let app = try launch()
        app.send("/CAFE noe")
        try wait(for: "Café", in: app)
        for view in ["2", "3"] {
            app.send(view == "2" ? Keys.enter + view : view)
            try app.wait { $0.shows("1 of 3") && $0.shows("Café") && $0.shows(view == "2" ? "pins" : "shape") }
        }
        app.send("1" + Keys.escape)
        try wait(for: "Mill Café Abbey", in: app)
        try app.quit()
    }

    func testPastedTextIsSearchedForAndNeverTakenForKeys() throws {
        let app = try launch()
        app.send("\u{1B}[200~q\u{1B}[201~/\u{1B}[200~abbey\u{1B}[201~" + Keys.enter)
        try wait(for: "Abbey", in: app)
        try app.quit()
    }

    func testSortingAndFiltering() throws {
        let app = try launch()
        for (key, title, order) in [
            ("s", "by name", "Abbey Café Mill"), ("s", "by age", "Abbey Mill Café"),
            ("Gs", "by distance", "Café Abbey Mill"), ("f" + Keys.enter, "1 of 3", "Mill"),
        ] {
            app.send(key)
            try app.wait(for: title)
            try wait(for: order, in: app)
        }
        try app.quit()
    }

    func testNearSortsByDistanceWithDirectionAndWalkingTime() throws {
        let app = try launch(["--near", "53.949,-2.08"])
        try wait(for: "Café Abbey Mill", in: app)
        try app.wait(for: "110 m north", "crow flies")
        try app.quit()
    }

    func testAKeyOnTheMapSetsWhereYouAre() throws {
        let app = try launch(["--at", "53.959,-2.08,17"])
        try app.wait(for: "53.95900, -2.08000", "zoom 17")
        app.send("@1")
        try wait(for: "Abbey Mill Café", in: app)
        try app.wait(for: "110 m north")
        try app.quit()
    }

    func testALinkIsCopiedAndShown() throws {
        let app = try launch()
        app.send("y")
        let link = "https://www.openstreetmap.org/?mlat=53.96200&mlon=-2.08000&zoom=18"
        try app.wait(for: link)
        XCTAssertEqual(app.screen.clipboard, link)
        try app.quit()
    }

    func testANarrowWindowShowsOnePaneAtATime() throws {
        let app = try launch(columns: 50)
        XCTAssertFalse(app.screen.shows("The works story."))
        app.send(Keys.enter)
        try app.wait(for: "The works story.")
        app.send(Keys.escape)
        try app.wait { $0.shows("Café") && !$0.shows("The works story.") }
        try app.quit()
    }

    func testTheWheelScrollsAndAClickSelects() throws {
        let sandbox = try Sandbox()
        let app = try sandbox.launch([sandbox.writeSpots(40)])
        try app.wait { $0.listsWithPictures(0) }
        app.send(String(repeating: Keys.mouse(.wheelDown, column: 10, row: 10), count: 10))
        try app.wait { $0.listedSpots.first?.number == 10 }
        try app.click(Swatch.name(13))
        try app.wait { $0.features(13) }
        try app.click("Gallery")
        try app.wait(for: "shape")
        try app.quit()
    }

    func testControlCharactersNeverReachTheTerminal() throws {
        let nasty = "A\u{1B}]52;c;eA==\u{07}\u{1B}[9z\u{9B}\u{202E}\u{01}Z"
        let wikimedia = try StandInWikimedia {
            $0.anyFile = .init(colour: Swatch.colour(0), artist: nasty + "&#27;[9z", licence: nasty)
        }
        let sandbox = try Sandbox()
        sandbox.goOnline(wikimedia: wikimedia.url)
        var place: [String: Any] = ["images": [["commons": "A.jpg"]], "events": [["when": nasty, "text": nasty]]]
        for key in ["name", "kind", "address", "period", "summary", "description"] { place[key] = nasty }
        let places = try sandbox.writePlaces([place, ["name": "B", "latitude": nasty]], to: nasty + ".json")
        let app = try sandbox.launch([places], columns: 160)
        try app.wait { $0.features(0) && $0.shows("Photo: A") }
        try app.quit()
        XCTAssertNil(app.screen.clipboard)
        for command in [["list", places], ["download", places], ["cache", "stats"], ["show", "x" + nasty]] {
            let printing = try sandbox.launch(command)
            try printing.waitForExit()
            XCTAssertEqual(printing.screen.faults, [], command[0])
            XCTAssertNil(printing.screen.clipboard)
        }
    }

    func testAClickJustAfterAResizeDoesNotLandOnTheOldFooter() throws {
        let app = try Sandbox().launch([], columns: 100, rows: 20)
        try app.wait(for: "q quit")
        let footer = app.screen.lines[19]
        let column = try footer.distance(from: footer.startIndex, to: XCTUnwrap(footer.range(of: "quit")).lowerBound)
        app.resize(columns: 100, rows: 40)
        app.click(column: column, row: 19)
        app.send("/gillygate")
        try app.wait(for: "gillygate")
        app.send("\r")
        try app.quit()
    }
}

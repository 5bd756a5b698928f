import XCTest

/// What a visitor to York asks.
final class VisitorTests: XCTestCase {
    func testThePaneAndShowSayHowToVisit() throws {
        let sandbox = try Sandbox()
        let facts = [
            "Church · ", "Ticket needed · allow 1 h 30 min", "https://www.yorkminster.org/", "Tags: church, minster",
        ]
        let app = try sandbox.launch(columns: 160, rows: 50)
        try app.wait { screen in facts.allSatisfy(screen.shows) && !screen.shows("Building") }
        try app.quit()
        let shown = try sandbox.run(["show", "York Minster", "--graphics", "none"]).text
        for fact in facts { XCTAssert(shown.contains(fact), "\(fact) in \(shown)") }
    }

    func testTagsAreChosenFromTheFilterOrTheCommandLine() throws {
        let sandbox = try Sandbox()
        let app = try sandbox.launch()
        try app.wait { $0.shows("York Minster") && !$0.shows("[ ] free") }
        app.send("f")
        try app.wait(for: "[ ] indoors")
        try app.click("[ ] children")
        let count = try sandbox.run(["list", "--tag", "kids"]).lines.count - 1
        try app.wait(for: "children · \(count) of")
        try app.click("Esc close")
        try app.wait { !$0.shows("[ ] free") }
        app.send(Keys.escape)
        try app.wait { $0.shows("places") && !$0.shows("[ ] free") }
        try app.quit()

        let both = try sandbox.run(["list", "--tag", "Churches,free"]).text
        XCTAssert(both.contains("Holy Trinity") && !both.contains("York Minster"), both)
        try sandbox.expectFailure(["list", "--tag", "indors"], status: 2, saying: "did you mean indoors?")
    }

    func testAMisspeltSearchIsOfferedTheNearestWord() throws {
        let sandbox = try Sandbox()
        let app = try sandbox.launch()
        try app.wait(for: "York Minster")
        app.send("/minstr")
        try app.wait(for: "Nothing matches", "Did you mean “minster”? Tab takes it")
        app.send("\t")
        try app.wait { $0.shows("York Minster") && !$0.shows("Nothing matches") }
        try app.quit()
        XCTAssert(try sandbox.run(["list", "--search", "minstr"]).errors.contains("did you mean \"minster\"?"))
        XCTAssert(try sandbox.run(["list", "--search", "vikings"]).text.lowercased().contains("jorvik"))
    }
}

import Foundation
import ImageLoader
import TestSupport
import XCTest

/// The Walk view, in the smallest usual window.
final class WalkViewTests: XCTestCase {
    private func launch(_ options: [String] = [], in sandbox: Sandbox) throws -> TerminalWindow {
        let app = try sandbox.launch(options, columns: 80, rows: 24)
        try app.wait(for: "4 Walk")
        return app
    }

    func testStopsAreReorderedRemovedAndBroughtBack() throws {
        let sandbox = try Sandbox()
        let app = try launch(["--graphics", "none"], in: sandbox)
        app.send("wjjwkw4")
        try app.wait(for: "1  York Minster", "2  Clifford's Tower", "3  The Shambles", "walking")
        app.send("o")
        try app.wait(for: "2  The Shambles", "3  Clifford's Tower")
        app.send("Jr")
        try app.wait(for: "1  The Shambles", "2  York Minster", "back to 1")
        app.send("d")
        try app.wait(for: "2  Clifford's Tower")
        app.send("uuu")
        try app.wait { $0.shows("1  York Minster") && !$0.shows("back to 1") }
        try app.quit()
        XCTAssertEqual(try sandbox.run(["walk"]).lines.first, "York Minster to Clifford's Tower")
    }

    func testAnAfternoonIsPlannedFromTheStationAndExported() throws {
        let sandbox = try Sandbox()
        let app = try launch(["--near", "York Railway Station"], in: sandbox)
        app.send("Tsoon" + Keys.enter)
        try app.wait(for: "such as 90, 2h or 1h30")
        app.send(Keys.control("u") + "3h" + Keys.enter)
        try app.wait(for: "York Railway Station to ", "1  York Railway Station")
        try app.wait { $0.pictures.contains { $0.width > 300 } }
        XCTAssertFalse(app.screen.hasTextUnderPicture)
        app.send(Keys.enter)
        try app.wait(for: "Leg 1 of", "Arrive at")
        app.send("n")
        try app.wait(for: "Leg 2 of")
        app.send("4Ej" + Keys.enter)
        try app.wait(for: "Saved york-railway-station-to-", ".gpx")
        let name = try XCTUnwrap(app.screen.text.firstMatch(of: /Saved (\S+)\.gpx/)).1
        app.send("Ej" + Keys.enter)
        try app.wait(for: "Saved \(name)-2.gpx")
        try app.quit()
        let file = try Data(contentsOf: sandbox.home.url.appending(path: name + ".gpx"))
        XCTAssertEqual(Array(file), try sandbox.run(["walk", "--format", "gpx"]).bytes)
    }

    func testATrailHasItsIntroductionAndTheWallsTheirWarning() throws {
        let app = try launch(in: try Sandbox())
        app.send("4tj")
        try app.wait(for: "Round the Walls", "The whole circuit")
        app.send(Keys.enter + Keys.enter)
        try app.wait(for: "along the city walls", "The walls close at dusk")
        try app.quit()
    }

    func testAStreetIsFoundAndStoodOn() throws {
        let app = try launch(in: try Sandbox())
        app.send("/gillyga")
        try app.wait(for: "1 street")
        app.send(Keys.enter + "m@T")
        try app.wait(for: "How long from Gillygate?")
    }

    func testZBarReadsTheCodesOfAPlaceAndALegFromTheScreen() throws {
        try XCTSkipUnless(Tool.run(["zbarimg", "--version"]), "ZBar is not installed")
        let sandbox = try Sandbox()
        let app = try launch(in: sandbox)
        let place = "https://www.openstreetmap.org/?mlat=53.9"
        let leg = "https://www.openstreetmap.org/directions?engine=fossgis_osrm_foot&route=53.9"
        for (keys, link) in [("Q", place), ("Qwjw4" + Keys.enter + "Q", leg)] {
            app.send(keys)
            try app.wait(for: "Point your phone", link == leg ? "York Minster to" : "?m")
            try app.settle()
            let shot = app.screen.bitmap(of: PixelRect(x: 0, y: 0, width: 800, height: 480))
            try sandbox.home.write(shot.png(), to: "shot.png")
            let read = try sandbox.shell("zbarimg --quiet --raw shot.png").text
            XCTAssert(read.hasPrefix(link), read)
        }
    }
}

import ImageLoader
import TestSupport
import XCTest

/// Finding photos, and doing something with them.
final class PickingTests: XCTestCase {
    private func writeTrip(in sandbox: Sandbox) throws {
        let dates = ["2024:07:11 09:00:00", "2024:07:11 10:00:00", "2024:07:12 09:00:00", "2024:11:01 07:11:00"]
        for (number, date) in dates.enumerated() {
            let exif = ExifFixture(position: number < 3 ? (54 + Double(number) / 100_000, -1) : (54.1, -1), date: date)
            try sandbox.home.write(
                exif.added(to: Swatch.jpeg(Swatch.colour(number))), to: "photos/\(Swatch.name(number)).jpg")
        }
    }

    func testDaysHaveHeadingsAndMonthsCanBeJumped() throws {
        let sandbox = try Sandbox()
        try writeTrip(in: sandbox)
        let app = try sandbox.launch(["photos"], columns: 130, rows: 40)
        try app.wait(for: "Thursday 11 July 2024 · 2", "Friday 12 July 2024", "Friday 1 November 2024")
        app.send("]")
        try app.wait { $0.features(3) }
        app.send(":newest" + Keys.enter)
        try app.wait { $0.shows("newest first") && $0.listedSpots.map(\.number) == [3, 2, 1, 0] }
        app.send("3")
        try app.wait { $0.listedSpots.count < 4 && $0.shows("Thu 11 Jul 2024 · 2") && $0.shows("Fri 1 Nov 2024") }
        try app.quit()
    }

    func testListSortsAndSearchesByDate() throws {
        let sandbox = try Sandbox()
        try writeTrip(in: sandbox)
        func numbers(_ options: String...) throws -> String {
            try sandbox.run(["list", "photos"] + options).lines.dropFirst().map { $0.dropFirst(7).prefix(1) }.joined()
        }
        XCTAssertEqual(try numbers("--sort", "date", "--search", "2024-07-11"), "01")
        XCTAssertEqual(try numbers("--sort", "newest", "--search", "july 2024"), "210")
    }

    func testPathsSurviveAnyName() throws {
        let sandbox = try Sandbox()
        try sandbox.writeQuarters(60, 40)
        let script = #"""
            mkdir in out && for name in '-a b.jpg' $'caf\xE9 "%41".jpg' $'two\nlines.jpg'; do cp quarters.jpg "in/$name"; done &&
            "$0" list in --format paths --null | xargs -0 cp -t out && diff -r in out && ! "$0" list in --format paths &&
            rm in/two* out/* && "$0" list in --format paths | xargs -d '\n' cp -t out && diff -r in out
            """#
        let output = try sandbox.shell(script)
        XCTAssertEqual(output.ending, .exited(0), output.errors)
        XCTAssert(output.errors.contains("add --null"))
    }

    func testAPhotoIsCopiedTurnedAndOpened() throws {
        let sandbox = try Sandbox()
        try sandbox.writeQuarters(1500, 1000, to: "photos/a.jpg")
        let opener = try sandbox.home.write("#!/bin/sh\ncp \"$1\" \"$0.got\"; exit 3\n".utf8, to: "bin/xdg-open")
        chmod(opener.path, 0o755)
        sandbox.environment["PATH"] = sandbox.home.url.path + "/bin:/usr/bin:/bin"
        sandbox.environment["DISPLAY"] = "none"
        let app = try sandbox.launch(["photos"], columns: 130, rows: 40)
        try app.wait(for: "1 photo")
        app.send(":copy path" + Keys.enter)
        try app.wait(for: "Copied /")
        app.send(":desktop" + Keys.enter)
        try app.wait(for: "xdg-open could not open it")
        XCTAssert(FileManager.default.fileExists(atPath: opener.path + ".got"))
        // After a quarter turn to the right, what was bottom left is top left.
        func showsTurned(_ screen: Emulator) -> Bool {
            screen.largestPicture.map {
                screen.colour(in: $0, 0.25, 0.25).isNear(PhotoFixture.quarterColours[2], tolerance: 20)
            } == true
        }
        app.send(Keys.enter + "R")
        try app.wait { showsTurned($0) && $0.largestPicture.map { $0.height > $0.width } == true }
        app.send("z")
        try app.wait(for: "1:1")
        app.send(String(repeating: "k", count: 9))
        try app.wait { screen in
            showsTurned(screen)
                && screen.largestPicture.map { screen.colour(in: $0, 0.25, 0.9) }?.isNear(
                    PhotoFixture.quarterColours[2], tolerance: 20) == true
        }
        try app.quit()
    }

    func testTheMapShowsThumbnailsAndEnterOpensACluster() throws {
        let sandbox = try Sandbox()
        try writeTrip(in: sandbox)
        let app = try sandbox.launch(["photos"], columns: 130, rows: 40)
        try app.wait(for: "4 photos")
        app.send("2")
        try app.wait { $0.cells(coloured: Swatch.colour(3), tolerance: 20) > 0 && !$0.shows("Spot 003") }
        app.send(Keys.enter)
        try app.wait(for: "3 of 4", "Spot 002")
        app.send(Keys.escape)
        try app.wait(for: "4 photos", "zoom")
        try app.quit()
    }

    func testShowPrintsAContactSheet() throws {
        let sandbox = try Sandbox()
        try writeTrip(in: sandbox)
        for operands in [["photos"], ["photos/Spot 000.jpg", "photos/Spot 003.jpg"]] {
            let app = try sandbox.launch(["show"] + operands)
            XCTAssertEqual(try app.waitForExit(), .exited(0))
            let caption = try XCTUnwrap(app.screen.find("Spot 003.jpg"))
            XCTAssert(app.screen.colour(column: caption.column + 4, row: caption.row - 2).isSwatch(3))
            XCTAssert(app.screen.shows("2024-11-01"))
        }
    }
}

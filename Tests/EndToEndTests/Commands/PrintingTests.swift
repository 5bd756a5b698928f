import XCTest

/// The commands that print, and how they behave in a pipe.
final class PrintingTests: XCTestCase {
    func testPipedOutputIsPlainText() throws {
        let sandbox = try Sandbox()
        for (arguments, text) in [
            ([], "York Minster"), (["list"], "Shambles"), (["show", "york-minster"], "Timeline"),
            (["doctor"], "not a terminal"), (["browse", "--help"], "40 MB"), (["--version"], "britmap 2."),
            (["show", "--help"], "--process"), (["manual"], ".TH BRITMAP"), (["completions", "fish"], "-l offline"),
        ] {
            let output = try sandbox.run(arguments)
            XCTAssertEqual(output.ending, .exited(0))
            XCTAssert(output.text.contains(text) && !output.bytes.contains(0x1B), "\(arguments)")
            XCTAssertEqual(output.errors, "")
        }
    }

    func testADumbTerminalGetsTheListAndNoEscape() throws {
        let app = try Sandbox().launch(["--search", "shambles"], on: .silent.with { $0.type = "dumb" })
        XCTAssertEqual(try app.waitForExit(), .exited(0))
        XCTAssert(app.screen.shows("NAME") && app.screen.shows("Shambles"))
        XCTAssertEqual(app.screen.replies, [])
    }

    func testAClosedPipeEndsQuietlyAndAFullDiskDoesNot() throws {
        let sandbox = try Sandbox()
        let closed = try sandbox.shell("\"$0\" list --format json | head -c 1")
        XCTAssertEqual([closed.text, closed.errors], ["{", ""])
        XCTAssertEqual(closed.ending, .exited(0))
        let full = try sandbox.shell("\"$0\" list > /dev/full")
        XCTAssertEqual(full.ending, .exited(1))
        XCTAssert(full.errors.contains("No space"), full.errors)
    }

    func testWrongUsageAndMissingFilesAreToldApart() throws {
        let sandbox = try Sandbox()
        try sandbox.expectFailure(["--ofline"], status: 2, saying: "did you mean --offline")
        try sandbox.expectFailure(["list", "--near", "91,0"], status: 2, saying: "91")
        try sandbox.expectFailure(["list", "--kind", "pub"], status: 2, saying: "building")
        try sandbox.expectFailure(["--tiles", "a/{z}.png"], status: 2, saying: "{x}")
        try sandbox.expectFailure(["cache", "purge"], status: 2, saying: "clear")
        try sandbox.expectFailure(["lsit"], saying: "did you mean britmap list")
        try sandbox.home.write(#"{"version": 2, "places": []}"#.utf8, to: "new.json")
        try sandbox.expectFailure(["new.json"], saying: "version 2")
    }

    func testEveryExportReadsBackAfterAFilterAndASort() throws {
        let sandbox = try Sandbox()
        let choice = "--kind secret --near 'York Minster'"
        let expected = try sandbox.shell("\"$0\" list \(choice)").lines
        XCTAssertGreaterThan(expected.count, 20)
        for format in ["json", "csv", "geojson", "gpx"] {
            let output = try sandbox.shell("\"$0\" list \(choice) --format \(format) | \"$0\" list - \(choice)")
            XCTAssertEqual(output.lines, expected, format)
            XCTAssert(output.errors.wholeMatch(of: /britmap: \d+ trails left out; .*\n/) != nil, output.errors)
        }
    }

    func testAWindowsSpreadsheetLoadsAndABadRowIsReported() throws {
        let sandbox = try Sandbox()
        let rows = "Name;Lat;Lon\r\nCaf".utf8 + [0xE9, 0x20, 0x80] + ";53,96;-1,08\r\nBad;153,96;-1,08\r\n".utf8
        try sandbox.home.write(rows, to: "saved.csv")
        let output = try sandbox.run(["list", "saved.csv", "--encoding", "windows-1252"])
        XCTAssert(output.text.contains(/Café € +53.96000, -1.08000/), output.text)
        XCTAssert(output.errors.contains("saved.csv:3") && output.errors.contains("153,96"), output.errors)
    }

    func testDoctorReportsTheAnswersAndDrawsATestPicture() throws {
        for (profile, words) in [
            (TerminalProfile.vt340, ["raised from 16", "sixel, 256 colours", "Nothing to change"]),
            (.kitty, ["kitty graphics, cells of 10×20"]), (.plain, ["blocks in true colour", "For real pixels"]),
            (.silent, ["no answer", "--graphics sixel"]),
        ] {
            let app = try Sandbox().launch(["doctor"], on: profile, rows: 50)
            XCTAssertEqual(try app.waitForExit(), .exited(0))
            XCTAssert(words.allSatisfy(app.screen.shows), app.screen.text)
            XCTAssertEqual(app.screen.pictures.map(\.width), ["vt340", "kitty"].contains(profile.name) ? [560] : [])
            XCTAssertEqual(app.screen.faults + app.leftovers.filter { $0 != "kitty images" }, [])
        }
    }

    func testInputPastAStatedLimitIsRefusedByName() throws {
        let sandbox = try Sandbox()
        var photo = Swatch.jpeg(Swatch.colour(0))
        truncate(try sandbox.home.write(photo, to: "heavy.jpg").path, 100_000_001)
        let frame = photo.firstRange(of: [0xFF, 0xC0])!.lowerBound
        photo[(frame + 5)...(frame + 8)] = [64, 0, 64, 0]
        try sandbox.home.write(photo, to: "vast.jpg")
        truncate(try sandbox.home.write("name\n".utf8, to: "long.csv").path, 1 << 36)
        try sandbox.home.write(String(repeating: "[", count: 100_000).utf8, to: "deep.json")
        // No refusal may need the memory that the input asks for.
        sandbox.wrapper = ["prlimit", "--data=\(96 << 20)"]
        try sandbox.expectFailure(["show", "heavy.jpg"], saying: "100 MB")
        try sandbox.expectFailure(["show", "vast.jpg"], saying: "250 megapixels")
        try sandbox.expectFailure(["list", "long.csv"], saying: "limit")
        try sandbox.expectFailure(["list", "deep.json"], saying: "nest")
    }
}

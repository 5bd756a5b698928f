import Foundation
import TestSupport
import XCTest

/// Times, steps and pins on the command line, and walks that come back from their files.
final class WeekendTests: XCTestCase {
    private struct Plan: Decodable, Equatable {
        struct Stop: Decodable, Equatable {
            var name: String
            var arrive, id: String?
        }

        struct Leg: Decodable, Equatable {
            var steps: [String]
            var hasSteps: Bool
        }

        var stops: [Stop]
        var legs: [Leg]
        var walkingMinutes: Int
    }

    private func plan(_ line: String, in sandbox: Sandbox) throws -> Plan {
        let output = try sandbox.succeed(line.split(separator: " ").map(String.init) + ["--format", "json"])
        return try JSONDecoder().decode(Plan.self, from: Data(output.bytes))
    }

    func testStepsPaceAndStartShapeAWalk() throws {
        let sandbox = try Sandbox()
        let usual = try plan("walk --trail walls", in: sandbox)
        XCTAssert(usual.legs.contains(where: \.hasSteps) && usual.stops.allSatisfy { $0.arrive == nil })
        let level = try plan("walk --trail walls --step-free --start 9:30", in: sandbox)
        XCTAssertFalse(level.legs.contains { $0.hasSteps || $0.steps.joined().contains("by the steps") })
        XCTAssertEqual(level.stops[0].arrive, "09:30")
        let slow = try plan("walk --trail walls --step-free --pace 2.4", in: sandbox)
        XCTAssertEqual(slow.walkingMinutes, level.walkingMinutes * 2, accuracy: level.legs.count)
        for (option, value, cause) in [
            ("--pace", "0", "km/h"), ("--start", "25:00", "time of day"), ("--year", "x", "1400"),
        ] {
            try sandbox.expectFailure(
                ["walk", "--minutes", "60", "--near", "bedern", option, value], status: 2, saying: cause)
        }
    }

    func testAnExportedWalkOpensAgainAsAWalk() throws {
        let sandbox = try Sandbox()
        let arguments = "walk Gillygate shambles guildhall --start 10:00 --pace 3 --step-free --round"
        let original = try plan(arguments, in: sandbox)
        for format in ["html", "gpx", "kml", "geojson", "json"] {
            try sandbox.shell("$0 \(arguments) --format \(format) > day.\(format)")
            let again = try plan("walk --from york --from day.\(format)", in: sandbox)
            XCTAssertEqual(again.stops.dropFirst(), original.stops.dropFirst(), format)
            XCTAssertEqual(again.legs, original.legs, format)
        }
        let named = try sandbox.succeed(["walk", "--from", "day.gpx", "--walk", "a walk from gillygate"]).text
        XCTAssert(named.contains("butchers") && !named.contains("Stop 2"), named)
        let app = try sandbox.launch(["day.html"], columns: 120, rows: 36)
        try app.wait(for: "A walk from Gillygate", "At 10:00", "[x] step-free")
        try app.quit()
    }

    private func sandbox(startingFrom pin: String) throws -> Sandbox {
        let sandbox = try Sandbox()
        let app = try sandbox.launch([], columns: 120, rows: 36)
        try app.wait(for: "York Minster")
        app.send("/gillygate\r:drop\r\(pin)\r:start walks\r")
        try app.wait(for: "New walks now set off from \(pin)")
        try app.quit()
        return sandbox
    }

    func testAPinIsListedFoundAndStartedFromButIsInNoOtherList() throws {
        let sandbox = try sandbox(startingFrom: "Our B&B")
        XCTAssert(try sandbox.succeed(["list", "mine", "--format", "gpx"]).text.contains("<name>Our B&amp;B</name>"))
        XCTAssertFalse(try sandbox.succeed(["list"]).text.contains("B&B"))
        let proposal = try plan("walk --minutes 90", in: sandbox)
        XCTAssertEqual(proposal.stops[0].name, "Our B&B")
        XCTAssert(try sandbox.succeed(["walk", "our b&b", "shambles"]).text.hasPrefix("Our B&B to The Shambles"))
    }

    func testAKeptWalkAsksOnlyForFilesThatHaveMoreToSay() throws {
        let sandbox = try sandbox(startingFrom: "Hotel")
        try sandbox.home.write("name,lat,lon\nInn,53.96,-1.08".utf8, to: "inns.csv")
        try sandbox.succeed(["walk", "--from", "inns.csv", "Hotel", "Inn", "--save", "Trip"])
        let export = ["walk", "--walk", "Trip", "--format", "gpx"]
        XCTAssert(try sandbox.succeed(export).errors.contains("stories and pictures of 1 stop,"))
        XCTAssertEqual(try sandbox.succeed(export + ["--from", "inns.csv"]).errors, "")
    }
}

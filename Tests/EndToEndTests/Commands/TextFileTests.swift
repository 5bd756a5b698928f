import XCTest

/// Encodings, and files that are too large, through every command that reads the user's text.
final class TextFileTests: XCTestCase {
    /// Plzeň in Windows-1250.
    private let plzen: [UInt8] = Array("Plze".utf8) + [0xF2]

    private func czechTable(latitude: Int = 49) -> [UInt8] {
        Array("lat,lon,name\n50,14,Praha\n\(latitude),13,".utf8) + plzen
    }

    func testAnEncodingIsGivenByTheOptionOrTheConfigFile() throws {
        let sandbox = try Sandbox()
        try sandbox.home.write(czechTable(), to: "cz.csv")
        try sandbox.expectFailure(["list", "cz.csv"], saying: "cz.csv:3: this is not UTF-8 text")
        try sandbox.expectFailure(["list", "cz.csv", "--encoding", "czech"], status: 2, saying: "iconv -l")
        XCTAssert(try sandbox.shell("cat cz.csv | $0 --encoding windows-1250 list -").text.contains("Plzeň"))

        let york = try sandbox.succeed(["list", "--format", "json"]).text
        try sandbox.home.write("encoding = windows-1250".utf8, to: ".config/britmap/config")
        XCTAssert(try sandbox.succeed(["list", "cz.csv"]).text.contains("Plzeň"))
        XCTAssertEqual(try sandbox.succeed(["list", "--format", "json"]).text, york)
    }

    func testAKeptStopFollowsItsPlaceInAFileThatIsNotOpen() throws {
        let sandbox = try Sandbox()
        try sandbox.home.write("encoding = windows-1250".utf8, to: ".config/britmap/config")
        try sandbox.home.write(czechTable(), to: "cz.csv")
        try sandbox.succeed(["walk", "--from", "cz.csv", "Praha", "Plzeň", "--save", "Trip"])
        try sandbox.home.write(czechTable(latitude: 48), to: "cz.csv")
        XCTAssert(try sandbox.succeed(["walk", "--walk", "Trip", "--format", "gpx"]).text.contains("lat=\"48"))
    }

    func testATraceFollowsTheSameRule() throws {
        let sandbox = try Sandbox()
        let simulate = ["simulate", "trace", "--budget", "2", "--eviction", "lru", "--json"]
        try sandbox.home.write(Array("a\n".utf8) + plzen + Array("\na".utf8), to: "trace")
        try sandbox.expectFailure(simulate, saying: "trace, line 2: this is not UTF-8 text")
        let expected = try sandbox.succeed(simulate + ["--encoding", "windows-1250"]).text
        try sandbox.home.write([0xFF, 0xFE] + "a\nb\na".utf8.flatMap { [$0, 0] }, to: "trace")
        XCTAssertEqual(try sandbox.succeed(simulate).text, expected)
        try sandbox.shell("gzip < trace > packed; mv packed trace")
        XCTAssertEqual(try sandbox.succeed(simulate).text, expected)
    }

    func testWhatWouldNotFitUnderALimitOnMemoryIsRefused() throws {
        let sandbox = try Sandbox()
        let limited = "prlimit --as=250000000 $0"
        let points = "echo '<gpx><trk><trkseg>'; yes '<trkpt lat=\"1\" lon=\"2\"/>' | head -n 1000000"
        let scripts = [
            "yes a | \(limited) simulate -",
            "seq 2000000 | \(limited) simulate -", "yes a,1,2 | \(limited) list -",
            "(echo name; yes a | head -n 900000) | \(limited) list -",
            "(\(points); echo '</trkseg></trk></gpx>') > long.gpx; \(limited) list long.gpx",
        ]
        for script in scripts {
            let output = try sandbox.shell(script)
            XCTAssertEqual(output.ending, .exited(1), script)
            XCTAssert(output.errors.contains("for the memory that"), "\(script): \(output.errors)")
        }
        try sandbox.shell("seq 100000 > huge; truncate -s 3G huge")
        XCTAssert(try sandbox.shell("\(limited) simulate huge").errors.contains("line 100001: it is over 64 kB long"))
        XCTAssertEqual(try sandbox.shell("seq 1000 | \(limited) simulate - --json").ending, .exited(0))
        XCTAssertEqual(try sandbox.shell("\(limited) list").ending, .exited(0))
    }

    func testAnExportThatDropsTrailsSaysSo() throws {
        let sandbox = try Sandbox()
        XCTAssertEqual(try sandbox.succeed(["list", "--format", "json"]).errors, "")
        XCTAssert(try sandbox.succeed(["list", "--format", "gpx"]).errors.contains("trails left out; only --format"))
        let some = try sandbox.succeed(["list", "--format", "json", "--kind", "figure"])
        XCTAssert(some.errors.contains("trails left out; a trail needs all its stops"))
    }

    func testAnExportThatDropsATracksTimesSaysSo() throws {
        let sandbox = try Sandbox()
        let points = "<trkpt lat='1' lon='1'><time>2024-06-01T10:00:00Z</time></trkpt><trkpt lat='1' lon='2'/>"
        try sandbox.home.write("<gpx><trk><trkseg>\(points)</trkseg></trk></gpx>".utf8, to: "a.gpx")
        for format in ["csv", "kml", "gpx", "geojson", "json"] {
            let errors = try sandbox.succeed(["list", "a.gpx", "--format", format]).errors
            XCTAssertEqual(errors.contains("has no room"), ["csv", "kml"].contains(format), format)
        }
    }
}

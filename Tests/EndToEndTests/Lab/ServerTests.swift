import Foundation
import ImageLoader
import TestSupport
import XCTest

/// From a real nginx to an answer: its headers by `cache check`, and its log by `simulate`.
final class ServerTests: XCTestCase {
    private struct Row: Decodable {
        var unit: String
        var requests, hits, bytesSaved: Int
        var byteHitRate: Double
        var needs: Int?
    }

    private struct Check: Decodable {
        var status, lifetimeSeconds: Int
        var revalidates: Bool
        var warnings: [String]
    }

    func testAServerIsCheckedAndItsLogIsSimulated() throws {
        try XCTSkipUnless(Nginx.program != nil, "nginx is not installed")
        let nginx = try Nginx("expires 1h; location /bad/ { expires off; add_header Cache-Control max-age=1h; }")
        let png = PhotoFixture.quarters(PixelSize(width: 96, height: 64)).png()
        for name in ["good.png", "bad/a.png"] { try nginx.folder.write(png, to: "site/" + name) }
        let good = nginx.url("good.png?key=secret").absoluteString
        let bad = nginx.url("bad/a.png").absoluteString
        let missing = nginx.url("none.png").absoluteString
        let sandbox = try Sandbox()
        XCTAssert(try sandbox.run(["cache", "check", good]).text.contains("offline"))
        sandbox.goOnline(wikimedia: "http://127.0.0.1:1")

        let sound = try sandbox.succeed(["cache", "check", good]).text
        XCTAssert(sound.contains("A copy lives for 60 minutes") && !sound.contains("secret"), sound)
        let mixed = try sandbox.run(["cache", "check", missing, bad, good, "--json"])
        XCTAssertEqual(mixed.ending, .exited(1))
        let checks = try JSONDecoder().decode([Check].self, from: Data(mixed.bytes))
        XCTAssertEqual(
            checks.map { "\($0.status) \($0.lifetimeSeconds) \($0.revalidates) \($0.warnings.count)" },
            ["404 0 false 1", "200 0 true 1", "200 3600 true 0"])
        XCTAssertFalse(FileManager.default.fileExists(atPath: sandbox.cache.path))
        try sandbox.succeed(["show", bad, "--graphics", "sixel", "--cell", "10x20"])
        XCTAssert(try sandbox.succeed(["cache", "inspect", bad]).text.contains("Warning: max-age=1h is malformed"))

        // nginx writes each line after it has answered. Of the eight, one is the 404.
        let log = nginx.folder.url.appending(path: "combined").path
        try sandbox.shell("until [ $(wc -l < '\(log)') -ge 8 ]; do sleep 0.1; done; gzip < '\(log)' > access.log.gz")
        let rows: [Row] = try sandbox.json(
            "simulate access.log.gz --eviction lru --budget 1MB --target 70 --max-age 1d")
        // Three of the five hits had been answered 304, and so save nothing.
        XCTAssertEqual(
            rows.map { [$0.requests, $0.hits, $0.bytesSaved, $0.needs] }, [[7, 5, 2 * png.count, 2 * png.count]])
        let output = try sandbox.shell("cat access.log.gz | $0 simulate - --warm-up 30% --report page.html")
        XCTAssert(output.errors.contains("passed over 1 of 8 lines: 1 not answered 200 or 304"), output.errors)
        XCTAssert(output.text.contains("after 2 requests") && output.text.contains("90% is out of reach"), output.text)
        try sandbox.expectFailure(["simulate", log, "--report", "access.log.gz"], saying: "is not a web page")
        XCTAssertEqual(try sandbox.shell("grep -o '<svg' page.html | wc -l").lines, ["2"])
    }

    func testInspectSaysWhyNothingIsKeptAndThatValidatorsAreIgnored() throws {
        try XCTSkipUnless(Nginx.program != nil, "nginx is not installed")
        let nginx = try Nginx(
            """
            location /store/ { add_header Cache-Control no-store; } location /vary/ { add_header Vary *; }
            location /deaf/ { expires -1; etag off; if_modified_since off; }
            """)
        let sandbox = try Sandbox()
        sandbox.goOnline(wikimedia: "http://127.0.0.1:1")
        func showing(_ name: String) throws -> String {
            try sandbox.succeed(["show", nginx.url(name).absoluteString, "--graphics", "sixel", "--cell", "10x20"])
            let output = try sandbox.run(["cache", "inspect", nginx.url(name).absoluteString])
            return output.text + output.errors
        }
        let png = PhotoFixture.quarters(PixelSize(width: 96, height: 64)).png()
        for name in ["store", "vary", "deaf"] { try nginx.folder.write(png, to: "site/\(name)/a.png") }
        XCTAssert(try showing("store/a.png").contains("no-store forbids keeping it"))
        XCTAssert(try showing("vary/a.png").contains("Vary: * lets no copy answer"))
        XCTAssertFalse(try showing("deaf/a.png").contains("ignores validators"))
        let again = try showing("deaf/a.png")
        XCTAssert(again.contains("The server ignores validators") && !again.contains(":resent"), again)
    }

    func testMemoryFollowsTheKeysAndNotTheRequests() throws {
        let simulate = "prlimit --as=250000000 $0 simulate - --eviction lru --budget 2 --target 100 --json"
        let output = try Sandbox().shell("yes 'a\nb' | head -n 12000000 | \(simulate)")
        XCTAssert(output.text.contains("11999998"), output.text + output.errors)
    }
}

import ImageLoader
import LoopbackHTTP
import SystemRuntime
import TestSupport
import XCTest

/// Random keys, clicks and resizes in every view, against a server that lets half its requests down.
///
/// `BRITMAP_SOAK=1` makes it 100,000 events long, and `BRITMAP_SEED` chooses other events.
final class SoakTests: XCTestCase {
    private var generator = SeededGenerator(
        seed: UInt64(ProcessInfo.processInfo.environment["BRITMAP_SEED"] ?? "") ?? 1)

    private var searches = 0

    /// All but those that quit or suspend.
    private static let keys =
        "jjjjjkkkhllgGJKmnnpN0ctaz+++--fs@yrx?/ bweiod[]é東112223344**wFTQuRLPY<>".map(String.init)
        + [Keys.up, Keys.down, Keys.left, Keys.right, Keys.pageUp, Keys.pageDown, Keys.home, Keys.end]
        + [Keys.enter, Keys.enter, Keys.backspace, "\u{1B}[200~bar\u{1B}[201~"] + ["d", "u", "w"].map(Keys.control)
        // Left open, the menu would sooner or later have Quit chosen from it.
        + [":drop\r", ":start walks\r", ":copy\r", ":time\r"].map { $0 + Keys.escape + "\0" }
        // The second byte ends the wait for the rest of a sequence, and means nothing.
        + Array(repeating: Keys.escape + "\0", count: 4)

    /// Has a server let half its requests down, in every way that there is.
    private func spoil(_ wikimedia: StandInWikimedia) {
        let random = Locked(SeededGenerator(seed: generator.next()))
        wikimedia.state.withLock {
            $0.intercept = { request, connection in
                let drawn = random.withLock { Bool.random(using: &$0) ? Fault.allCases.randomElement(using: &$0) : nil }
                if let fault = request.path == "/loop" ? .redirectLoop : drawn { return fault.perform(on: connection) }
                return request.path.hasPrefix("/tiles/") && connection.respond(body: Fault.picture)
            }
        }
    }

    private func pick(_ range: Range<Int>) -> Int { Int.random(in: range, using: &generator) }

    private func sendEvent(to app: TerminalWindow) throws {
        let column = pick(0..<app.screen.columns + 2)
        var row = pick(0..<app.screen.rows + 2)
        // A click in the footer is one of the keys, and might be the one that quits.
        if row == app.screen.rows - 1 { row = 0 }
        let kind = pick(0..<400)
        // A resize overtakes clicks that are still unread, and could bring the footer under one.
        if (1..<8).contains(kind) { try app.wait("the keys to be read", within: 60) { _ in !app.hasUnreadKeys } }
        switch kind {
        case 0: app.send(["5", Keys.tab][pick(0..<2)])
        case 1: app.resize(columns: pick(1..<30), rows: pick(1..<12))
        case 2..<8:
            let width = pick(6..<13)
            app.resize(
                columns: pick(30..<170), rows: pick(8..<50), cell: PixelSize(width: width, height: width * 2 + 1))
        case 8..<40: app.click(column: column, row: row)
        case 40..<80: app.send(Keys.mouse([.left, .drag, .wheelUp, .wheelDown][pick(0..<4)], column: column, row: row))
        default: app.send(Self.keys[pick(0..<Self.keys.count)])
        }
    }

    /// Returns to the whole list in the first window, from wherever the events have led, and measures the process.
    private func footprint(of app: TerminalWindow) throws -> (bytes: Int, threads: Int, descriptors: Int) {
        app.resize(columns: 100, rows: 30, cell: PixelSize(width: 10, height: 20))
        let escapes = String(repeating: Keys.escape + "\0", count: 5)
        func returnToList(typing text: String = "", until isThere: () -> Bool) throws {
            try eventually("the list\n\(app.screen.text)", within: 300) {
                app.send(escapes + "\r" + escapes + "1" + escapes + text)
                for _ in 0..<50 { app.pump() }
                return isThere() && !app.hasUnreadKeys
            }
        }
        // Keys that have been read may still be waiting behind slow work. Once this search shows, no random one is.
        searches += 1
        let marker = "zz\(searches)zz"
        try returnToList(typing: "/" + marker) { app.screen.shows(marker) }
        try returnToList { app.screen.shows("s sort") && app.screen.lines[0].contains("places") }
        return (app.child.residentBytes, app.child.threads, app.child.descriptors)
    }

    private func soak(on profile: TerminalProfile, events: Int) throws {
        let wikimedia = try StandInWikimedia {
            $0.anyFile = .init(colour: Swatch.colour(0), size: PixelSize(width: 1000, height: 700))
        }
        spoil(wikimedia)
        let sandbox = try Sandbox()
        sandbox.environment["BRITMAP_CONTACT"] = "soak@example.org"
        sandbox.goOnline(wikimedia: wikimedia.url)
        let limits = ["--memory-cache", "8MB", "--disk-cache", "1MB", "--stall-timeout", "500ms"]
        let app = try sandbox.launch(limits + ["--tiles", wikimedia.url + "/tiles/{z}/{x}/{y}"], on: profile)
        try app.wait(for: "York Minster")

        var footers: Set<String> = []
        let rounds = Soak.amount(10, briefly: 3)
        let footprints = try (0..<rounds).map { _ in
            // Each round begins in the lab, so that the first has already started its server.
            app.send("5")
            try app.wait("the lab", within: 120) { $0.shows("lessons") }
            for _ in 0..<(events / rounds) {
                try sendEvent(to: app)
                guard pick(0..<3) == 0 else { continue }
                try app.wait("the keys to be read", within: 60) { _ in !app.hasUnreadKeys }
                for _ in 0..<pick(1..<4) { app.pump() }
                app.screen.drawn = []
                footers.insert(String(app.screen.lines.last!.prefix(30)))
            }
            return try footprint(of: app)
        }
        if Soak.isOn {
            print(profile.name, footprints.map { "\($0.bytes >> 20) MiB, \($0.threads), \($0.descriptors)" })
        }
        let early = footprints[0...(rounds / 3)]
        // Work that the last events began may still hold threads and memory. Unlike a leak, it ends.
        try eventually("the footprint to come back to that of the first rounds: \(footprints)", within: 60) {
            let late = try footprint(of: app)
            return late.bytes < early.map(\.bytes).max()! + 24 << 20 && late.threads < early.map(\.threads).max()! + 10
                && late.descriptors < early.map(\.descriptors).max()! + 16
        }
        for hint in ["lessons", "pins", "shape", "browse", "directions"] where Soak.isOn {
            XCTAssert(footers.contains { $0.contains(hint) }, "no view that offers \(hint) was visited")
        }
        XCTAssertFalse(wikimedia.requests.isEmpty)
        try app.quit()
        // Whatever was starred, noted or planned on the way can be read again.
        let starred = try sandbox.run(["list", "--starred"])
        XCTAssertEqual(starred.ending, .exited(0), starred.errors)
    }

    /// Goes down the list, and waits at each place for its own picture, small and large.
    private func expectEveryPicture(of count: Int, in app: TerminalWindow) throws {
        app.send("g")
        // The screen may still be following earlier keys, so each wait names the place that it expects.
        for number in 0..<count {
            // A failure is remembered for up to two minutes.
            try app.wait("the pictures of place \(number)", within: 150) { screen in
                screen.spots.first { $0.column >= 30 }?.number == number && screen.listsWithPictures(number)
                    && screen.features(number)
            }
            app.send("j")
        }
    }

    func testEveryPictureIsRightOnceTheServerIsWell() throws {
        try Soak.require()
        let count = 120
        let sandbox = try Sandbox()
        let wikimedia = try StandInWikimedia()
        sandbox.environment["BRITMAP_CONTACT"] = "soak@example.org"
        let arguments = [try sandbox.writeSpots(count, on: wikimedia), "--stall-timeout", "500ms"]
        func packs() throws -> String { try sandbox.run(["download", "--list"]).text }
        spoil(wikimedia)
        // The look-up that comes first may be let down too.
        try eventually("a download that got as far as pictures", within: 600) {
            let output = try sandbox.run(["download"] + arguments, within: 300)
            XCTAssertEqual(output.ending, .exited(1), output.text)
            return output.errors.contains("missing from the pack")
        }
        XCTAssertFalse(try packs().contains("complete"))

        let app = try sandbox.launch(arguments)
        try app.wait(for: Swatch.name(0))
        for _ in 0..<3000 {
            app.send(["j", "j", "k", "r", Keys.pageDown, Keys.pageUp, "1", "3"][pick(0..<8)])
            for _ in 0..<pick(1..<8) { app.pump() }
        }
        wikimedia.recover()
        app.send("1")
        try expectEveryPicture(of: count, in: app)
        try app.quit()

        XCTAssertEqual(try sandbox.run(["download"] + arguments, within: 300).ending, .exited(0))
        XCTAssertNotNil(try packs().firstMatch(of: try Regex("Test +\(count * 2) .* complete")))
        try sandbox.run(["cache", "clear"])
        let offline = try sandbox.launch(arguments + ["--offline"])
        try expectEveryPicture(of: count, in: offline)
        try offline.quit()
    }

    func testSixel() throws { try soak(on: .sixel, events: Soak.amount(60_000, briefly: 300)) }
    func testKitty() throws { try soak(on: .kitty, events: Soak.amount(20_000, briefly: 150)) }
    func testBlocks() throws { try soak(on: .plain, events: Soak.amount(20_000, briefly: 150)) }
}

import ImageLoader
import LoopbackHTTP
import SystemRuntime
import TestSupport
import XCTest

/// What a slot shows on the way to its photograph.
final class LoadingStateTests: XCTestCase {
    private func launch(on server: LoopbackServer, count: Int = 1) throws -> TerminalWindow {
        let sandbox = try Sandbox()
        sandbox.goOnline(wikimedia: server.url())
        let places = try sandbox.writeSpots(count) { ["url": server.url("/\($0)")] }
        return try sandbox.launch([places, "--graphics", "sixel"], on: .unpaced, columns: 120)
    }

    func testLoadingFailedAndPlainDrawingsLookDifferent() throws {
        let server = try LoopbackServer { request, connection in
            if request.path == "/slow" { connection.waitUntilClosed() } else { connection.respond(status: 404) }
        }
        let looks = try [("/slow", "loading"), ("/gone", "404"), ("", "Drawing")].map { path, caption in
            let sandbox = try Sandbox()
            sandbox.goOnline(wikimedia: server.url())
            let images = path.isEmpty ? [] : [["url": server.url(path)]]
            let app = try sandbox.launch([
                sandbox.writePlaces([["name": "Hall", "drawing": "manor", "images": images]])
            ])
            try app.wait { $0.shows(caption) && $0.pictures.count == 2 }
            try app.settle()
            let look = app.screen.bitmap(of: app.screen.pictures.min { $0.x < $1.x }!).rgba
            try app.quit()
            return look
        }
        XCTAssertEqual(Set(looks).count, 3)
    }

    func testTheEarlyScansOfADownloadShowWithItsProgress() throws {
        let photo = PhotoFixture.jpeg(size: PixelSize(width: 1500, height: 1000), progressive: true)
        let gate = DispatchSemaphore(value: 0)
        defer { gate.signal() }
        let server = try LoopbackServer { _, connection in
            connection.writeHead(contentLength: photo.count)
            connection.write(photo.prefix(photo.count * 4 / 5))
            gate.wait()
            connection.write(photo.dropFirst(photo.count * 4 / 5))
        }
        let app = try launch(on: server)
        try app.wait { screen in
            screen.text.contains(/photograph… \d+%/) && !screen.shows("Drawing")
                && screen.pictures.count(where: screen.showsQuarters) == 2
        }
        gate.signal()
        try app.wait { $0.shows("1500×1000") && $0.showsQuarters(in: $0.largestPicture) }
        try app.quit()
    }

    func testAServerInTroubleIsTriedAgainByItself() throws {
        let isWell = Locked(false)
        let server = try LoopbackServer { _, connection in
            connection.respond(status: isWell.withLock { $0 } ? 200 : 503, body: Swatch.jpeg(Swatch.colour(0)))
        }
        let app = try launch(on: server)
        try app.wait(for: "503")
        isWell.withLock { $0 = true }
        try app.wait { $0.listsWithPictures(0) && $0.features(0) && !$0.shows("unavailable") }
        try app.quit()
    }

    func testAPictureInMemoryIsNotFetchedAgain() throws {
        let server = try LoopbackServer { request, connection in
            let swatch = Swatch.jpeg(Swatch.colour(Int(request.path.dropFirst())!))
            connection.respond(headers: ["Cache-Control": "max-age=9999"], body: swatch)
        }
        let app = try launch(on: server, count: 40)
        try app.wait { $0.listsWithPictures(0) && $0.features(0) }
        app.send("G")
        try app.wait { $0.listsWithPictures(39) && $0.features(39) }
        app.send("g")
        try app.wait { $0.listsWithPictures(0) && $0.features(0) }
        XCTAssertEqual(server.requests.count { $0.path == "/0" }, 1)
        try app.quit()
    }
}

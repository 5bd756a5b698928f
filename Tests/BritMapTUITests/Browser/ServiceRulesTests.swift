import BritMapBrowser
import FoundationEssentials
import ImageLoader
import SystemRuntime
import TestSupport
import Testing

/// The rules as the real hosts would meet them, through a transport that opens no connection.
@Suite struct ServiceRulesTests {
    /// Throttles Wikimedia's originals, and answers all else with a picture.
    struct Throttler: DataLoading {
        let asked = Locked<[String]>([])

        func load(_ request: HTTPRequest, into receiver: any HTTPReceiving) throws {
            asked.withLock { $0.append(request.url.lastPathComponent) }
            let status = request.url.path().hasPrefix("/wikipedia/commons/a") ? 429 : 200
            try receiver.receive(HTTPResponseHead(url: request.url, status: status, headers: ["Retry-After": "600"]))
            try PhotoFixture.quarters(PixelSize(width: 4, height: 4)).png().withUnsafeBytes(receiver.receive)
        }
    }

    let transport = Throttler()
    let folder: TemporaryFolder
    let pipeline: ImagePipeline

    init() throws {
        folder = try TemporaryFolder()
        var configuration = ImagePipeline.Configuration()
        configuration.transport = transport
        configuration.packsFolder = folder.url
        ServiceRules(version: "1", mirror: nil, contact: nil).apply(to: &configuration)
        pipeline = ImagePipeline(configuration: configuration)
    }

    @Test func aThrottledOriginalHoldsUpOtherOriginalsButNoThumbnail() async throws {
        let root = "https://upload.wikimedia.org/wikipedia/commons"
        for path in ["a/ab/A.jpg", "a/ac/B.jpg", "thumb/a/ab/A.jpg/60px-A.jpg"] {
            _ = try? await pipeline.image(for: URL(string: "\(root)/\(path)")!)
        }
        #expect(transport.asked.withLock { $0 } == ["A.jpg", "60px-A.jpg"])
    }

    @Test(arguments: [
        ("ann@example.org", 200), ("Ann <ann@example.org>", 200), ("https://example.org/ann", 200), ("User:Ann", 200),
        ("wikipedia:de; User:Ann Lister", 200), ("", 10), ("yes", 10), ("Ann Lister", 10), ("@ann", 10),
        ("ann@home", 10), ("https://", 10), ("User:", 10), ("superuser:ann", 10),
    ])
    func onlyARealContactRaisesTheAllowance(contact: String, calls: Int) {
        var configuration = ImagePipeline.Configuration()
        ServiceRules(version: "1", mirror: nil, contact: contact).apply(to: &configuration)
        #expect(configuration.hostGroups.compactMap(\.allowance?.requests) == [calls])
        #expect((configuration.hostGroups[0].userAgent == "britmap/1 (\(contact))") == (calls == 200))
    }

    /// Sends each host on to the next, and notes which of them were told the contact.
    struct Relay: DataLoading {
        let hosts = ["before.example", "upload.wikimedia.org", "tile.openstreetmap.org", "after.example"]
        let told = Locked<[Bool]>([])

        func load(_ request: HTTPRequest, into receiver: any HTTPReceiving) throws {
            told.withLock { $0.append(request.headers["user-agent"]?.contains("ann@") == true) }
            let next = hosts.drop { $0 != request.url.host() }.dropFirst().first
            let headers: HTTPHeaders = next.map { ["Location": "https://\($0)/a"] } ?? [:]
            try receiver.receive(HTTPResponseHead(url: request.url, status: next == nil ? 200 : 302, headers: headers))
        }
    }

    @Test func theContactGoesToWikimediaAlone() async throws {
        let relay = Relay()
        var configuration = ImagePipeline.Configuration()
        configuration.transport = relay
        ServiceRules(version: "1", mirror: nil, contact: "ann@example.org").apply(to: &configuration)
        _ = try await ImagePipeline(configuration: configuration).data(for: URL(string: "https://before.example/a")!)
        #expect(relay.told.withLock { $0 } == [false, true, false, false])
    }

    @Test(arguments: [
        "tile.openstreetmap.org", "tile.osm.org", "b.tile.osm.org", "Tile.OpenStreetMap.org.",
        "vector.openstreetmap.org",
    ])
    func everyNameForTheTileServerSharesItsLimitAndStaysOutOfPacks(host: String) async throws {
        let url = try #require(URL(string: "https://\(host)/1/0/0.png"))
        #expect(pipeline.configuration.hostGroups.filter { $0.matches(url) }.map(\.limit) == [2])
        await #expect(throws: ImageError.self) { try await pipeline.packs.addPicture(url, toPack: "Map") }
        #expect(transport.asked.withLock { $0 }.isEmpty)
    }

    @Test(arguments: ["wiki.openstreetmap.org", "reptile.osm.org", "tile.example.org"])
    func otherHostsAreNotTakenForIt(host: String) async throws {
        #expect(try await pipeline.packs.addPicture(#require(URL(string: "https://\(host)/a.png")), toPack: "Map"))
    }
}

import FoundationEssentials
import ImageLoader
import SystemRuntime
import TestSupport
import Testing

/// No value from a query is stored or shown.
@Suite struct QueryPrivacyTests {
    /// The entry for `document` in each version of the format, made from docs/cache.md without the library.
    static let version1 = StoredFormatTests.bytes(
        """
        SUxDRQEAAADKAAAAAAAAAB4AAAAAAAAAAZBURaZfoacetX3WQ2uQ+ioAAAAAAAAAaHR0cHM6Ly9leGFtcGxlLm9yZy90Lmpzb24/dj0yJmtl
        eT1odW50ZXIyAAAAgHTS2kEAAACAdNLaQQAAAAAAAAAAAZBURaZfoaceAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAACAAAAAAAAAA0AAAAAAAAA
        Y2FjaGUtY29udHJvbAoAAAAAAAAAbWF4LWFnZT02MAQAAAAAAAAAbGluax0AAAAAAAAAPC9uZXh0P2tleT1odW50ZXIyPjsgcmVsPW5leHR7
        InRpbGVzIjpbIi97en0/a2V5PWh1bnRlcjIiXX0=
        """)
    static let version2 = StoredFormatTests.bytes(
        """
        SUxDRQIAAADVAAAAAAAAABkAAAAAAAAA/prCpuU0KdUsMrSdCNiXhzkAAAAAAAAAaHR0cHM6Ly9leGFtcGxlLm9yZy90Lmpzb24/dj3igKYm
        a2V5PeKApiAyYTlmMTViOTA5MWIyNDJmAAAAgHTS2kEAAACAdNLaQQAAAAAAAAAAAZBURaZfoaceAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAC
        AAAAAAAAAA0AAAAAAAAAY2FjaGUtY29udHJvbAoAAAAAAAAAbWF4LWFnZT02MAQAAAAAAAAAbGluaxkAAAAAAAAAPC9uZXh0P2tleT3igKY+
        OyByZWw9bmV4dHsidGlsZXMiOlsiL3t6fT9rZXk9AAEiXX0=
        """)
    static let document = URL(string: "https://example.org/t.json?v=2&key=hunter2")!
    static let body = Array(#"{"tiles":["/{z}?key=hunter2"]}"#.utf8)
    static let cachePath = "cache/v1/2/2a9f15b9091b242f.entry"
    static let packPath = "packs/v1/Maps/2a9f15b9091b242f.entry"

    struct Origin: DataLoading {
        func load(_ request: HTTPRequest, into receiver: any HTTPReceiving) async throws {
            let headers: HTTPHeaders = ["Cache-Control": "max-age=60", "Link": "</next?key=hunter2>; rel=next"]
            try receiver.receive(HTTPResponseHead(url: request.url, headers: headers))
            try body.withUnsafeBytes { try receiver.receive($0) }
        }
    }

    let rig: Rig

    init() throws {
        rig = try Rig()
        rig.clock.advance(1_800_000_000 - rig.clock.now.timeIntervalSince1970)
    }

    @Test(arguments: [
        ("http://h/a.png", "http://h/a.png"), ("http://h/a?", "http://h/a?"),
        ("http://h/a?key=one&q=a b", "http://h/a?key=…&q=…"), ("http://h/a?token", "http://h/a?…"),
        ("http://h/a?dG9rZW4=", "http://h/a?…"), ("http://h/a?to=http://g/?key=one", "http://h/a?to=…"),
        ("http://me:p@ss@h/a?key=one", "http://…@h/a?key=…"), ("http://h/a@2x.png", "http://h/a@2x.png"),
        ("http://h/a?key=one#bytes=0-9", "http://h/a?key=…#bytes=0-9"),
    ])
    func anAddressLosesItsValues(address: String, shown: String) {
        #expect(address.withoutSecrets == shown)
        #expect(shown.withoutSecrets == shown)
    }

    @Test(arguments: [
        ("http://h/a?token: not found", "http://h/a?…: not found"),
        ("\"h/{z}?key=one\" lacks {x}", "\"h/{z}?key=…\" lacks {x}"),
        ("http://me:pw@h/a: ask me@h", "http://…@h/a: ask me@h"),
        ("is what?.jpg cut short?", "is what?.jpg cut short?"),
    ])
    func anErrorLosesOnlyTheValuesOfAddresses(message: String, shown: String) {
        #expect(ImageError(.transport, message).description == shown)
    }

    @Test func nothingOnDiskOrInAnEventHoldsAValue() async throws {
        let picture = Swatch.red.png()
        rig.answer { request, connection in
            guard request.path != "/a" else {
                connection.respond(status: 302, headers: ["Location": "/b?s=signature"])
                return
            }
            let headers = [
                "Cache-Control": "max-age=100", "Content-Location": "/b?signature", "X-Account": "hunter2",
                "Link": "<http://h/c?s=signature>; rel=next", "X-Plain": "harmless",
            ]
            connection.respond(headers: headers, body: picture)
        }
        let url = rig.url("a?key=hunter2")
        let pipeline = rig.pipeline()
        let events = Log<String>()
        pipeline.observe { events.add($0.subject + $0.detail) }
        _ = try await pipeline.image(for: url, size: pixels(8, 8))
        try await pipeline.packs.addPicture(url, toPack: "Maps")

        let files = try rig.files().map { String(decoding: try Data(contentsOf: $0), as: UTF8.self) }
        #expect(files.count { $0.contains("harmless") } == 3)
        #expect(events.elements.contains { $0.contains("/a?key=…") })
        for text in files + events.elements + pipeline.diskEntries().map(\.key) {
            #expect(!text.contains("hunter2"))
            #expect(!text.contains("signature"))
        }
    }

    @Test func queriesThatDifferOnlyInAValueAreKeptApart() async throws {
        try await rig.load("a?page=1")
        rig.serve(.blue)
        try await rig.load("a?page=2")
        #expect(try await rig.load("a?page=1").bitmap.swatch == .red)
        #expect(try await rig.load("a?page=2").bitmap.swatch == .blue)
        #expect(rig.paths.count == 2)
    }

    @Test func aListedKeyRemovesItsEntry() async throws {
        let pipeline = rig.pipeline()
        _ = try await pipeline.image(for: rig.url("a?page=1"))
        let key = try #require(pipeline.diskEntries().first?.key)
        _ = try await pipeline.image(for: rig.url("a?page=2"))
        pipeline.remove(cacheKey: key)
        #expect(pipeline.diskEntries().map { $0.isEntry(for: rig.url("a?page=2")) } == [true])
        #expect(pipeline.metrics.memoryCount == 1)
    }

    @Test func whatIsWrittenIsVersion2() async throws {
        let pipeline = rig.pipeline { $0.transport = Origin() }
        #expect(try await pipeline.data(for: Self.document).bytes == Self.body)
        try await pipeline.packs.add(Self.document, toPack: "Maps")
        for path in [Self.cachePath, Self.packPath] {
            #expect(try Array(Data(contentsOf: rig.folder.url.appending(path: path))) == Self.version2)
        }
    }

    @Test(arguments: [version1, version2], [cachePath, packPath])
    func eitherVersionOpensWholeAndShowsNoValue(entry: [UInt8], path: String) async throws {
        try rig.folder.write(entry, to: path)
        let pipeline = rig.pipeline { $0.isOffline = true }
        #expect(try await pipeline.data(for: Self.document).bytes == Self.body)
        #expect(pipeline.inspect(Self.document)?.headers["link"] == "</next?key=…>; rel=next")
        let listed = path == Self.cachePath ? ["https://example.org/t.json?v=…&key=…"] : []
        #expect(pipeline.diskEntries().map(\.label) == listed)
    }
}

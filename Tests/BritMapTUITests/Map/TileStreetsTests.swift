import FoundationEssentials
import ImageLoader
import SystemRuntime
import TestSupport
import Testing

@testable import BritMapMap
@testable import BritMapModel

extension TownFixture {
    func coordinate(_ point: SIMD2<Int>) -> Coordinate {
        Coordinate(latitude: degrees(at: point).latitude, longitude: degrees(at: point).longitude)
    }

    func survey(in schema: Schema, folder: TemporaryFolder) throws -> TileSurvey {
        try TileSurvey(file: folder.write(pmtiles(in: schema), to: "town.pmtiles"))
    }
}

extension TileSurvey {
    convenience init(file: URL) throws { self.init(try TileSource(file.path), configuration: .init()) }
}

/// Walks on the ways of tiles, in which nothing says where they meet.
@Suite struct TileStreetsTests {
    typealias Schema = TownFixture.Schema

    let folder: TemporaryFolder
    /// In metres.
    let unit: Double = 0.3727

    init() throws { folder = try TemporaryFolder() }

    func route(_ town: TownFixture, _ schema: Schema, from: SIMD2<Int>, to: SIMD2<Int>) throws -> Route {
        let (start, end) = (town.coordinate(from), town.coordinate(to))
        let streets = TileStreets(try town.survey(in: schema, folder: folder), home: nil)
        return try #require(streets.network(through: [start, end])).route(from: start, to: end)
    }

    func expect(_ route: Route, isAbout units: Double, sourceLocation: SourceLocation = #_sourceLocation) {
        #expect(route.walk.isOnFoot, sourceLocation: sourceLocation)
        #expect(abs(route.walk.metres - units * unit) < 2 + units / 1000, sourceLocation: sourceLocation)
    }

    @Test(arguments: Schema.allCases) func aWalkCrossesTilesAndNamesItsStreetsAndSteps(schema: Schema) throws {
        var town = TownFixture.small
        // It stops two units short of Mill Lane, as rounding might leave it.
        town.way("steps", [[6002, 3000], [6200, 3000]])
        town.way("footway", [[6200, 3000], [7000, 3000]], ["name": "Mill Walk"])
        let route = try route(town, schema, from: [1000, 2000], to: [7000, 3000])
        expect(route, isAbout: 7000)
        let ways = route.stretches.filter { $0.metres > 1 }.map { $0.way.name ?? $0.way.highway }
        #expect(
            ways.reduce(into: []) { if $0.last != $1 { $0.append($1) } } == [
                "High Street", "Mill Lane", "steps", "Mill Walk",
            ])
    }

    @Test(arguments: Schema.allCases, [nil, "bridge", "tunnel"])
    func waysThatCrossMeetOnlyOnOneLevel(schema: Schema, level: String?) throws {
        var town = TownFixture()
        // The street changes its name right under the bridge, which must not join them either.
        town.way("residential", [[500, 2000], [2000, 2000]], ["name": "West Street"])
        town.way("residential", [[2000, 2000], [3500, 2000], [3500, 500], [2001, 500]], ["name": "East Street"])
        town.way("residential", [[2001, 500], [2001, 3000]], level.map { [$0: "yes"] } ?? [:])
        town.way("residential", [[2001, 3000], [2001, 3500]])
        expect(try route(town, schema, from: [500, 2000], to: [2001, 3500]), isAbout: level == nil ? 3000 : 9000)
    }

    @Test(arguments: Schema.allCases) func stepsThatEndOnABridgeReachIt(schema: Schema) throws {
        var town = TownFixture()
        town.way("primary", [[500, 2000], [3500, 2000]], ["bridge": "yes"])
        town.way("steps", [[2000, 2001], [2000, 3000]])
        expect(try route(town, schema, from: [500, 2000], to: [2000, 3000]), isAbout: 2500)
    }

    @Test(arguments: Schema.allCases) func aRiverIsCrossedOnlyByAWayThatMayBeWalked(schema: Schema) throws {
        var town = TownFixture()
        // The footbridge is further off than streets are read at first.
        for y in [1000, 1300] { town.way("residential", [[500, y], [9000, y]]) }
        town.way("footway", [[9000, 1000], [9000, 1300]], ["bridge": "yes"])
        for (number, kind) in ["ferry", "rail", "motorway", "construction"].enumerated() {
            town.way(kind, [[600 + 50 * number, 1000], [600 + 50 * number, 1300]])
        }
        town.way("service", [[900, 1000], [900, 1300]], ["access": "private"])
        expect(try route(town, schema, from: [500, 1000], to: [500, 1300]), isAbout: 17_300)
    }

    @Test(arguments: Schema.allCases) func aPlaceDoesNotJoinTheStreetAcrossARailway(schema: Schema) throws {
        var town = TownFixture()
        town.way("residential", [[500, 1000], [3000, 1000]])
        town.way("rail", [[100, 1050], [3900, 1050]])
        town.way("residential", [[500, 1300], [3000, 1300], [3000, 1000]])
        expect(try route(town, schema, from: [500, 1100], to: [500, 1000]), isAbout: 200 + 2500 + 300 + 2500)
    }

    @Test(arguments: Schema.allCases) func aSquareIsCrossedAndAPavementIsNamedAfterItsStreet(schema: Schema) throws {
        var town = TownFixture()
        town.way("pedestrian", TileFixture.square(2000, 2400), ["area": "yes"])
        town.way("residential", [[500, 2180], [1800, 2180]], ["name": "Market Street"])
        town.way("footway", [[500, 2200], [2000, 2200]])
        town.way("footway", [[2400, 2200], [3500, 2200]])
        let route = try route(town, schema, from: [500, 2200], to: [3500, 2200])
        expect(route, isAbout: 3000)
        #expect(route.stretches.first?.way.name == "Market Street")
        #expect(route.stretches.last?.way.name == nil)
    }

    @Test func aSingleStepIsNotLostBetweenTheWaysThatItJoins() throws {
        var town = TownFixture()
        town.way("footway", [[500, 2000], [2000, 2000]])
        town.way("steps", [[2000, 2000], [2002, 2000]])
        town.way("footway", [[2002, 2000], [3500, 2000]])
        let route = try route(town, .protomaps, from: [500, 2000], to: [3500, 2000])
        #expect(route.stretches.map(\.way.highway) == ["footway", "steps", "footway"])
    }

    @Test func aWayThatMeetsTheEdgeAtASlantIsWholeThoughEachTileRoundedItDifferently() throws {
        func tile(_ line: [SIMD2<Int>]) -> [UInt8] {
            TileFixture.tile(["streets": [TileFixture.Feature(.line, [line], ["kind": "footway"])]])
        }
        let entries = [
            TileFixture.Entry(14, 8084, 5456, tile([[3996, 500], [4196, 3500]])),
            TileFixture.Entry(14, 8085, 5456, tile([[-99, 500], [101, 3500]])),
        ]
        let file = try folder.write(TileFixture.pmtiles(entries), to: "slant.pmtiles")
        let ends = [[3996, 500], [4196, 3500]].map(TownFixture().coordinate)
        let network = try #require(TileStreets(TileSurvey(file: file), home: nil).network(through: ends))
        expect(network.route(from: ends[0], to: ends[1]), isAbout: 3007)
    }

    // MARK: Servers

    /// Answers in the process, so that nothing reaches the host that is named.
    final class Server: DataLoading {
        let paths: Locked<[String]> = Locked([])
        let entries: [TileFixture.Entry] = TownFixture.small.entries(in: .shortbread)

        func load(_ request: HTTPRequest, into receiver: any HTTPReceiving) async throws {
            paths.withLock { $0.append(request.url.path()) }
            let tile = entries.first { request.url.path().hasSuffix("/14/\($0.x)/\($0.y).mvt") }
            let headers = HTTPHeaders(["Cache-Control": "max-age=300"])
            try receiver.receive(HTTPResponseHead(url: request.url, status: tile == nil ? 404 : 200, headers: headers))
            try tile?.bytes.withUnsafeBytes { try receiver.receive($0) }
        }
    }

    func configuration(asking server: Server) -> ImagePipeline.Configuration {
        var configuration = ImagePipeline.Configuration()
        configuration.transport = server
        configuration.cacheFolder = folder.url
        return configuration
    }

    @Test func ofOpenStreetMapsTilesOnlyThoseThatWereViewedAreWalked() async throws {
        let server = Server()
        let source = TileSource.openStreetMap[0]
        let streets = TileStreets(TileSurvey(source, configuration: configuration(asking: server)), home: nil)
        let ends = [[1000, 2000], [7000, 2000]].map(TownFixture.small.coordinate)
        let map = try await source.open(with: ImagePipeline(configuration: configuration(asking: server)))
        for x in [8084, 8085] {
            #expect(streets.network(through: ends) == nil)
            _ = try await map.load(TileAddress(zoom: 14, x: x, y: 5456))
        }
        expect(try #require(streets.network(through: ends)).route(from: ends[0], to: ends[1]), isAbout: 6000)
        #expect(server.paths.withLock(\.count) == 2)
    }

    @Test func anotherServerIsAskedOnlyForAWalkThatTheUserWants() throws {
        let server = Server()
        let source = try TileSource("https://tiles.invalid/{z}/{x}/{y}.mvt")
        let streets = TileStreets(TileSurvey(source, configuration: configuration(asking: server)), home: nil)
        let ends = [[1000, 2000], [7000, 2000]].map(TownFixture.small.coordinate)
        #expect(streets.network(around: ends[0], mayFetch: false) == nil)
        #expect(server.paths.withLock(\.isEmpty))
        expect(try #require(streets.network(through: ends)).route(from: ends[0], to: ends[1]), isAbout: 6000)
        #expect(server.paths.withLock { Set($0).count } <= 16)
    }
}

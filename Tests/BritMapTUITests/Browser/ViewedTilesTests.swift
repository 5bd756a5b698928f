import BritMapCollection
import BritMapMap
import BritMapModel
import FoundationEssentials
import ImageLoader
import TestSupport
import Testing

@testable import BritMapBrowser
@testable import BritMapTerminal

@MainActor
@Suite struct ViewedTilesTests {
    @Test func aWalkFindsItsStreetsOnceTheMapHasShownOpenStreetMapsTiles() throws {
        let town = TownFixture.small
        let servers = Stage.Servers()
        servers.answer.withLock { [entries = town.entries(in: .shortbread)] answer in
            answer = { url in (200, entries.first { url.path().hasSuffix("/14/\($0.x)/\($0.y).mvt") }?.bytes ?? []) }
        }
        let cache = try TemporaryFolder()
        var configuration = ImagePipeline.Configuration()
        configuration.transport = servers
        configuration.cacheFolder = cache.url

        let places = [[3500, 2000], [4500, 2000]].map { (point: SIMD2<Int>) in
            let (latitude, longitude) = town.degrees(at: point)
            return Place(
                id: "\(point.x)", name: "Door", coordinate: Coordinate(latitude: latitude, longitude: longitude))
        }
        let source = TileSource.openStreetMap[0]
        var setting = Session.Setting()
        setting.streets.tiles = TileStreets(TileSurvey(source, configuration: configuration), home: nil)
        let headless = try HeadlessBrowser(
            Session(list: PlaceList(OpenPlaces(places)), setting: setting), tiles: [source],
            configuration: configuration)
        func isOnFoot(after keys: [Key]) -> Bool? {
            for key in keys {
                headless.frame(after: key)
                headless.settle()
            }
            _ = headless.browser.lookups.itinerary(in: headless.browser.session)
            headless.rest(.zero)
            return headless.browser.lookups.itinerary(in: headless.browser.session)?.walk.isOnFoot
        }
        #expect(isOnFoot(after: ["w", "j", "w"]) == false)
        #expect(servers.asked.withLock(\.isEmpty))
        #expect(isOnFoot(after: ["4"]) == true)
        withExtendedLifetime(cache) {}
    }
}

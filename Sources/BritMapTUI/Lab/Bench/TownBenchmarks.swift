import BritMapBrowser
import BritMapCollection
import BritMapMap
import BritMapModel
import ImageLoader
import SystemRuntime

/// How quickly an archive of tiles becomes a town.
@MainActor
package enum TownBenchmarks {
    /// `open` reads the archive as the browser does before its first frame.
    package static func figures(of archive: TileSource, open: () throws -> Session) throws -> [Figure] {
        Memory.returnFreed()
        let before = Memory.resident()
        let start: Duration = .uptime
        let headless = try HeadlessBrowser(open(), tiles: [archive])
        var frames = [headless.frame()]
        let firstScreen = (.uptime - start).seconds

        for key in "/cafe".unicodeScalars { frames.append(headless.frame(after: .character(key))) }
        frames.append(headless.wait { headless.browser.session.list.criteria.query != "cafe" })
        let searchable = (.uptime - start).seconds
        frames.append(headless.settle())
        let memory = Memory.resident() - before

        let list = headless.browser.session.list
        let name = "\(archive.name), \(list.places.count.counted("place")): "
        return [
            Figure(name + "first screen", firstScreen),
            Figure(name + "until a first search has its results", searchable),
            Figure(name + "memory, with its streets and pictures", Double(memory.bytes), .bytes),
            Figure(name + "first route, with reading the streets", try firstRoute(among: list.places, on: archive)),
            Figure(name + "slowest frame, on the UI thread", frames.percentile(1)),
        ]
    }

    /// Between the two best known sights, with nothing read beforehand.
    private static func firstRoute(among places: [Place], on archive: TileSource) throws -> Double {
        let ends = places.prefix(2).compactMap(\.coordinate)
        guard ends.count == 2 else { throw Failure("\(archive.name) has no two places to walk between") }
        var isOnFoot = false
        let time = timing(.uptime) {
            var streets: Streets = .york
            streets.tiles = TileStreets(
                TileSurvey(archive, configuration: ImagePipeline.Configuration()), home: ends[0])
            let route = streets.network(through: ends).route(from: ends[0], to: ends[1])
            isOnFoot = route.walk.isOnFoot && !route.directions(to: places[1].name).isEmpty
        }
        guard isOnFoot else {
            throw Failure("\(archive.name) has no streets from \(places[0].name) to \(places[1].name)")
        }
        return time
    }
}

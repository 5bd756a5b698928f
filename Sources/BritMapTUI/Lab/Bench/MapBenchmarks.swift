import BritMapBrowser
import BritMapMap
import BritMapModel
import FoundationEssentials
import SystemRuntime

/// How soon a map appears, and how fast it pans.
@MainActor
package enum MapBenchmarks {
    private static let york: Coordinate = Coordinate(latitude: 53.9595, longitude: -1.0825)

    /// Looks at the centre of York at zoom 16 or, if `tiles` are of somewhere else, at the middle of them at zoom 15.
    /// With no `tiles`, some are painted from the sketch.
    package static func map(tiles: TileSource?, scratch: ScratchFolder) throws -> [Figure] {
        let source = try tiles ?? paintTiles(in: scratch)
        let headless = try HeadlessBrowser(Session(sources: []), tiles: [source])
        var info = TileSetInfo()
        let opening = try timing(.uptime) {
            info = try blocking { [pipeline = headless.pipeline] in try await source.open(with: pipeline).info }
        }
        let elsewhere = info.covers(york) ? nil : info.middle
        let zoom = elsewhere == nil ? 16 : 15
        headless.browser.showMap(at: elsewhere ?? york, zoom: zoom)
        let first = timing(.uptime) { headless.rest(.zero) }
        guard headless.browser.pictures.map.hasTiles else {
            throw Failure(
                "--tiles has no files for \((elsewhere ?? york).text) at zoom \(zoom); the benchmark reads only files")
        }
        _ = headless.pan(steps: 8)
        return [
            Figure("Opening the map's tiles", opening), Figure("The first complete 1000×700 map", first),
            Figure(
                "Panning a 1000×700 map over cached tiles", 1 / headless.pan(steps: 64).maps.percentile(0.5),
                .framesPerSecond),
        ]
    }

    private static func paintTiles(in scratch: ScratchFolder) throws -> TileSource {
        let pattern = try scratch.folder("tiles").path + "/{z}-{x}-{y}.png"
        let template = try TileTemplate(pattern)
        let area = MapViewport(centre: york, zoom: 16, width: 1500, height: 700)
        for square in area.tiles() {
            let tile = MapViewport(
                centre: area.coordinate(at: square.frame.centre), zoom: 16, width: MapViewport.tileSide,
                height: MapViewport.tileSide)
            try Data(MapPainter.paint(MapScene(viewport: tile)).encoded(as: .png)).write(
                to: template.url(for: square.address))
        }
        return try TileSource(pattern)
    }
}

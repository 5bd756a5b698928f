import BritMapModel
import FoundationEssentials
import TestSupport

@testable import BritMapMap

extension FuzzTarget {
    static let vectorTiles = FuzzTarget(description: "mvt") {
        let line: [[SIMD2<Int>]] = [[[0, 0], [2000, 900], [4096, 4096]]]
        let others = TileFixture.tile([
            "roads": [.init(.line, line, ["kind": "path", "kind_detail": "steps", "name": "Up", "is_bridge": "true"])],
            "places": [
                .init(
                    .point, [[[900, 900]]],
                    ["kind": "locality", "kind_detail": "suburb", "name": "A", "population": "9"])
            ],
            "buildings": [.init(.polygon, [TileFixture.square(100, 900)])],
        ])
        let plain = TileFixture.tile([
            "wells": [.init(.point, [[[5, 5]]], ["name": "Well"]), .init(.line, line, ["name": "B"])]
        ])
        return [TileFixture.town(), TileFixture.gzip(TileFixture.town()), others, plain]
    } check: { bytes in
        let address = TileAddress(zoom: 14, x: 8803, y: 5376)
        guard let features = try? TileFeatureReader.read(Gzip.inflatedIfNeeded(bytes), at: address, id: "") else {
            return
        }
        try requirePrintable(features.names.map(\.text))
        let tile = try VectorTile(Gzip.inflatedIfNeeded(bytes))
        try requirePrintable(((try? TilePlaceReader.places(in: tile, at: address)) ?? []).map(\.name))
        try requirePrintable((try? TileWayReader.read(tile, at: address))?.network().streetNames ?? [])
        for zoom in [14, 19] {
            let view = MapViewport(
                centre: Mercator.unproject(address.frame.centre), zoom: zoom, width: 256, height: 256)
            let tiles = view.tiles().map { MapScene.Tile(placed: $0, ground: .features(features), address: address) }
            let scene = MapScene(viewport: view, tiles: tiles)
            let cells = BrailleMap.render(scene, columns: 32, rows: 16, ascii: false)
            try require(cells.map(\.count) == Array(repeating: 32, count: 16), "a text map keeps its size")
            // Painting is most of the time, so only some inputs are painted.
            if bytes.count % 16 == 0 { _ = try MapPainter.paint(scene, sprites: SpriteCache()) }
        }
    }

    static let archives = FuzzTarget(description: "pmtiles") {
        let entries = [
            TileFixture.Entry(0, 0, 0, [1, 2]), TileFixture.Entry(2, 1, 3, [3]), TileFixture.Entry(2, 2, 3, [4]),
        ]
        return [TileFixture.pmtiles(entries), [3, 0, 1, 4, 1, 0, 2, 9, 9, 9, 1, 0, 40]]
    } check: { bytes in
        let header = try? PMTilesHeader(bytes)
        try require(header?.info.zooms?.upperBound ?? 0 <= 30, "zooms are held to what can be numbered")
        let root = header.map { Array(bytes[$0.root.clamped(to: bytes.indices)]) } ?? bytes
        guard let directory = try? PMTilesDirectory(Gzip.inflatedIfNeeded(root)) else { return }
        for number in [0, 1, 5, 12, 1 << 40, UInt64.max] {
            switch directory.target(for: number) {
            case .tile(let range), .leaf(let range): try require(range.lowerBound >= 0, "a range starts in the archive")
            case nil: break
            }
        }
    }

    static let tileJSON = FuzzTarget(description: "tilejson") {
        [
            #"{"tiles":["../t/{z}/{x}/{y}.pbf"],"minzoom":2,"maxzoom":14,"bounds":[170,-9,-170,9],"scheme":"tms"}"#,
            #"{"tiles":["http://{s}.b/{q}"],"attribution":"<a>&copy; A</a>","bounds":"1,2,3,4","format":"png"}"#,
        ].bytes
    } check: { bytes in
        guard let info = try? TileSetInfo(json: bytes) else { return }
        try requirePrintable([info.credit])
        try require(info.middle.map { $0.latitude.isFinite && $0.longitude.isFinite } ?? true, "bounds are finite")
        let base = URL(string: "http://tiles.invalid/a/b.json")!
        guard let text = info.template, let template = try? TileTemplate(text, relativeTo: base) else { return }
        let url = template.url(for: TileAddress(zoom: 19, x: 500_000, y: 9))
        try require(!url.isFileURL, "a server cannot name a file")
    }
}

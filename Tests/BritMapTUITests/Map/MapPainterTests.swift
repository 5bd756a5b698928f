import BritMapModel
import ImageLoader
import TestSupport
import Testing

@testable import BritMapCanvas
@testable import BritMapMap

@Suite struct MapPainterTests {
    let york = MapViewport(centre: Coordinate(latitude: 53.959, longitude: -1.083), zoom: 16, width: 640, height: 480)
    let ocean = MapViewport(centre: Coordinate(latitude: -17, longitude: 180), zoom: 9, width: 320, height: 240)

    func picture(side: Int = 256, _ colour: (Int, Int) -> UInt32) -> Bitmap {
        Bitmap(size: PixelSize(width: side, height: side)) { bytes in
            for index in 0..<side * side {
                let pixel = (colour(index % side, index / side) << 8 | 0xFF).bigEndian
                bytes.storeBytes(of: pixel, toByteOffset: index * 4, as: UInt32.self)
            }
        }
    }

    func colour(of bitmap: Bitmap, at point: MapPoint) -> UInt32 {
        let offset = (Int(point.y) * bitmap.size.width + Int(point.x)) * 4
        return bitmap.withUnsafePixels { UInt32(bigEndian: $0.load(fromByteOffset: offset, as: UInt32.self)) >> 8 }
    }

    /// The middles of the pixels of exactly this colour.
    func points(in bitmap: Bitmap, coloured rgb: UInt32) -> [MapPoint] {
        let width = bitmap.size.width
        return (0..<width * bitmap.size.height)
            .map { MapPoint(x: Double($0 % width) + 0.5, y: Double($0 / width) + 0.5) }
            .filter { colour(of: bitmap, at: $0) == rgb }
    }

    func layout(_ scene: MapScene) throws -> MapLayout {
        try MapPainter.layout(scene, on: Canvas(size: PixelSize(width: 1, height: 1)))
    }

    @Test(arguments: ["building", "figure", "secret"])
    func aPinLandsWithinTwoPixelsOfItsPosition(kind: String) throws {
        let point = ocean.point(for: Coordinate(latitude: -17.1234, longitude: -179.8765))
        let map = try MapPainter.paint(MapScene(viewport: ocean, pins: [MapScene.Pin(point: point, kind: kind)]))
        let pin = try #require(MapRect(around: points(in: map, coloured: KindStyle(kind: kind).rgb)))
        #expect(pin.centre.distance(to: point) < 2)
    }

    @Test func noStopHidesAnothersNumber() {
        let pins = [1, 2, 3].map { MapScene.Pin(point: MapPoint(x: 100 + Double($0), y: 100), marker: .number($0)) }
        let frames = MapMarker.markers(for: MapScene(viewport: ocean, pins: pins)).map(\.frame)
        #expect(frames[0].centre == pins[0].point)
        #expect(
            !frames[0].intersects(frames[1]) && !frames[0].intersects(frames[2]) && !frames[1].intersects(frames[2]))
    }

    @Test func theSelectedPinStandsOnItsPositionBesideItsPicture() throws {
        let point = MapPoint(x: 120.5, y: 130.5)
        var scene = MapScene(viewport: ocean, pins: [MapScene.Pin(point: point, kind: "secret", isSelected: true)])
        scene.selectedPicture = picture(side: 40) { _, _ in 0xFF00FF }
        let map = try MapPainter.paint(scene)
        #expect(points(in: map, coloured: 0xFF00FF).count == 1600)
        let ink = points(in: map, coloured: 0x26211C).filter { $0.distance(to: point) < 12 }
        let foot = try #require(ink.max { $0.y < $1.y })
        #expect(foot.distance(to: point) < 2)
    }

    @Test func anAncestorIsCroppedToStandInAndAMissingTileAffectsOnlyItself() throws {
        let quarters = picture { x, y in [0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00][y / 128 * 2 + x / 128] }
        var scene = MapScene(viewport: york)
        let squares = york.tiles()
        scene.tiles = squares.dropFirst().map {
            MapScene.Tile(placed: $0, ground: .bitmap(quarters), address: $0.address.ancestor(at: 15))
        }
        let map = try MapPainter.paint(scene)
        let sketch = try MapPainter.paint(MapScene(viewport: york))
        var checked = 0
        for square in squares {
            for (dx, dy) in [(20, 20), (236, 20), (20, 236), (236, 236)] {
                let point = MapPoint(x: Double(square.x + dx), y: Double(square.y + dy))
                guard york.bounds.expanded(by: -30).contains(point) else { continue }
                let quarter: UInt32 = [0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00][
                    square.address.y % 2 * 2 + square.address.x % 2]
                #expect(colour(of: map, at: point) == (square == squares[0] ? colour(of: sketch, at: point) : quarter))
                checked += 1
            }
        }
        #expect(checked > 8)
    }

    @Test(arguments: [(false, 0xA3C8D8), (true, 0x21506F)] as [(Bool, UInt32)])
    func theOuseIsBlueInBothThemes(isDark: Bool, water: UInt32) throws {
        let map = try MapPainter.paint(MapScene(viewport: york, isDark: isDark))
        #expect(colour(of: map, at: york.point(for: Coordinate(latitude: 53.9578, longitude: -1.08395))) == water)
    }

    @Test(arguments: 13...18) func nothingOverlapsOnACrowdedMap(zoom: Int) throws {
        var random = SeededGenerator(seed: UInt64(zoom))
        var scene = MapScene(viewport: york, attribution: "© Somebody")
        scene.viewport.zoom = zoom
        scene.pins = (0..<30).map {
            MapScene.Pin(
                point: MapPoint(x: .random(in: 0...640, using: &random), y: .random(in: 0...480, using: &random)),
                count: $0 % 7 == 6 ? 12 : 1, label: "The place numbered \($0)", isSelected: $0 == 3)
        }
        let layout = try layout(scene)
        #expect(layout.labels.count { $0.letters.isEmpty } > 10)
        #expect(layout.labels.contains { !$0.letters.isEmpty })
        var taken = layout.markers.map(\.frame) + layout.furniture.frames + [try #require(layout.card).frame]
        for label in layout.labels {
            #expect(label.boxes.allSatisfy { york.bounds.contains($0) && !taken.contains(where: $0.intersects) })
            taken += label.boxes
        }
    }

    @Test func aClusterStepsOutFromBehindTheSelectedPin() throws {
        let point = MapPoint(x: 100, y: 100)
        let pins = [MapScene.Pin(point: point, count: 4), MapScene.Pin(point: point, isSelected: true)]
        let markers = try layout(MapScene(viewport: ocean, pins: pins)).markers
        #expect(!markers[0].frame.intersects(markers[1].frame))
        #expect(markers[1].pin.point == point)
    }

    @Test func outsideYorkThereIsALabelledGrid() throws {
        let words = try layout(MapScene(viewport: ocean)).labels.flatMap(\.text.lines)
        #expect(words.contains("180.0°"))
        #expect(words.contains("17.0°S"))
    }

    @Test func theCreditFitsOnANarrowMap() throws {
        var scene = MapScene(viewport: york, attribution: "© OpenStreetMap contributors", isInset: true)
        (scene.viewport.width, scene.viewport.height) = (110, 90)
        let frames = try layout(scene).furniture.frames
        #expect(frames.allSatisfy(scene.viewport.bounds.contains))
        #expect(!frames[0].intersects(frames[1]))
    }

    @Test func keptPiecesChangeNothingAndStayWithinBounds() throws {
        let sprites = SpriteCache()
        var scene = MapScene(viewport: york)
        for _ in 0..<10 {
            scene.viewport.pan(dx: 131, dy: 57)
            scene.isDark.toggle()
            _ = try MapPainter.paint(scene, sprites: sprites)
            #expect(sprites.byteCount < 7_000_000)
        }
        scene.viewport.pan(dx: -31, dy: 7)
        let warm = try MapPainter.paint(scene, sprites: sprites).withUnsafePixels { Array($0) }
        let cold = try MapPainter.paint(scene, sprites: SpriteCache()).withUnsafePixels { Array($0) }
        #expect(warm.elementsEqual(cold))
    }

    @Test(arguments: [0, 11, 19], [1, 40]) func anyZoomAndSizeCanBePainted(zoom: Int, side: Int) throws {
        let viewport = MapViewport(centre: york.centre, zoom: zoom, width: side, height: side)
        let pins = [MapScene.Pin(point: viewport.bounds.centre, label: "\u{1B}\0\n長い名前", isSelected: true)]
        let scene = MapScene(viewport: viewport, pins: pins, here: york.centre, attribution: "© Somebody")
        #expect(try MapPainter.paint(scene).size == PixelSize(width: side, height: side))
    }

    @Test func yorksKindsDifferInColourAndShape() {
        let styles = ["building", "figure", "secret"].map(KindStyle.init)
        #expect(Set(styles.map(\.rgb)).count == 3)
        #expect(Set(styles.map(\.shape)).count == 3)
        #expect(KindStyle(kind: "Pub") == KindStyle(kind: "pub"))
    }
}

import BritMapCanvas
import BritMapModel
import ImageLoader
import Testing

@testable import BritMapMap

@Suite struct MapOverlayTests {
    let view = MapViewport(centre: Coordinate(latitude: -17, longitude: 180), zoom: 12, width: 640, height: 384)

    func at(_ x: Double, _ y: Double) -> Coordinate { view.coordinate(at: MapPoint(x: x, y: y)) }

    @Test func aRouteGoesTheShortWayOverTheDateLineInPixelsAndInText() throws {
        var scene = MapScene(viewport: view)
        scene.overlay.shapes = [MapOverlay.Shape(.route, line: [at(100, 200), at(9_000, 200)])]
        let map = try MapPainter.paint(scene)
        // The route has dots along its middle.
        #expect(
            [110, 320, 630].allSatisfy { start in (start..<start + 8).contains { map.rgb(x: $0, y: 200) == 0xC4267E } })
        #expect(map.rgb(x: 80, y: 200) != 0xC4267E)
        let row = BrailleMap.render(scene, columns: 80, rows: 24, ascii: false)[12]
        #expect(row.indices.filter { row[$0].ink == .overlay(.route) } == Array(12..<80))
    }

    @Test(arguments: 15...18) func noNameBreaksTheRoute(zoom: Int) throws {
        let stonegate = [
            Coordinate(latitude: 53.96155, longitude: -1.08245), Coordinate(latitude: 53.96025, longitude: -1.0843),
        ]
        var scene = MapScene(viewport: MapViewport(centre: stonegate[0], zoom: zoom, width: 640, height: 384))
        scene.pins = [
            MapScene.Pin(point: scene.viewport.point(for: stonegate[0]).offset(dx: -30, dy: 0), label: "A place")
        ]
        scene.overlay.shapes = [MapOverlay.Shape(.route, line: stonegate)]
        let line = MapLine(stonegate.map(scene.viewport.point))
        let points = stride(from: 0, to: line.length, by: 1).map(line.point)
        _ = try Canvas.bitmap(size: PixelSize(width: 640, height: 384)) { canvas in
            let boxes = try MapPainter.layout(scene, on: canvas).labels.flatMap(\.boxes)
            #expect(!boxes.isEmpty && !points.contains { point in boxes.contains { $0.contains(point) } })
        }
        let cells = BrailleMap.render(scene, columns: 80, rows: 24, ascii: false).joined()
        let route = cells.filter { $0.ink == .overlay(.route) }
        #expect(!route.isEmpty && route.allSatisfy { ("▀"..."▟").contains($0.text) })
    }

    @Test func theFortressAndTheWallsAreDrawnForTheirOwnYears() throws {
        func hasWall(at latitude: Double, _ longitude: Double, in year: Int?) -> Bool {
            let centre = Coordinate(latitude: latitude, longitude: longitude)
            var scene = MapScene(viewport: MapViewport(centre: centre, zoom: 17, width: 64, height: 80))
            scene.overlay.year = year
            return BrailleMap.render(scene, columns: 8, rows: 5, ascii: false).joined().contains { $0.ink == .wall }
        }
        let years = [50, 200, 900, 1400, nil]
        #expect(years.map { hasWall(at: 53.95886, -1.08231, in: $0) } == [false, true, false, false, false])
        #expect(years.map { hasWall(at: 53.95586, -1.09087, in: $0) } == [false, false, false, true, true])
    }

    @Test func anAreaKeepsItsHole() throws {
        func square(_ half: Double) -> [Coordinate] {
            [(-1, -1), (1, -1), (1, 1), (-1, 1)].map { at(300 + half * $0, 200 + half * $1) }
        }
        var scene = MapScene(viewport: view)
        let bare = try MapPainter.paint(scene)
        scene.overlay.shapes = [MapOverlay.Shape(.area, parts: [square(5_000), square(30)])]
        let map = try MapPainter.paint(scene)
        #expect(map.rgb(x: 305, y: 205) == bare.rgb(x: 305, y: 205))
        #expect(map.rgb(x: 365, y: 205) != bare.rgb(x: 365, y: 205))
    }

    @Test func stopsAreNumberedAndThoseThatArePlacesCanBeClicked() throws {
        var scene = MapScene(viewport: view)
        scene.overlay.stops = [
            MapOverlay.Stop(at: at(100, 100), marker: .number(1), label: "Start"),
            MapOverlay.Stop(at: at(300, 200), marker: .number(12), label: "Well", place: 0),
        ]
        scene.overlay.markers = [1: .star]
        let places = [Place(id: "a", name: "Well"), Place(id: "b", name: "Mill")]
        let mill = MapPin(places: 1, index: 1, point: MapPoint(x: 400, y: 300), coordinate: at(400, 300))
        #expect(scene.setPins([mill], of: places, selection: 0).map(\.index) == [0, 1])
        let lines = scene.lines
        #expect(lines[6].contains("[1] Start") && lines[12].contains("[12] Well") && lines[18].contains("★ Mill"))
        #expect(try MapPainter.paint(scene).rgb(x: 400, y: 300) == 0xFFC828)
    }

    @Test func aClusterIsNamedAfterItsBestPlaceEvenWhenItIsHemmedIn() throws {
        let middle = view.bounds.centre
        let ring = [(-24, 0), (24, 0), (0, -24), (0, 24), (-24, -24), (24, 24), (-24, 24), (24, -24)].map {
            MapScene.Pin(point: middle.offset(dx: $0, dy: $1), label: "Minor")
        }
        let scene = MapScene(viewport: view, pins: [MapScene.Pin(point: middle, count: 2, label: "Minster")] + ring)
        let layout = try scene.layout()
        #expect(layout.labels.first?.text.lines == ["Minster +1"])
        #expect(layout.leaders.first?.first == middle)
    }

    @Test func theCardLeavesACrowdOfPinsUncovered() throws {
        let middle = view.bounds.centre
        let crowd = stride(from: -110.0, to: 150, by: 40).flatMap { dx in
            stride(from: -70.0, to: 100, by: 40).map { MapScene.Pin(point: middle.offset(dx: dx, dy: $0)) }
        }
        var scene = MapScene(viewport: view, pins: [MapScene.Pin(point: middle, label: "A", isSelected: true)] + crowd)
        scene.selectedPicture = Bitmap(size: MapScene.pictureSize(forTextSize: 12)) { _ in }
        let layout = try scene.layout()
        let card = try #require(layout.card).frame
        #expect(!layout.markers.contains { $0.frame.intersects(card) })
    }

    @Test func anArrowAtTheEdgePointsToWhereTheUserStands() throws {
        let scene = MapScene(viewport: view, here: at(-100, 192))
        let layout = try scene.layout()
        #expect(try #require(layout.here).point.x < 20)
        #expect(layout.labels.first?.text.lines == ["You, 4.3 km"])
        #expect(scene.lines.contains { $0.hasPrefix(" ← @ You, 3.9 km") })
    }
}

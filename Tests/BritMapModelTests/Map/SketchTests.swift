import BritMapModel
import FoundationEssentials
import TestSupport
import Testing

@Suite struct SketchTests {
    let york: Sketch
    /// A close view, whose pixels serve as a flat plan of the city.
    let plan = MapViewport(centre: Coordinate(latitude: 53.959, longitude: -1.082), zoom: 17, width: 9, height: 9)

    init() throws {
        york = try Sketch(geoJSON: Array(Data(contentsOf: packageRoot.appending(path: "Data/york-sketch.geojson"))))
    }

    func drawn(_ layer: Sketch.Layer) -> [Sketch.Feature] {
        york.features.filter { $0.layer == layer && $0.isDrawn(in: nil) }
    }

    func pixels(_ path: [MapPoint]) -> [MapPoint] { path.map { plan.point(for: Mercator.unproject($0)) } }

    func lines(_ layer: Sketch.Layer) -> [[MapPoint]] { drawn(layer).map { pixels($0.path) } }

    /// Points along `lines`, at most two metres apart.
    func samples(of lines: [[MapPoint]]) -> [MapPoint] {
        lines.map(MapLine.init).flatMap { line in
            (Array(stride(from: 0, to: line.length, by: 2 / plan.metresPerPixel)) + [line.length]).map(line.point)
        }
    }

    func metres(from point: MapPoint, to lines: [[MapPoint]]) -> Double {
        var least = Double.infinity
        for line in lines {
            for (start, end) in zip(line, line.dropFirst()) where start != end {
                let (dx, dy) = (end.x - start.x, end.y - start.y)
                let along = ((point.x - start.x) * dx + (point.y - start.y) * dy) / (dx * dx + dy * dy)
                least = min(least, point.distance(to: start.towards(end, min(1, max(0, along)))))
            }
        }
        return least * plan.metresPerPixel
    }

    @Test func yorkHasItsRiversBarsAndMinster() {
        func names(_ layer: Sketch.Layer) -> Set<String> { Set(drawn(layer).compactMap(\.name)) }
        #expect(names(.river) == ["River Ouse", "River Foss"])
        #expect(names(.bar).isSuperset(of: ["Bootham Bar", "Monk Bar", "Walmgate Bar", "Micklegate Bar"]))
        #expect(names(.landmark).contains("York Minster"))
        #expect(Sketch.Layer.allCases.allSatisfy { !drawn($0).isEmpty })
    }

    @Test func barsStandOnTheWallsAndBridgesCrossTheRivers() throws {
        for bar in lines(.bar) { #expect(metres(from: bar[0], to: lines(.wall)) < 5) }
        let file = try Data(contentsOf: packageRoot.appending(path: "Data/york-streets.geojson"))
        let bridges = try StreetsReader.read(Array(file), name: "streets").ways.filter(\.isBridge)
        for name in ["Lendal", "Ouse", "Skeldergate", "Scarborough", "Foss", "Monk", "Castle Mills", "Blue"] {
            let bridge = try #require(bridges.first { $0.name == name + " Bridge" })
            let line = MapLine(bridge.coordinates.map(plan.point))
            #expect(metres(from: line.point(at: line.length / 2), to: lines(.river)) < 10, "\(name)")
        }
    }

    @Test(.enabled(if: Samples.areAvailable)) func theWallsLieWithin25MetresOfTheSurveyedOnes() throws {
        struct Survey: Decodable {
            struct Feature: Decodable { let geometry: Geometry }
            struct Geometry: Decodable { let coordinates: [[Double]] }
            let features: [Feature]
        }
        let survey = try JSONDecoder().decode(
            Survey.self, from: Data(contentsOf: Samples.url("york/city-walls.geojson")))
        let real = survey.features.map { feature in
            feature.geometry.coordinates.map { plan.point(for: Coordinate(latitude: $0[1], longitude: $0[0])) }
        }
        let sketched = lines(.wall)
        let furthestMissed = try #require(samples(of: real).map { metres(from: $0, to: sketched) }.max())
        let furthestAstray = try #require(samples(of: sketched).map { metres(from: $0, to: real) }.max())
        #expect(furthestMissed < 25)
        #expect(furthestAstray < 25)
    }

    @Test func aRiverIsAsWideAsItSays() throws {
        let river = try sketch(#""layer":"river","widths":[40,40]"#, "LineString", "[[-1.09,53.959],[-1.08,53.959]]")
        let banks = pixels(river.features[0].banks)
        #expect(abs(try #require(MapRect(around: banks)).height * plan.metresPerPixel - 40) < 0.1)
    }

    @Test(arguments: [
        (#""layer":"canal""#, "Point", "[0,0]", "unknown layer"),
        (#""layer":"park""#, "Point", "[0,0]", "should be a Polygon"),
        (#""layer":"bar""#, "Point", "[0,95]", "not a longitude and a latitude"),
        (#""layer":"river","widths":[4]"#, "LineString", "[[0,0],[1,1]]", "one width for each position"),
        (#""layer":"bar""#, "Point", "[", "not a GeoJSON feature collection"),
    ])
    func aBadFeatureIsExplained(properties: String, type: String, coordinates: String, reason: String) {
        let problem = #expect(throws: Sketch.Problem.self) { try sketch(properties, type, coordinates) }
        #expect(problem?.description.contains(reason) == true)
    }

    func sketch(_ properties: String, _ type: String, _ coordinates: String) throws -> Sketch {
        let geometry = #"{"type":"\#(type)","coordinates":\#(coordinates)}"#
        return try Sketch(
            geoJSON: Array(#"{"features":[{"properties":{\#(properties)},"geometry":\#(geometry)}]}"#.utf8))
    }
}

import FoundationEssentials
import ImageLoader
import TestSupport
import Testing

@testable import BritMapMap
@testable import BritMapModel

/// Real towns' tiles, and routes on them measured against OpenStreetMap's own ways.
@Suite(.enabled(if: Samples.areAvailable)) struct TownSamplesTests {
    func ways(in path: String) throws -> [Way] {
        try StreetsReader.read(Array(Data(contentsOf: Samples.url(path))), name: path).ways
    }

    /// Walks of 200 m to 3 km as the crow flies, between points on true ways in an area, that those ways join up.
    func walks(_ count: Int, on truth: StreetNetwork, within area: MapRect) -> [(ends: [Coordinate], metres: Double)] {
        let points = truth.ways.compactMap { $0.coordinates.point(after: $0.coordinates.metres / 2) }
            .filter { area.contains(Mercator.project($0)) }
        var random = SeededGenerator(seed: 1)
        var walks: [(ends: [Coordinate], metres: Double)] = []
        while walks.count < count {
            let ends = (0..<2).map { _ in points.randomElement(using: &random)! }
            guard (200...3000).contains(ends[0].distance(to: ends[1])),
                let metres = truth.metres(from: ends[0], to: [ends[1]])[0]
            else { continue }
            walks.append((ends, metres))
        }
        return walks
    }

    /// The routes, and the share of them that are within a tenth or 60 m of the truth.
    func measure(_ walks: [(ends: [Coordinate], metres: Double)], on streets: TileStreets, _ label: String) throws -> (
        routes: [Route], share: Double
    ) {
        let routes = try walks.map {
            try #require(streets.network(through: $0.ends)).route(from: $0.ends[0], to: $0.ends[1])
        }
        let good = zip(routes, walks).count {
            $0.walk.isOnFoot && abs($0.walk.metres - $1.metres) <= max(60, $1.metres / 10)
        }
        print("\(label): \(good) of \(walks.count) walks are within a tenth or 60 m")
        return (routes, Double(good) / Double(walks.count))
    }

    @Test func walksInNewportAreAsLongAsOnItsTrueWaysAndKeepToThem() throws {
        let survey = try TileSurvey(file: Samples.url("newport/made_newport.mbtiles"))
        let info = try survey.ground().info
        let truth = StreetNetwork(ways: try ways(in: "newport/made_streets.geojson"))
        let walks = walks(400, on: truth, within: try #require(info.bounds))
        let (routes, share) = try measure(walks, on: TileStreets(survey, home: info.middle), "Newport")
        #expect(share >= 0.95)

        // These tiles do not say which ways are private, so here every mapped way counts, whoever may use it.
        let text = try String(decoding: Data(contentsOf: Samples.url("newport/made_streets.geojson")), as: UTF8.self)
        let open = text.replacing("\"access\"", with: "\"a\"").replacing("\"foot\"", with: "\"f\"")
        let mapped = try StreetsReader.read(Array(open.utf8), name: "Newport").ways
        let plane = MetricPlane(around: try #require(info.bounds).centre)
        let segments = LineSegment.all(of: mapped.map { $0.coordinates.map { plane.point(Mercator.project($0)) } })
        let index = CellIndex(segments, side: 24)
        func trueWays(at position: Coordinate) -> [Way] {
            let point = plane.point(Mercator.project(position))
            var near: [Way] = []
            index.visit(within: 3, of: point) {
                if segments[$0].approach(to: point).distance <= 3 { near.append(mapped[segments[$0].line]) }
            }
            return near
        }
        // The true ways lack squares.
        let used = Set(routes.flatMap(\.stretches).map(\.way)).filter { way in
            way.coordinates.allSatisfy(info.covers) && way.coordinates.metres > 5 && way.highway != "pedestrian"
        }
        let matches = used.map {
            (way: $0, truths: trueWays(at: $0.coordinates.point(after: $0.coordinates.metres / 2)!))
        }
        let invented = matches.filter(\.truths.isEmpty)
        #expect(
            invented.isEmpty, "\(invented.map { ($0.way.highway, $0.way.coordinates[0], $0.way.coordinates.metres) })")

        let steps = matches.filter { !$0.truths.isEmpty && $0.truths.allSatisfy { $0.highway == "steps" } }
        #expect(steps.count >= 10)
        #expect(steps.map(\.way).filter { $0.highway != "steps" } == [])
        let named = matches.filter { !$0.truths.isEmpty && $0.truths.allSatisfy { $0.name != nil } }
        let right = named.count { match in match.truths.contains { $0.name == match.way.name } }
        print("Newport: \(right) of \(named.count) named stretches have their true name, and \(steps.count) are steps")
        #expect(right * 100 >= named.count * 98)
    }

    /// A second town, so that nothing suits only Newport. Its tiles are made here, as a tile writer would make them.
    @Test(arguments: TownFixture.Schema.allCases) func soAreWalksInYork(schema: TownFixture.Schema) throws {
        let ways = try ways(in: "york/streets.geojson").filter { !$0.isWall }
        var town = TownFixture(corner: [0, 0])
        for way in ways {
            let exact = way.coordinates.map(Mercator.project).map { MapPoint(x: $0.x * 0x4000000, y: $0.y * 0x4000000) }
            var tags = way.isBridge ? ["bridge": "yes"] : way.isTunnel ? ["tunnel": "yes"] : [:]
            tags["name"] = way.name
            town.way(way.highway, simplified(exact[...]).map { [Int($0.x.rounded()), Int($0.y.rounded())] }, tags)
        }
        let folder = try TemporaryFolder()
        let shambles = Coordinate(latitude: 53.9593, longitude: -1.08)
        let walks = walks(200, on: StreetNetwork(ways: ways), within: MapRect(around: [shambles], margin: 1000))
        let streets = TileStreets(try town.survey(in: schema, folder: folder), home: shambles)
        #expect(try measure(walks, on: streets, "York as \(schema)").share >= 0.95)
    }

    /// Drops the points that lie within a unit of the line without them, junctions or not.
    func simplified(_ line: ArraySlice<MapPoint>) -> [MapPoint] {
        let ends = [line.first!, line.last!]
        let chord = LineSegment.all(of: [ends]).first
        func offset(_ index: Int) -> Double {
            chord?.approach(to: line[index]).distance ?? ends[0].distance(to: line[index])
        }
        guard let furthest = line.indices.max(by: { offset($0) < offset($1) }), offset(furthest) > 1 else {
            return ends
        }
        return simplified(line[...furthest]) + simplified(line[furthest...]).dropFirst()
    }

    /// Two writers' tiles of one town, of different years, have no truth to go by but each other.
    @Test func walksInEdinburghAreMuchTheSameInTwoSchemas() throws {
        let entries = try [16092, 16093].flatMap { x in
            try [10211, 10212].map { y in
                let file = Samples.url("tiles/openmaptiles/edinburgh-15-\(x)-\(y).mvt")
                return TileFixture.Entry(15, x, y, Array(try Data(contentsOf: file)))
            }
        }
        let folder = try TemporaryFolder()
        let other = try TileSurvey(file: folder.write(TileFixture.pmtiles(entries), to: "other.pmtiles"))
        let first = TileAddress(zoom: 15, x: 16092, y: 10211).frame
        let area = MapRect(x: first.x, y: first.y, width: 2 * first.width, height: 2 * first.height)
        let middle = Mercator.unproject(area.centre)
        let network = try #require(TileStreets(other, home: middle).homeNetwork)
        let walks = walks(200, on: network, within: area.expanded(by: -first.width / 4))
        let streets = TileStreets(try TileSurvey(file: Samples.url("tiles/protomaps/edinburgh.pmtiles")), home: middle)
        #expect(try measure(walks, on: streets, "Edinburgh").share >= 0.85)
    }

    @Test(arguments: [
        ("tiles/protomaps/edinburgh.pmtiles", "Edinburgh", "Edinburgh Castle"),
        ("tiles/protomaps/made_edinburgh-leaves.pmtiles", "Edinburgh", "Palace of Holyroodhouse"),
        ("tiles/protomaps/made_edinburgh.mbtiles", "Edinburgh", "Palace of Holyroodhouse"),
        ("newport/made_newport.mbtiles", "Newport", "City Museum and Art Gallery"),
        ("tiles/openmaptiles/rio-gallegos.pmtiles", "Río Gallegos", "Museo de los Pioneros"),
    ])
    func anArchiveIsNamedAndListsItsSightsOnce(path: String, name: String, sight: String) throws {
        let ground = try TileSurvey(file: Samples.url(path)).ground()
        let town = TileTown(TownArea(of: ground, around: nil), in: ground)
        #expect(town.name == name)
        #expect(town.sights.prefix(15).contains { $0.name == sight }, "\(town.sights.prefix(15).map(\.name))")
        #expect((town.sights + town.others).count { $0.name == sight } == 1)
    }
}

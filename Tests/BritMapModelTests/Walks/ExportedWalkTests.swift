import Testing

@testable import BritMapModel

/// Every export opens again as the walks that it was made from.
@Suite struct ExportedWalkTests {
    private var weekend: [Walk] {
        var walks = Array(Walk.following(Town.york.trails, among: Town.yorkPlaces).prefix(2))
        walks[0].title = "Sat \"A\"  <b>&amp; \\ ü"
        walks[0].walker = Walker(stepFree: true, pace: 3.5)
        walks[0].start = ClockTime("9:30")
        walks[0].stops[2].fixedTime = ClockTime("12:00")
        walks[0].stops[3].minutes = 7
        for index in walks.indices {
            walks[index].begin(
                at: Walk.Stop(name: "Hotel", coordinate: Coordinate(latitude: 53.9571, longitude: -1.0912)))
        }
        return walks
    }

    private func export(_ walks: [Walk], as format: WalkFormat) -> [UInt8] {
        let all = walks.map { Itinerary($0, among: Town.yorkPlaces, notes: [0: "secret"], on: Town.yorkStreets) }
        let text =
            switch format {
            case .html: WalkPage.html(of: all.map(WalkPage.init))
            case .gpx: WalkXML.gpx(all)
            case .kml: WalkXML.kml(all)
            case .geojson: WalkJSON.features(all)
            case .json: WalkJSON.plain(all)
            }
        return Array(text.utf8)
    }

    private func gist(_ walk: Walk) -> [String] {
        ["\(walk.name) \(walk.introduction ?? "") \(walk.isRound) \(walk.walker) \(walk.start as Any)"]
            + walk.stops.map { "\($0.name) \($0.coordinate) \($0.minutes) \($0.fixedTime as Any) \($0.text ?? "")" }
    }

    @Test(arguments: WalkFormat.allCases, [1, 2]) func itOpensAsTheSameWalks(format: WalkFormat, count: Int) throws {
        let walks = Array(weekend.prefix(count))
        let result = try PlacesReader.read(export(walks, as: format), name: "walk")
        #expect(result.warnings.isEmpty && result.collection.trails.allSatisfy(\.isExportedWalk))
        #expect(Walk.following(result.collection.trails, among: result.collection.places).map(gist) == walks.map(gist))

        let again = try PlacesReader.read(Array(PlacesWriter.write(result.collection, as: .json).utf8), name: "again")
        #expect(Walk.following(again.collection.trails, among: again.collection.places).map(gist) == walks.map(gist))
    }

    @Test func whatIsWrongInThePlansIsLeftOutWithAWarning() throws {
        let text =
            #"{"name": "W", "pace": 99, "legs": [], "stops": [{"name": "A", "latitude": 91, "longitude": 0},"#
            + #"{"name": "B", "latitude": 1, "longitude": 1, "at": "25:00"}]}"#
        let result = try PlacesReader.read(Array(text.utf8), name: "w")
        #expect(result.collection.places.map(\.name) == ["B"] && result.warnings.count == 3)
    }
}

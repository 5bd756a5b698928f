import BritMapModel
import TestSupport
import Testing

@testable import BritMapBrowser

@MainActor @Suite struct MapPaneTests {
    private func viewport(_ user: User) throws -> MapViewport { try #require(user.pane(MapPane.self)).viewport }

    private func pin(_ user: User) throws -> Coordinate { try #require(user.session.selectedPlace?.coordinate) }

    @Test func steppingThroughPinsSkipsPlacesWithNoneAndKeepsThePinInView() throws {
        let user = try User(.numbered).press("jjjmn")
        #expect(user.selectedID == "5")
        #expect(user.press("gp").selectedID == "18")
        #expect(try viewport(user).contains(pin(user)))
    }

    @Test func keysActOnTheSelectedPinUntilTheMapIsPanned() throws {
        let user = try User(.numbered).press("2n+++")
        let selected = try pin(user)
        #expect(try viewport(user).contains(selected))
        #expect(user.press("@").session.here?.coordinate == selected)
        #expect(try user.press("l@").session.here?.coordinate == viewport(user).centre)
        #expect(user.press("@").session.here == nil)
    }

    @Test func aPlaceFoundBySearchIsInViewThoughTheUserStandsFarOff() throws {
        let session = Session(places: Place.numbered(0..<20), here: Coordinate(latitude: 54.5, longitude: -1))
        let user = try User(session).press("/Place 18⏎2")
        #expect(user.selectedID == "18")
        #expect(try viewport(user).contains(pin(user), margin: 20))
    }

    @Test func aFilterBringsItsSelectionIntoView() throws {
        let user = try User(.numbered).press("2+++++f↓⏎")
        #expect(user.selectedID == "1")
        #expect(try viewport(user).contains(pin(user)))
    }

    @Test func zoomingOutKeepsTheTownInTheMiddleAndStopsAtTheWholeWorld() throws {
        let user = try User(.numbered, rows: 40).press("2" + String(repeating: "-", count: 19))
        let map = try viewport(user)
        #expect(try map.point(for: pin(user)).distance(to: map.bounds.centre) < 2)
        let side = Double(min(map.width, map.height))
        #expect(map.worldSide <= side && map.worldSide * 2 > side)
    }

    @Test func theMapCanOpenOnAnArchive() throws {
        var tiles = TileSetInfo()
        tiles.setBounds([-3.22, 55.94, -3.16, 55.97])
        let user = try User(.numbered)
        user.browser.showMap(of: tiles)
        #expect(try viewport(user.press("")).centre.distance(to: Coordinate(latitude: 55.955, longitude: -3.19)) < 10)
    }

    @Test func theMapIsFittedToTheWholeOfATrack() throws {
        let points = [(54.0, -1.0), (54.01, -1.0), (54.01, -1.2)].map { Coordinate(latitude: $0, longitude: $1) }
        let home = try TemporaryFolder()
        let gpx = points.map { "<trkpt lat='\($0.latitude)' lon='\($0.longitude)'/>" }.joined()
        let file = try home.write("<gpx><trk><name>Hike</name><trkseg>\(gpx)</trkseg></trk></gpx>".utf8, to: "a.gpx")
        let user = try User(Session(sources: [file.path]), home: home).press("2")
        let map = try viewport(user)
        #expect(points.allSatisfy { map.contains($0) })
        user.sees("Hike", "14.2 km")
    }

    @Test func aStreetThatWasSearchedForCanBeStoodOnAndWalkedTo() throws {
        let user = try User().press("/gillygate")
        user.press("⏎m").sees("Gillygate")
        #expect(user.press("w").stops == ["Gillygate"])
        #expect(user.press("@").message == "You are at Gillygate. The nearest places come first.")
    }

    @Test func aClusterOpensInTheGalleryAndEscapeGoesBack() throws {
        let user = try User(.numbered).press("2").send(GalleryPane.Command.showCluster([0, 1]))
        #expect(user.browser.tab == GalleryPane.tab && user.shown == [0, 1])
        #expect(user.press("⎋").browser.tab == MapPane.tab && user.shown.count == 20)
    }

    @Test func aClustersMembersAreExactlyThoseThatItCounts() {
        var generator = SeededGenerator(seed: 3)
        let places = (0..<600).map { number in
            let north = Double.random(in: -0.1...0.1, using: &generator)
            let east = Double.random(in: -0.1...0.1, using: &generator)
            let spot = Coordinate(latitude: 54 + north * abs(east), longitude: east / 5 - 1)
            return Place(id: "\(number)", name: "", coordinate: spot)
        }
        let index = PinIndex(places: places, shown: Array(places.indices))
        let viewport = MapViewport(centre: Coordinate(latitude: 54, longitude: -1), zoom: 14, width: 900, height: 700)
        let pins = index.pins(in: viewport, spacing: 48, selected: 7).filter { $0.places > 1 }
        let members = pins.map { index.members(of: $0, in: viewport, spacing: 48, selected: 7) }
        #expect(pins.count > 5)
        #expect(members.map(\.count) == pins.map(\.places))
        #expect(members.map(\.first) == pins.map(\.index))
        #expect(Set(members.joined()).count == members.joined().count)
    }
}

import BritMapCollection
import BritMapModel
import Testing

@testable import BritMapBrowser

/// From story to story, along streets, and through the years.
@MainActor @Suite struct WanderingTests {
    private var ids: (User) -> [String] { { user in user.shown.map { user.session.list.places[$0].id } } }

    @Test func aLinkIsFollowedByKeyOrClickAndBackRestoresTheSearch() throws {
        let user = try User().press("/morrell⏎")
        try user.click(on: "Heslington Hall")
        #expect(user.selectedID == "heslington-hall")
        user.sees("Back to J. B. Morrell")
        #expect(user.press("⎋").selectedID == "jb-morrell" && user.session.criteria.query == "morrell")
        #expect(user.press("nn⏎").selectedID == "shambles")
        try user.click(on: "Back to")
        #expect(user.selectedID == "jb-morrell" && user.press("⎋").session.criteria.query == "")
    }

    @Test func theLastLinkIsTheFurthestOfTheNearbyAndIsScrolledTo() throws {
        let user = try User().press("jjjp")
        let name = user.session.list.places[try #require(user.session.reading.link)].name
        user.sees("Nearby", name, "Enter follow")
        #expect(user.press("⏎").session.selectedPlace?.name == name)
        #expect(!user.press("j").screen.contains("Back to"))
    }

    @Test func aLinkThatAFileGivesOneWayRunsBothWays() throws {
        var places = Place.numbered(0..<3)
        places[0].related = ["2"]
        #expect(try User(Session(places: places)).press("Gn⏎").selectedID == "0")
    }

    @Test func everyLineOfAStoryIsKeptWhateverItsLinks() {
        let list = Session.york.list
        for (index, place) in list.places.enumerated() {
            for width in [9, 41, 70] {
                let lines = StoryLinks(of: index, in: list).lines(width: width) { _ in .plain }
                #expect(lines.map(\.line.text) == place.description?.wrapped(to: width), "\(place.id)")
            }
        }
    }

    @Test func thePictureGivesWayToTheStory() throws {
        let user = try User(.york, columns: 80, rows: 24, method: .sixel)
        #expect(!user.screen.contains("golden dragon"))
        user.press("J").sees("A Gothic cathedral", "golden dragon")
        #expect(!user.press("K").screen.contains("golden dragon"))
    }

    @Test func enterOnAPinOpensItsStory() throws {
        let user = try User().press("2⏎")
        user.sees("The Minster took so long")
        #expect(user.press("n⏎⎋").selectedID == "york-minster" && user.pane(StoryPane.self) != nil)
        #expect(user.press("⎋").pane(StoryPane.self) == nil && user.browser.tab == MapPane.tab)
    }

    @Test func aStreetIsARowWhileASearchFindsIt() throws {
        let user = try User().press("/gillygate⏎")
        user.sees("1 street")
        #expect(user.press("w").stops == ["Gillygate"] && user.marks.walk.stops[0].place == nil)
        user.press("⎋").sees("210 places")
        #expect(ids(user.press("/stonegate")).count { $0.hasSuffix("stonegate") && $0.count <= 16 } == 1)
    }

    @Test(arguments: ["step-free", "Step free"]) func aSearchForStepFreeOffersNoStair(query: String) throws {
        let found = ids(try User().press("/" + query))
        #expect(found.contains("merchant-adventurers-hall"))
        #expect(
            Set(found).isDisjoint(with: ["monk-bar", "city-walls", "bootham-bar", "cliffords-tower", "ouse-bridge"]))
    }

    @Test func aYearShowsWhatStoodWithItsCenturysEvents() throws {
        let user = try User().press("/1400")
        try user.click(on: "York in 1400")
        user.sees("in 1400", "The streets are today's", "Hotspur")
        #expect(ids(user).contains("franciscan-friary") && !ids(user).contains("guildhall"))
        #expect(ids(user.press(">>>")).contains("richard-iii") && user.session.criteria.year == 1475)
        try user.click(on: "events in 1400–1499")
        user.sees("The century's events", "Hotspur", "consecrated")
        #expect(user.press("⎋Y").shown.count == 210)
    }

    @Test func onAPannedMapNoKeyActsOnAPinThatIsOutOfSight() throws {
        let user = try User().press("2" + String(repeating: "↓", count: 12) + "*w")
        let centre = try #require(user.pane(MapPane.self)).viewport.centre
        #expect(user.marks.stars.isEmpty && user.marks.walk.stops.map(\.coordinate) == [centre])
    }

    @Test func aClusterShowsThatItHoldsAStarAndTheMapHasAKey() throws {
        let user = try User().press("j*g2--")
        user.headless.settle()
        user.sees("(★", "■ building", "★ starred")
        user.press("1j*k2").headless.settle()
        #expect(!user.screen.contains("★"))
    }
}

import BritMapCollection
import BritMapModel
import FoundationEssentials
import ImageLoader
import TestSupport
import Testing

@testable import BritMapBrowser

/// Stars, notes and walks, from the keys to the file and back.
@MainActor @Suite struct WalkingTests {
    let own = ["York Minster", "The Shambles"]

    private func restarted(_ user: User) throws -> User { try User(home: user.home) }

    @Test func aNewWalkSetsOffFromWhereTheUserStands() throws {
        let user = try User().press("j@").send(PlaceKeys.Command.select(place: 0)).press("w")
        #expect(user.stops == ["The Shambles", "York Minster"] && user.marks.walk.stops[0].minutes == 0)
        #expect(user.message == "York Minster is stop 2 of your walk. Press 4 to see it.")
    }

    @Test func takingAStarOffAFilteredListLeavesTheNextRowSelected() throws {
        let user = try User(.numbered).press("j*jj*jj*Fk*")
        #expect(user.shown == [1, 5] && user.selectedID == "5")
        #expect(user.press("⎋").shown.count == 20)
    }

    @Test func aWalkOutlastsAnyNumberOfProposalsTrailsAndRestarts() throws {
        var user = try User().press("wjw")
        for keys in ["T20⏎", "T25⏎", "4t⏎", "4tn"] { user = try restarted(user.press(keys)) }
        #expect(user.marks.walkNames == ["York Minster to The Shambles"] && user.stops == [])
        #expect(user.press("4tG⏎").stops == own)
    }

    @Test func saturdaySurvivesSundayAndATrail() throws {
        let user = try restarted(User().press("wjw4nSaturday⏎tn1jwjw4t⏎"))
        #expect(user.marks.walks.map(\.stops.count) == [2, 2] && user.marks.walk.title == "A First Visit")
        user.press("4tG").sees("Saturday", "yours · 2 stops", "2 walks of your own", "d delete")
    }

    @Test(arguments: [(">", "A First Visit"), ("n\u{15}Sunday⏎", "Sunday"), ("n⏎", "A First Visit")])
    func aTrailIsKeptOnceItIsChangedOrNamed(keys: String, name: String) throws {
        let user = try User().press("4t⏎")
        #expect(user.marks.walks.isEmpty)
        #expect(try restarted(user.press(keys + "t⏎")).marks.walkNames == [name])
    }

    @Test func aNameIsNotTakenTwice() throws {
        let user = try User().press("w4nSaturday⏎tn1jw4nsaturday⏎")
        #expect(user.message == "You have a walk called “saturday” already." && user.pane(PromptPane.self) != nil)
    }

    @Test func aWalkIsDeletedOnlyFromTheMenuAndThatCanBeUndone() throws {
        let user = try User().press("wjw4td")
        #expect(user.message == "Only your own walks can be deleted.")
        #expect(try restarted(user.press("Gd")).marks.walks.isEmpty)
        #expect(try restarted(user.press("u")).stops == own)
    }

    @Test func theTrailsMenuGivesEachOnesTime() throws {
        let user = try User().press("4t")
        let first = user.session.setting.trails[0]
        let walk = Itinerary(first, among: user.session.list.places, on: Streets.york.network)
        #expect(
            user.lines.contains { $0.contains(first.name) && $0.contains(WalkingDistance.time(minutes: walk.minutes)) })
    }

    @Test func aPlaceInAnotherTownGoesToAWalkOfItsOwn() throws {
        let spots = [("Minster", 53.962), ("Castle", 55.949), ("Shambles", 53.959), ("Holyrood", 55.952)]
        let places = spots.map { Place(id: $0, name: $0, coordinate: Coordinate(latitude: $1, longitude: -1)) }
        let user = try User(Session(places: places)).press("wjwjwjw")
        #expect(user.marks.walkNames == ["Minster to Shambles", "Castle to Holyrood"])
    }

    @Test func twoCopiesBuildOneWalkButAProposalOrAnUndoIsEachOnesOwn() throws {
        let one = try User()
        let other = try User(home: one.home)
        one.press("w")
        #expect(other.press("jw").stops == own)
        one.press("T20⏎")
        let proposal = one.stops
        let added = other.press("jw").stops
        #expect(one.press("4").stops == proposal && added.count == 3)
        #expect(one.press("u").stops == added)
        #expect(one.press("u").stops == Array(added.dropFirst()))
        #expect(other.press("4").stops == Array(added.dropFirst()))
    }

    @Test func aNoteIsShownBeforeItIsChangedAndOneWrittenMeanwhileIsKept() throws {
        let one = try User()
        let other = try User(home: one.home)
        one.press("eGlass⏎")
        other.press("e").sees("Note: Glass")
        one.press("e and crypt⏎")
        #expect(other.press(" at noon⏎").marks.notes == [0: "Glass and crypt / Glass at noon"])
    }

    @Test func aPhotosTurnIsKept() throws {
        let home = try TemporaryFolder()
        var opened = try OpenedSources(sources: [home.write(PhotoFixture.jpeg(), to: "a.jpg").path])
        opened.finish()
        let session = Session(list: PlaceList(opened.open))
        try User(session, home: home).press("RRRRL")
        #expect(try User(session, home: home).session.selectedPlace?.photo?.turns == 3)
    }

    @Test func aSearchInTheWalkViewShowsItsResults() throws {
        let user = try User().press("4/shambles⏎w")
        #expect(user.browser.tab == ListPane.tab && user.stops == ["The Shambles"])
    }

    @Test func keysTypedAheadActOnTheBestOrderOnceItIsFound() throws {
        let user = try User(.numbered).press("wjjjwkkw4oGd")
        #expect(user.stops == ["Place 0", "Place 1"])
        #expect(user.press("uo").message == "This is the best order already.")
    }

    @Test func theExportMenuOffersNotesAndLeavesThemOutEachTime() throws {
        let user = try User().press("weKey under the mat⏎jw4E")
        user.sees("[ ] Include your 1 private note")
        try user.click(on: "Include your")
        user.sees("[x] Include your")
        user.press("⎋E").sees("[ ] Include your")
    }

    @Test(arguments: WalkFormat.allCases) func noFormatHoldsANoteUnlessAskedTo(format: WalkFormat) async throws {
        let user = try User(.numbered).press("weKey under the mat⏎")
        var offline = ImagePipeline.Configuration()
        offline.isOffline = true
        for includesNotes in [false, true] {
            let export = WalkExport(
                walks: [user.marks.walk], among: user.session.list.open, marks: user.marks,
                includesNotes: includesNotes, streets: .york)
            let services = Services(configuration: offline, folders: .none)
            let text = await export.file(of: export.itineraries(), as: format, services: services).text
            #expect(text.contains("Key under the mat") == includesNotes && text.contains("Place 0"))
            #expect(export.notesLeftOut == (includesNotes ? 0 : 1))
        }
    }

    @Test(arguments: 0..<2 as Range<UInt64>) func anyChangesCanBeUndone(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        var setting = Session.Setting()
        setting.trails = [Walk(stops: Place.numbered(0..<3).enumerated().compactMap { Walk.Stop($1, at: $0) })]
        let user = try User(Session(list: Session.numbered.list, setting: setting)).press("wjw4nKept⏎")
        let moves = [
            "1jw4", "1Gkw4", "J", "K", "j", "d", "tn", "tc", "s", "r", "<", ">", "u", "t⏎", "tG⏎", "tGd⎋", "⏎n⎋",
            "1j@4",
        ]
        for _ in 0..<60 {
            user.press(moves.randomElement(using: &random)!)
            try #require((user.session.selectedStop == nil) == user.stops.isEmpty)
        }
        for _ in 0..<70 where user.message?.hasPrefix("There is nothing to undo") != true { user.press("u") }
        #expect(try User(.numbered, home: user.home).marks.walks.isEmpty)
    }
}

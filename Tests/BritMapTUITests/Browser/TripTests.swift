import BritMapCollection
import BritMapModel
import Testing

@testable import BritMapBrowser

/// Pins, and walks with times, from the screen to the marks file and back.
@MainActor @Suite struct TripTests {
    private func click(_ texts: String..., as user: User) throws {
        for text in texts { try user.click(on: text) }
    }

    @Test func aWeekendIsPlannedFromAHotelWithTheMouseAlone() throws {
        let user = try User(.york, columns: 120, rows: 50)
        try click("2 Map", as: user)
        user.click(column: 4, row: 30)
        try click("Drop a pin here", "Hotel", ": menu", "Start walks from this pin", "4 Walk", as: user)
        try click(
            "step-free", "4.8 km/h", "3.5", "Any time", "10:00", "Say how long", "6h", "n name", "Saturday", as: user)
        try click(": menu", "Put this walk away", "Say how long", "3h", "n name", "Sunday", as: user)

        let walks = try User(home: user.home).marks.walks
        #expect(walks.map(\.name) == ["Saturday", "Sunday"] && walks[0].start?.description == "10:00")
        #expect(walks.allSatisfy { $0.stops[0].name == "Hotel" && $0.walker.isStepFree && $0.walker.pace == 3.5 })
        #expect(Set(walks[0].stops.map(\.name)).intersection(walks[1].stops.map(\.name)) == ["Hotel"])
        #expect(walks.allSatisfy { $0.isRound })
        try click("export", "With Saturday", as: user)
        user.sees("[x] With Saturday")
        user.press(" ").sees("[ ] With Saturday")
    }

    @Test func aProposalSaysWhichSearchItWasChosenBy() throws {
        let user = try User().press("/museum⏎T2h⏎")
        user.sees("found by \"museum\". Esc clears that search.")
        #expect(user.press("⎋").session.list.criteria.query == "")
    }

    @Test func theMapsKeyHasTheCommonestKindsThatAreShown() throws {
        var places = Place.numbered(0..<30)
        for index in 0..<8 { places[index].kind = "rare\(index)" }
        let user = try User(Session(places: places), columns: 120, rows: 36).press("2")
        #expect(user.lines.contains { $0.contains(/even.*odd.*rare0/) })
        #expect(!user.press("/rare3⏎").screen.contains("odd"))
    }

    @Test func aWalkOfAnotherTownSaysSo() throws {
        let user = try User().press("wjw4")
        #expect(!user.screen.contains("another town"))
        try User(.numbered, home: user.home).press("4").sees("This walk is in another town.")
        let unplaced = Session(places: [Place(id: "a", name: "A")])
        #expect(try !User(unplaced, home: user.home).press("4").screen.contains("another town"))
    }

    @Test func aPinIsKeptRenamedRemovedAndBroughtBack() throws {
        var user = try User().press("/gillygate⏎").choose("drop").press("Hotel⏎*wgw")
        #expect(user.stops == ["Hotel", "York Minster"] && user.session.list.count == 211)
        user = try User(home: user.home).press("G").choose("rename").press("\u{15}Inn⏎")
        user.sees("★ Inn", "211 places")
        #expect(user.stops[0] == "Inn" && user.press("/inn").session.selectedPlace?.isPin == true)
        user.press("⎋").choose("remove pin").sees("210 places")
        #expect(try User(home: user.home).marks.pins.isEmpty && user.stops[0] == "Inn")
        user.choose("bring back").sees("★ Inn", "211 places")
    }

    @Test func pinsAreOnlyBesideWhatIsOpenNearby() throws {
        let home = try User().choose("drop").press("Hotel⏎").choose("start walks").home
        let elsewhere = try User(.numbered, home: home)
        #expect(elsewhere.session.list.count == 20 && elsewhere.press("w").stops == ["Place 0"])
    }

    @Test func aFixedTimeThatCannotBeMetIsSaid() throws {
        let user = try User().press("wjw4").choose("time starts").press("17:00⏎j").choose("fix").press("6pm⏎")
        user.sees("17:00–18:50", "You would reach The Shambles 35 min late for 18:00.")
        user.choose("time starts").press("⏎").sees("16:25", "on time for 18:00")
        user.choose("fix").press("teatime⏎").sees("Type a time of day")
    }

    @Test func aCopyIsAWalkOfItsOwn() throws {
        let user = try User().press("wjw4nSaturday⏎").choose("copy this").press("d")
        #expect(user.marks.walkNames == ["Saturday", "Saturday (copy)"])
        #expect(try User(home: user.home).marks.walks.map(\.stops.count) == [2, 1])
    }

    @Test func theMenuOfWalksShowsTheSelectedOneOnAMap() throws {
        let user = try User().press("4t")
        user.headless.settle()
        user.sees("[12]")
        user.press("G").headless.settle()
        #expect(user.screen.contains("[5]") && !user.screen.contains("[12]") && user.stops.isEmpty)
    }
}

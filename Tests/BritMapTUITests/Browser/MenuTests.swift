import BritMapCollection
import Testing

@testable import BritMapBrowser
@testable import BritMapTerminal

/// The menu, the filter and the footer: the ways to find everything without knowing a key.
@MainActor struct MenuTests {
    @Test func theMenuFindsACommandByItsWordsAndShowsItsKey() throws {
        let user = try User(.numbered).press("j:sta off")
        #expect(user.lines.contains { $0.contains("Star it, or take the star off") && $0.contains(" * ") })
        #expect(!user.screen.contains("Quit"))
        #expect(user.press("⏎").session.marks.stars == [1] && user.pane(CommandMenuPane.self) == nil)
        user.press(":xyz⏎").sees("Nothing matches")
        #expect(user.press("⎋").pane(CommandMenuPane.self) == nil)
    }

    @Test(arguments: ["1", "2", "3", "wjw4", "⏎", "wjw4⏎"]) func whatTheMenuSaysIsWhatTheKeyDoes(keys: String) throws {
        let user = try User(.numbered).press(keys)
        let shell = user.browser.shell
        let actions = try #require(user.press(":").pane(CommandMenuPane.self)).actions
        let bound = actions.compactMap(\.key)
        #expect(Set(bound).count == bound.count && Set(actions.map(\.title)).count == actions.count)
        #expect(bound.allSatisfy { $0.label != nil && shell.command(for: $0) != nil })
        #expect(actions.contains { $0.title == "Quit" } && !actions.contains { $0.title.contains("slideshow") })
        // In the Walk view, `w` removes the stop and `r` makes a round.
        let hasWalksKeys = keys == "wjw4"
        #expect(actions.contains { $0.title == "Make it a round, or not" } == hasWalksKeys)
        if hasWalksKeys { #expect(!actions.contains { $0.key == "w" }) }
    }

    @Test func theMouseAloneStarsFiltersWalksAndClosesAPicture() throws {
        let user = try User(.york, columns: 80, rows: 24)
        for text in ["star", "walk  :", "filter", "children", "indoors", "Esc"] { try user.click(on: text) }
        #expect(user.session.marks.stars == [0] && user.session.marks.walk.stops.count == 1)
        #expect(user.session.criteria.tags == ["children", "indoors"])
        for text in ["menu", "Open the picture"] { try user.click(on: text) }
        #expect(user.pane(ViewerPane.self) != nil)
        try user.click(on: "Esc close")
        #expect(user.pane(ViewerPane.self) == nil)
        for text in ["search", "Esc"] { try user.click(on: text) }
        #expect(user.pane(SearchPane.self) == nil)
    }

    @Test(arguments: [44, 60, 80, 120], ["1", "2", "3"]) func theFooterAlwaysHasStarAndWalk(columns: Int, view: String)
        throws
    {
        try User(.york, columns: columns, rows: 24).press(view).sees("* star  w walk  : menu  ? help  q quit")
    }

    @Test func kindsAndTagsCombineAndEachCountIsWhatChoosingItLeaves() throws {
        let user = try User(.york, columns: 100, rows: 40).press("fchi ")
        func count(of word: String) -> Int? {
            user.lines.first { $0.contains("] \(word) ") || $0.contains(") \(word) ") }?
                .split(separator: " ").compactMap { Int($0) }.last
        }
        #expect(count(of: "children") == user.shown.count)
        for word in ["indoors", "building"] {
            let promised = count(of: word)
            #expect(user.press(word + " ").shown.count == promised)
        }
        let places = user.session.list.places
        let wanted = places.indices.filter {
            places[$0].kind == "building" && Set(places[$0].tags).isSuperset(of: ["children", "indoors"])
        }
        #expect(user.shown == wanted && !wanted.isEmpty)
        #expect(user.press("chi⏎").session.criteria.tags == ["indoors"] && user.pane(FilterPane.self) == nil)
        #expect(user.press("⎋").shown.count == places.count)
    }
}

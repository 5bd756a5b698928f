import BritMapCollection
import BritMapModel
import TestSupport
import Testing

@testable import BritMapBrowser
@testable import BritMapTerminal

@MainActor @Suite struct RandomKeysTests {
    private static let keys = Key.all(
        in: "1234jjkkhlgG bnpN/fs@F*wweTtoJKdurE<>+-0zamciPRL][QyY?x:⏎⏎⏎⎋⎋⎋⌫⇥é\u{17}\u{15}")

    private static let menuCommands: [any Sendable] = [
        PinKeys.Command.drop, PinKeys.Command.rename, PinKeys.Command.remove, PinKeys.Command.restore,
        PinKeys.Command.toggleUsualStart, WalkPane.Command.putAway, WalkPane.Command.copy, TimingKeys.Command.fixTime,
        YearKeys.Command.listEvents,
    ]

    @Test(arguments: 0..<8 as Range<UInt64>) func noSequenceOfInputLeavesTheShellInconsistent(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        let surface = try Screen.headless(GraphicsChoices()).surface
        var shell = Shell(session: Session(places: Place.numbered(0..<Int(seed * seed))), surface: surface)
        for step in 0..<2_500 {
            let change = change(&shell, using: &random)
            let broken = invariants(of: shell).filter { !$0.value }.map(\.key)
            try #require(broken == [], "after \(change), step \(step)")
        }
    }

    /// Gives the shell a key or a gesture, or one of the changes that the screen and a scan make, and says which.
    private func change(_ shell: inout Shell, using random: inout SeededGenerator) -> String {
        func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &random) }
        let point = CellPoint(column: number(0...200), row: number(0...60))
        let command: (any Sendable)?
        switch number(0...99) {
        case 0:
            let count = shell.session.list.places.count
            shell.session.append(PlaceBatch(Place.numbered(count..<count + number(0...2)), from: .pipe))
            shell.settle()
            return "a scan"
        case 1...4:
            var surface = shell.surface
            surface.size = CellSize(columns: number(1...220), rows: number(1...70))
            shell.resize(to: surface)
            return "a resize"
        case 5...9:
            shell.session.countPictures(number(1...3))
            return "a picture"
        case 10...14: command = shell.command(for: .wheel(number(0...1) * 2 - 1, at: point))
        case 15...17: command = shell.command(for: .drag(start: point, columns: number(-90...90), rows: number(-9...9)))
        case 18...19: command = PlaceKeys.Command.select(place: number(-1...60))
        case 20...22: command = Self.menuCommands[number(0...Self.menuCommands.count - 1)]
        default: command = shell.command(for: Self.keys[number(0...Self.keys.count - 1)])
        }
        guard let command else { return "nothing" }
        // What the scene would do later, on a worker, is done at once.
        var effects = shell.perform(command)
        while let effect = effects.popLast() {
            if case .refreshMarks(let next?) = effect { effects += shell.perform(next) }
            if case .work(let work) = effect, shell.session.marks.walk.stops.count < 8 {
                effects += shell.carryOut(work())
            }
        }
        return "\(command)"
    }

    private func invariants(of shell: Shell) -> [(key: String, value: Bool)] {
        let session = shell.session
        let shown = session.list.shown
        let selection = session.selection
        var all = [
            ("something is selected if anything is shown", (session.selected == nil) == shown.isEmpty),
            ("no place is shown twice", Set(shown).count == shown.count),
            ("the list has caught up", !session.isCatchingUp),
            ("the picture exists", (0..<selection.pictureCount).contains(selection.pictureNumber)),
            ("distances have an origin", session.criteria.sort != .distance || session.criteria.origin != nil),
            ("a stop is selected if there is one", (session.selectedStop == nil) == session.marks.walk.stops.isEmpty),
        ]
        func showsSelection(_ cursor: ListCursor, row: Int) -> Bool {
            let isFull = (0...max(0, cursor.count - cursor.pageSize)).contains(cursor.top)
            return isFull && (0..<cursor.pageSize).contains(row - cursor.top)
        }
        for pane in shell.panes {
            switch pane {
            case let list as ListPane:
                all.append(("the list shows the selection", showsSelection(list.cursor, row: selection.position)))
            case let gallery as GalleryPane:
                let row = selection.position / (gallery.layout?.columns ?? 1)
                all.append(("the gallery shows the selection", showsSelection(gallery.cursor, row: row)))
                all.append(("the tile size is on offer", gallery.layout?.sizes.contains(gallery.size) == true))
            case let map as MapPane:
                let centre = map.viewport.centre
                all.append(("the map is on the Earth", abs(centre.latitude) <= 90 && abs(centre.longitude) <= 180))
                all.append(("the map has a size", map.viewport.width > 0 && map.viewport.height > 0))
            case is ViewerPane: all.append(("the viewer has a place", session.selected != nil))
            case let story as StoryPane:
                let isWanted = !story.isForNarrowList || ListPaneLayout(shell.surface).isNarrow
                all.append(("the story has a place and no room", !shown.isEmpty && isWanted))
            case is DirectionsPane: all.append(("directions have a leg", !session.marks.walk.legs.isEmpty))
            default: break
            }
        }
        return all
    }

    @Test func theZoomedPartIsAlwaysInThePicture() throws {
        var random = SeededGenerator(seed: 1)
        func pair(_ range: ClosedRange<Double>) -> SIMD2<Double> {
            SIMD2.random(in: range, using: &random).rounded(.down)
        }
        var magnifier = Magnifier()
        for _ in 0..<5_000 {
            switch Int.random(in: 0...2, using: &random) {
            case 0: magnifier.sizes = Magnifier.Sizes(picture: pair(0...1.9) * pair(0...9000), pane: pair(0...9000))
            case 1: magnifier.zoom(by: Int.random(in: -3...3, using: &random), about: pair(-50...2000))
            default: magnifier.pan(by: pair(-2000...2000))
            }
            guard let region = magnifier.region, let sizes = magnifier.sizes else { continue }
            let end = region.origin &+ region.size
            let room = SIMD2<Int>(sizes.picture, rounding: .down) &- end
            try #require(region.origin.min() >= 0 && region.size.min() > 0 && room.min() >= 0)
        }
    }
}

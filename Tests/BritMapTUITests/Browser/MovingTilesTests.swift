import ImageLoader
import SystemRuntime
import TestSupport
import Testing

@testable import BritMapBrowser
@testable import BritMapTerminal

@MainActor @Suite struct MovingTilesTests {
    private let mailbox: Mailbox
    private let sheets: ContactSheets
    private var settings = GraphicsSettings(method: .sixel, cell: GraphicsSettings.usualCell)

    init() throws {
        mailbox = try Mailbox()
        sheets = ContactSheets(mailbox: mailbox)
    }

    private func tile(_ seed: UInt64) -> Picture {
        let picture = Picture(PhotoFixture.scene(PixelSize(width: 200, height: 140), seed: seed), settings: settings)
        sheets.prepare(tile: picture, settings: settings)
        while sheets.drafts.isBusy { mailbox.deliver() }
        return picture
    }

    /// Whether each tile is drawn sharp.
    private func draw(_ tiles: [Picture], isMoving: Bool) -> [Bool] {
        var frame = Frame(size: CellSize(columns: 80, rows: 24), isUTF8: true, habits: settings.habits)
        let items = tiles.enumerated().map { number, picture in
            let slot = CellRect(column: number * 20, row: 2, columns: 20, rows: 7)
            return (picture: picture, slot: slot, label: slot.line(0))
        }
        let area = CellRect(column: 0, row: 2, columns: 80, rows: 7)
        sheets.place(tiles: items, in: area, group: 0, isMoving: isMoving, settings: settings, frame: &frame)
        sheets.endFrame()
        return zip(frame.pictures, tiles).map { $0.picture === $1.encoded }
    }

    @Test(arguments: [("XTerm(379)", false), ("mlterm(3.9.3)", false), ("foot(1.13.1)", true)])
    mutating func aSlowTerminalGetsNewTilesCoarseUntilTheyRest(terminal: String, isSharpAtOnce: Bool) {
        settings.habits = TerminalHabits(of: TerminalIdentity(terminal), tmux: nil, method: .sixel, scroll: .auto)
        let (old, new) = (tile(1), tile(2))
        #expect(draw([old], isMoving: false) == [true])
        #expect(draw([old, new], isMoving: true) == [true, isSharpAtOnce])
        #expect(draw([new], isMoving: true) == [isSharpAtOnce])
        #expect(draw([new], isMoving: false) == [true])
    }
}

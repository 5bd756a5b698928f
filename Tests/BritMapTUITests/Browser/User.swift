import BritMapCollection
import BritMapModel
import FoundationEssentials
import SystemRuntime
import TestSupport
import Testing

@testable import BritMapBrowser
@testable import BritMapTerminal

/// Presses keys in the real browser and reads its screen, with no terminal and a clock that moves only when told to.
@MainActor
final class User {
    let headless: HeadlessBrowser
    let home: TemporaryFolder
    private let time = Locked(Instant.now)

    /// With no pictures, the usual list has five rows.
    init(
        _ session: Session, home: TemporaryFolder? = nil, columns: Int = 100, rows: Int = 18,
        method: GraphicsMethod = .none
    ) throws {
        self.home = try home ?? TemporaryFolder()
        var store = MarksStore(file: MarksFile(folder: self.home.url))
        let marks = try store.exchange(among: session.list.open)
        headless = try HeadlessBrowser(
            Session(list: session.list, marks: marks, here: session.here, setting: session.setting), store: store,
            size: CellSize(columns: columns, rows: rows), method: method,
            clock: FrameClock { [time] in time.withLock { $0 } })
        settle()
    }

    /// In York, on a screen of the usual size.
    convenience init(home: TemporaryFolder? = nil) throws { try self.init(.york, home: home, columns: 120, rows: 36) }

    var browser: BrowserScene { headless.browser }
    var session: Session { browser.session }
    var shown: [Int] { session.list.shown }
    var position: Int { session.selection.position }
    var selectedID: String? { session.selectedPlace?.id }
    var message: String? { browser.notices.message }
    var marks: Marks { session.marks }
    var stops: [String] { marks.walk.stops.map(\.name) }

    func pane<Wanted: Pane>(_ type: Wanted.Type) -> Wanted? {
        browser.shell.panes.lazy.compactMap { $0 as? Wanted }.first
    }

    /// Types the keys all at once, and then waits for what they set going.
    @discardableResult
    func press(_ keys: String) -> User {
        for key in Key.all(in: keys) { browser.handle(.key(key)) }
        settle()
        return self
    }

    @discardableResult
    func send(_ command: any Sendable) -> User {
        browser.perform(command)
        settle()
        return self
    }

    func click(on text: String) throws {
        let row = try #require(lines.firstIndex { $0.contains(text) }, "\(screen)")
        let start = try #require(lines[row].firstRange(of: text)).lowerBound
        click(column: lines[row][..<start].count, row: row)
    }

    func click(column: Int, row: Int) {
        let point = CellPoint(column: column, row: row)
        for kind in [MouseEvent.Kind.press, .release] { browser.handle(.mouse(MouseEvent(kind: kind, point: point))) }
        settle()
    }

    /// Finds a command in the menu by some of its words.
    @discardableResult
    func choose(_ words: String) -> User { press(":" + words + "⏎") }

    func wait(_ duration: Duration) {
        time.withLock { $0 += duration }
        settle()
    }

    /// A second passes between one command and the next, so that none is taken for a held key.
    private func settle() {
        time.withLock { $0 += .seconds(1) }
        repeat {
            headless.screen.mailbox.deliver()
            _ = headless.draw()
            guard browser.isBusy else { return }
        } while Descriptors.wait(for: [headless.screen.mailbox.descriptor], limit: .seconds(60))[0]
        Issue.record("the browser stayed busy")
    }

    var lines: [String] {
        let grid = headless.draw().text
        return (0..<grid.size.rows).map { row in
            let cells = grid.cells[(row * grid.size.columns)...].prefix(grid.size.columns)
            return String(
                String.UnicodeScalarView(cells.compactMap { $0.scalar == 0 ? nil : Unicode.Scalar($0.scalar) }))
        }
    }

    var screen: String { lines.joined(separator: "\n") }

    func sees(_ texts: String..., sourceLocation: SourceLocation = #_sourceLocation) {
        let screen = screen
        for text in texts { #expect(screen.contains(text), "no \(text) in\n\(screen)", sourceLocation: sourceLocation) }
    }
}

extension Key {
    /// `⏎`, `⎋`, `⌫`, `⇥`, `⇤` and the arrows stand for those keys.
    static func all(in text: String) -> [Key] {
        let named: [Unicode.Scalar: Key] = [
            "⏎": .enter, "⎋": .escape, "⌫": .backspace, "⇥": .tab, "⇤": .backTab, "←": .left, "→": .right, "↑": .up,
            "↓": .down, "\u{17}": .control("w"), "\u{15}": .control("u"),
        ]
        return text.unicodeScalars.map { named[$0] ?? .character($0) }
    }
}

extension Session {
    static let york = try! Session(sources: [])

    init(places: [Place], here: Coordinate? = nil, sort: Sort = .featured) {
        var list = PlaceList(OpenPlaces(places))
        var criteria = Criteria()
        criteria.sort = sort
        list.arrange(by: criteria)
        var setting = Setting()
        setting.searchesStreets = false
        self.init(list: list, here: here.map { Walk.Stop(name: "Here", coordinate: $0) }, setting: setting)
    }

    /// Twenty of the numbered places.
    static let numbered = Session(places: Place.numbered(0..<20))
}

extension Place {
    /// Places a few streets apart, of alternate kinds, each older than the last. Every fifth has no position.
    static func numbered(_ numbers: Range<Int>) -> [Place] {
        numbers.map { number in
            let position = Coordinate(latitude: 54.5 + Double(number) / 500, longitude: -1)
            var place = Place(
                id: "\(number)", name: "Place \(number)", kind: number % 2 == 0 ? "even" : "odd",
                coordinate: number % 5 == 4 ? nil : position)
            place.period = "\(2000 - number)"
            return place
        }
    }
}

import ImageLoader
import TestSupport
import Testing

@testable import BritMapTerminal

struct CompositorTests {
    private var compositor = Compositor()
    private let rows = "abcdefg".map { (name: String($0), picture: EncodedPicture.named(String($0))) }

    /// What goes before the frame's text, and the names of the strips that follow it.
    @discardableResult
    private mutating func show(_ frame: Frame, budget: Int = .max, isAtomic: Bool = false) -> (
        before: String, sent: [String]
    ) {
        let before = compositor.update(to: frame, budget: budget, isAtomic: isAtomic).bytes.legible
        return (before, sendRest())
    }

    private mutating func sendRest() -> [String] {
        var bytes: [UInt8] = []
        while !compositor.isComplete { compositor.sendNextStrip(to: &bytes) }
        return bytes.legible.split(separator: "<").dropFirst().map { String($0.prefix { $0 != ">" }) }
    }

    private func list(_ range: Range<Int>, in terminal: String = "unknown") -> Frame {
        .list(Array(rows[range]), habits: .of(terminal))
    }
    private func erasure(ofRows rows: Range<Int>, column: Int = 0, columns: Int = 6) -> String {
        rows.map { "^[\($0 + 1);\(column + 1)H" + String(repeating: " ", count: columns) }.joined()
    }

    @Test mutating func anUnchangedPictureIsNotSentAgain() {
        #expect(show(list(0..<2)) == ("", ["a", "b"]))
        #expect(show(list(0..<3)) == ("", ["c"]))
    }

    @Test mutating func aPictureThatHasGoneIsErasedWithSpaces() {
        show(list(0..<2))
        #expect(show(list(0..<1)) == (erasure(ofRows: 6..<9), []))
    }

    @Test mutating func smallPicturesGoFirstAndUnsentStripsAreDropped() {
        let large = EncodedPicture.named("large", columns: 8, strips: 3, bytes: 100)
        _ = compositor.update(to: .list([("", large), rows[0]]), budget: 0, isAtomic: false)
        var bytes: [UInt8] = []
        compositor.sendNextStrip(to: &bytes)
        #expect(bytes.legible == "^[7;1H<a>")
        // Nothing of the large one was sent, so there is nothing of it to erase.
        #expect(show(.list([])) == (erasure(ofRows: 6..<9), []))
    }

    @Test mutating func anOldPictureIsLeftOnlyForOneThatFollowsAtOnceAndCoversIt() {
        show(list(0..<1))
        #expect(show(list(1..<2)) == ("", ["b"]))
        #expect(show(list(2..<3), budget: 0) == (erasure(ofRows: 2..<5), ["c"]))
        #expect(show(.list([("", .named("round", hasHoles: true))])) == (erasure(ofRows: 2..<5), ["round"]))
    }

    @Test mutating func theNextPictureOfOneSubjectIsDrawnOverTheLastHoweverLongItTakes() {
        for name in ["first", "second"] {
            var frame = Frame.list([])
            frame.place(.named(name), in: CellRect(column: 0, row: 2, columns: 6, rows: 3), subject: 1)
            #expect(show(frame, budget: 0) == ("", [name]))
        }
    }

    @Test mutating func scrollingSendsOnlyTheNewRow() {
        show(list(0..<5, in: "foot"))
        #expect(show(list(1..<6, in: "foot")) == (erasure(ofRows: 2..<5) + "^[3;22r^[4S^[r", ["f"]))
        #expect(show(list(0..<5, in: "foot")) == (erasure(ofRows: 18..<21) + "^[3;22r^[4T^[r", ["a"]))
    }

    @Test mutating func mltermScrollsTheListAloneAndKeepsThePictureBesideIt() {
        let large = EncodedPicture.named("large", columns: 40, rows: 10, bytes: 1000)
        func frame(_ range: Range<Int>) -> Frame {
            var frame = list(range, in: "mlterm(3.9.3)")
            frame.place(large, in: CellRect(column: 30, row: 2, columns: 40, rows: 10))
            return frame
        }
        show(frame(0..<5))
        #expect(show(frame(1..<6)) == (erasure(ofRows: 2..<5) + "^[?69h^[1;24s^[3;22r^[4S^[r^[s^[?69l", ["f"]))
    }

    @Test(arguments: ["unknown", "WezTerm 20240203", "tmux 3.6a"]) mutating func otherTerminalsAreRepainted(
        terminal: String
    ) {
        show(list(0..<5, in: terminal))
        #expect(show(list(1..<6, in: terminal)) == ("", ["b", "c", "d", "e", "f"]))
    }

    @Test mutating func rowsAreNotScrolledUnderALargerPictureThatStays() {
        let large = EncodedPicture.named("large", columns: 40, rows: 10, bytes: 1000)
        for range in [0..<5, 1..<6] {
            var frame = list(range, in: "foot")
            frame.place(large, in: CellRect(column: 30, row: 2, columns: 40, rows: 10))
            #expect(show(frame).before == "")
        }
    }

    @Test(arguments: [false, true]) mutating func aPictureBesideTheListLosesOnlyWhatItsSuccessorWillNotCover(
        isAtomic: Bool
    ) {
        var before = ""
        for range in [0..<5, 1..<6] {
            var frame = list(range, in: "foot")
            frame.place(.named("large", columns: 8, rows: 10), in: CellRect(column: 30, row: 2, columns: 8, rows: 10))
            before = show(frame, isAtomic: isAtomic).before
        }
        #expect(before.contains(erasure(ofRows: 2..<6, column: 30, columns: 8)))
        #expect(before.contains(erasure(ofRows: 6..<12, column: 30, columns: 8)) == isAtomic)
    }

    @Test mutating func xtermIsMadeToForgetBeforeAScrollDownAndIsSentEverythingAfterwards() {
        let forgetting = "^[23;24r" + String(repeating: "^[1S", count: 24) + "^[r"
        show(list(1..<6, in: "XTerm(379)"))
        #expect(!compositor.needsRenewal)
        #expect(
            show(list(0..<5, in: "XTerm(379)")) == (erasure(ofRows: 18..<21) + forgetting + "^[3;22r^[4T^[r", ["a"]))
        #expect(compositor.needsRenewal)
        #expect(compositor.renew().bytes.legible == forgetting)
        #expect(sendRest() == ["a", "b", "c", "d", "e"])
        #expect(!compositor.needsRenewal)
    }

    @Test(arguments: [("tmux 3.4", 9), ("tmux 3.6a", 9), ("tmux 3.6b", 19), ("tmux next-3.7", 19), ("XTerm(379)", 16)])
    mutating func picturesAreRenewedOnceTheTerminalMayHaveDroppedOne(terminal: String, limit: Int) {
        var sent = 0
        while !compositor.needsRenewal, sent < 100 {
            sent += show(.list([rows[0], ("", .named("next"))], habits: .of(terminal))).sent.count
        }
        #expect(sent == limit + 1)
    }

    @Test mutating func kittyIsSentAnImageOnceAndToldWhereItMoves() throws {
        let settings = GraphicsSettings(method: .kitty, cell: GraphicsSettings.usualCell)
        let picture = EncodedPicture(PhotoFixture.quarters(PixelSize(width: 60, height: 60)), settings: settings)
        let image = try #require(picture.strips[0].kittyImage)
        show(.list([rows[0], ("", picture)]))
        let before = compositor.update(to: .list([("", picture)]), budget: 0, isAtomic: true).bytes.legible
        #expect(before.contains("a=d,d=i,i=\(image),p=\(6 * 1024 + 1),"))
        var bytes: [UInt8] = []
        compositor.sendNextStrip(to: &bytes)
        #expect(bytes.legible == "^[3;1H^_Ga=p,i=\(image),p=\(2 * 1024 + 1),C=1,q=2^\\")
        #expect(compositor.reset().legible == "^_Ga=d,d=I,i=\(image),q=2^\\")
    }

    @Test mutating func colouredCellsAreClearedOnlyOnceKittysPictureCoversThem() {
        let settings = GraphicsSettings(method: .kitty, cell: GraphicsSettings.usualCell)
        show(.list([("", .named("mosaic"))]))
        let picture = EncodedPicture(PhotoFixture.quarters(PixelSize(width: 60, height: 60)), settings: settings)
        #expect(compositor.update(to: .list([("", picture)]), budget: .max, isAtomic: true).bytes.isEmpty)
        var bytes: [UInt8] = []
        compositor.sendNextStrip(to: &bytes)
        #expect(bytes.legible.contains("a=p") && bytes.legible.hasSuffix(erasure(ofRows: 2..<5)))
    }

    @Test func kittysImagesAreAllFreedOnceThereAreTooManyUnlessOnScreen() {
        var uploads = KittyUploads()
        for image: UInt32 in 1...400 { uploads.notePlacement(of: image, pixels: 100) }
        #expect(uploads.freeIfFull { [1] }.isEmpty)
        uploads.notePlacement(of: 401, pixels: 100)
        _ = uploads.freeIfFull { [1, 401] }
        #expect((1...401).filter(uploads.holds) == [1, 401])
    }
}

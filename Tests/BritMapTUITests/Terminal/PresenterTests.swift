import Testing

@testable import BritMapTerminal

/// ncurses has one screen in a process, so each test runs from start to end on the main thread.
@MainActor struct PresenterTests {
    private let rows = ["AAAA", "BBBB", "CCCC", "DDDD"].map {
        (name: $0, picture: EncodedPicture.named($0.lowercased()))
    }

    private func present(_ frame: Frame, on rig: TerminalRig) -> String {
        rig.screen.presenter.present(frame)
        return rig.output()
    }

    /// The names and the pictures in some output, in order.
    private func order(in output: String) -> [String] {
        let words = rows.flatMap { [$0.name, $0.name.lowercased()] }
        let found = words.compactMap { word in output.firstRange(of: word).map { (word: word, start: $0.lowerBound) } }
        return found.sorted { $0.start < $1.start }.map(\.word)
    }

    @Test func textGoesBeforePicturesAndNothingIsSentForAFrameThatIsTheSame() throws {
        let rig = try TerminalRig()
        #expect(order(in: present(.list(Array(rows[0..<2])), on: rig)) == ["AAAA", "BBBB", "aaaa", "bbbb"])
        #expect(present(.list(Array(rows[0..<2])), on: rig) == "")
    }

    @Test func aNameIsTakenAwayWhileItsPictureChanges() throws {
        let rig = try TerminalRig()
        _ = present(.list(Array(rows[0..<2])), on: rig)
        let output = present(.list(Array(rows[2..<4])), on: rig)
        #expect(order(in: output) == ["cccc", "CCCC", "dddd", "DDDD"])
        #expect(output.split(separator: "<").dropLast().allSatisfy { $0.contains("    ") })
    }

    @Test func aSynchronisedFrameIsOneUpdate() throws {
        let rig = try TerminalRig(answers: "^[?2026;2$y")
        _ = present(.list(Array(rows[0..<2])), on: rig)
        let output = present(.list(Array(rows[2..<4])), on: rig)
        #expect(order(in: output) == ["CCCC", "DDDD", "cccc", "dddd"])
        #expect(output.hasPrefix("^[?2026h") && output.hasSuffix("^[?2026l^[c"))
    }

    @Test func tmuxIsSentNoSynchronisedUpdateThoughItOffersThem() throws {
        let rig = try TerminalRig(answers: "^[?2026;2$y^P>|tmux 3.7c^\\")
        let output = present(.list(Array(rows[0..<2])), on: rig)
        #expect(output.contains("<aaaa>") && !output.contains("?2026"))
    }

    @Test func textThatTheTerminalHasScrolledIsNotWrittenAgain() throws {
        let rig = try TerminalRig()
        _ = present(.list(Array(rows[0..<3]), habits: .of("foot")), on: rig)
        #expect(order(in: present(.list(Array(rows[1..<4]), habits: .of("foot")), on: rig)) == ["DDDD", "dddd"])
        #expect(order(in: present(.list(Array(rows[0..<3]), habits: .of("foot")), on: rig)) == ["AAAA", "aaaa"])
    }

    @Test(arguments: [("foot", true), ("mlterm", false)])
    func textBesideAListIsWrittenAgainOnlyIfItWasScrolled(terminal: String, isWritten: Bool) throws {
        let rig = try TerminalRig()
        var output = ""
        for range in [0..<3, 1..<4] {
            var frame = Frame.list(Array(rows[range]), habits: .of(terminal))
            frame.text.write("Beside", in: CellRect(column: 40, row: 10, columns: 10, rows: 1))
            output = present(frame, on: rig)
        }
        #expect(order(in: output) == ["DDDD", "dddd"] && output.contains("Beside") == isWritten)
    }

    @Test func aPictureHasArrivedOnlyOnceTheTerminalSaysSo() throws {
        let rig = try TerminalRig(answers: "")
        _ = present(.list(Array(rows[0..<2])), on: rig)
        #expect(rig.screen.presenter.arrivedPictures.isEmpty)
        rig.acknowledge()
        #expect(rig.screen.presenter.arrivedPictures.count == 2)
        _ = present(.list([rows[0], rows[2]]), on: rig)
        #expect(rig.screen.presenter.arrivedPictures.map(ObjectIdentifier.init) == [ObjectIdentifier(rows[0].picture)])
    }

    @Test func picturesWaitUntilTheTerminalHasCaughtUp() throws {
        let rig = try TerminalRig(answers: "")
        let large = rows.map { (name: $0.name, picture: EncodedPicture.named($0.name.lowercased(), bytes: 20_000)) }
        #expect(order(in: present(.list(Array(large[0..<2])), on: rig)) == ["AAAA", "BBBB", "aaaa"])
        rig.screen.presenter.sendMorePictures()
        #expect(rig.output() == "")
        rig.acknowledge()
        rig.screen.presenter.sendMorePictures()
        #expect(order(in: rig.output()) == ["bbbb"])
    }

    @Test func whatXtermHasForgottenIsSentAgainAtRest() throws {
        let rig = try TerminalRig()
        _ = present(.list(Array(rows[1..<4]), habits: .of("XTerm(379)")), on: rig)
        #expect(rig.screen.presenter.restTime == nil)
        _ = present(.list(Array(rows[0..<3]), habits: .of("XTerm(379)")), on: rig)
        rig.screen.presenter.sendMorePictures()
        #expect(rig.output() == "")
        rig.wait(try #require(rig.screen.presenter.restTime) - rig.now)
        rig.screen.presenter.sendMorePictures()
        #expect(order(in: rig.output()) == ["aaaa", "bbbb", "cccc"])
        #expect(rig.screen.presenter.restTime == nil)
    }
}

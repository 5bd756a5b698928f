import BritMapModel
import Dispatch
import FoundationEssentials
import Glibc
import SystemRuntime
import TestSupport
import Testing

@testable import BritMapCollection

@Suite struct MarksFileTests {
    let home: Home

    init() throws {
        home = try Home()
        try home.write(rows: "A,54,-1,a", "B,54.001,-1,b", "C,54.002,-1,c", "D,54.003,-1,d")
    }

    var permissions: mode_t {
        var status = stat()
        stat(home.file.path, &status)
        return status.st_mode & 0o777
    }

    @Test func everythingReadsBack() throws {
        let york = try OpenedSources(sources: [])
        let trail = try #require(Walk.following(york.trails, among: york.places).first { $0.walker.prefersWalls })
        let first = try home.open("york").star("shambles").note("\"Tea\" \\ at 4 🏰", on: "guildhall")
        try first.keepWalk("shambles", "guildhall")
        try first.save(.open(.draft(trail)))
        let again = try home.open("york").marks
        #expect(again == first.marks && again.walks.count == 1 && again.notes.count == 1)
        #expect(again.walk.stops.map(\.text) == trail.stops.map(\.text) && again.walk.walker.prefersWalls)
    }

    @Test func lookingWritesNothing() throws {
        _ = try home.open("pubs.csv")
        #expect(!FilePath(home.path + "/data").exists)
    }

    @Test func aFileOfTheLastReleaseOpensWholeAndGainsItsEvidence() throws {
        let fixtures = packageRoot.appending(path: "Tests/Fixtures/Released/6ffc86d")
        let old = try String(contentsOf: fixtures.appending(path: "marks.json"), encoding: .utf8)
        try home.write(old.split(separator: "/tmp/britmap-home").joined(separator: home.path), to: "data/marks.json")
        let pubs = try String(contentsOf: fixtures.appending(path: "pubs.csv"), encoding: .utf8)
        try home.write(pubs, to: "pubs.csv")
        try home.writePhoto("gran", to: "photos/a.jpg")
        chmod(home.file.path, 0o644)

        func check(_ copy: Copy) throws {
            let marks = copy.marks
            let starred = try ["york-minster", "Outside the walls", "gran"].map(copy.index)
            #expect(marks.stars == Set(starred))
            let notes = [try copy.index("shambles"): "Fudge & <tea> at 4", starred[1]: "Ask for the snug"]
            #expect(marks.notes == notes.merging([starred[2]: "Gran on the walls"]) { $1 })
            #expect(marks.walkNames == ["Red Lion to The Shambles", "A First Visit"])
            #expect(
                try marks.walks[0].stops.map(\.place)
                    == ["Outside the walls", "The smallest", "shambles"].map(copy.index))
            #expect(marks.walk.id == marks.walks[1].id && marks.walk.isRound && marks.walk.introduction != nil)
            #expect(marks.walk.stops.map(\.minutes) == [15, 5, 10, 15, 10, 90, 15, 15, 45, 60, 45, 5])
            #expect(marks.walk.stops.allSatisfy { $0.place != nil && $0.text != nil })
        }
        // Opening York alone rewrites the file before the other places have been seen.
        #expect(try home.open("york").marks.walks.count == 2)
        #expect(home.saved.contains("\"version\" : 2") && permissions == 0o600)
        try check(home.open("york", "pubs.csv", "photos"))

        let lines = pubs.split(separator: "\n")
        try home.write((lines.prefix(1) + lines.dropFirst().reversed()).joined(separator: "\n"), to: "pubs.csv")
        try home.move("photos", to: "pictures")
        try check(home.open("york", "pubs.csv", "pictures"))
    }

    @Test func textInAnEditedFileIsCleanedAndIDsMayBeLeftOut() throws {
        let stop = #"{"name": "S\u001b[2J", "latitude": 1, "longitude": 2, "minutes": 3}"#
        let walk = #"{"round": true, "walls": false, "stops": [\#(stop), \#(stop)]}"#
        let mark = #"{"place": {"source": "york", "id": "shambles"}, "note": "Go\u001b[2J"}"#
        try home.write(#"{"version": 2, "marks": [\#(mark)], "walks": [\#(walk), \#(walk)]}"#, to: "data/marks.json")
        let marks = try home.open("york").marks
        #expect(Array(marks.notes.values) == ["Go"] && marks.walkNames == ["A walk from S", "A walk from S (2)"])
        #expect(Set(marks.walks.map(\.id)).count == 2 && Set(marks.walks[0].stops.map(\.id)).count == 2)
    }

    @Test func copiesKeepEachOthersStarsAndNeverOverwriteAnUnseenNote() throws {
        let (one, other) = (try home.open("pubs.csv").star("a").star("b"), try home.open("pubs.csv"))
        try one.star("a", false).note("First", on: "c").note("Stays", on: "d")
        try other.save(
            .star(place: 3, true), .note(place: 2, from: nil, to: "Second"), .note(place: 3, from: "x", to: nil))
        #expect(other.stars == ["b", "d"] && other.notes == ["c": "First / Second", "d": "Stays"])
    }

    @Test func copiesKeepEachOthersChangesToOneWalk() throws {
        let one = try home.open("pubs.csv")
        let start = try one.keepWalk("a", "b")
        let other = try home.open("pubs.csv")
        var (mine, theirs) = (start, start)
        theirs.stops[0].minutes = 40
        theirs.stops.append(try other.stop("c"))
        try other.save(.walk(from: start, to: theirs))
        mine.stops.reverse()
        mine.stops.insert(try one.stop("d"), at: 1)
        mine.isRound = true
        try one.save(.walk(from: start, to: mine))
        #expect(one.marks.walk.stops.map(\.name) == ["B", "D", "A", "C"])
        #expect(one.marks.walk.isRound && one.marks.walk.stops[2].minutes == 40)
        // Undoing, and even deleting, takes away only what this copy knew of.
        #expect(try one.save(.walk(from: mine, to: start)).marks.walk.stops.map(\.name) == ["A", "B", "C"])
        #expect(try one.save(.walk(from: start, to: nil)).marks.walk.stops.map(\.name) == ["C"])
    }

    @Test func savesAtTheSameMomentLoseNothing() throws {
        try home.write(rows: (0..<12).map { "P\($0),\($0),0,p\($0)" }.joined(separator: "\n"))
        DispatchQueue.concurrentPerform(iterations: 12) { [home] number in
            // A save that has waited too long for the lock is tried again, as the browser does.
            for _ in 0..<100 where (try? home.open("pubs.csv").star("p\(number)")) != nil { break }
        }
        #expect(try home.open("pubs.csv").stars.count == 12)
    }

    @Test(arguments: [
        ("", "is damaged"), (#"{"version": 1, "marks": [{"pla"#, "is damaged"),
        (#"{"version": 1, "marks": 7}"#, "is damaged: .marks has the wrong type of value"),
        (#"{"version": 1, "marks": []}"#, "is damaged: .walk is missing"),
        (#"{"version": 2, "marks": []}"#, "is damaged: .walks is missing"),
        (#"{"version": 2, "marks": [{"note": "a"}], "walks": []}"#, "is damaged: .marks[0] is on nothing"),
        (#"{"version": 1, "marks": [{"place": {"id": "a"}}]}"#, "is damaged: .marks[0].place.source is missing"),
        (#"{"version": 3}"#, "is version 3, from a newer BritMap"),
        (
            #"{"version":1,"marks":[],"walk":{"round":false,"walls":false,"#
                + #""stops":[{"name":"","latitude":99,"longitude":0,"minutes":0}]}}"#,
            "stop 1 has"
        ),
    ])
    func aFileThatCannotBeReadIsNeverReplaced(text: String, message: String) throws {
        let copy = try home.open("pubs.csv")
        try home.write(text, to: "data/marks.json")
        let problem = #expect(throws: Failure.self) { try copy.star("a") }
        #expect(problem?.description.contains(message) == true)
        #expect(home.saved == text)
    }

    @Test func aLinkStaysALinkEvenWhileItsTargetIsAway() throws {
        let copy = try home.open("pubs.csv").star("a")
        try home.write("", to: "synced/other")
        try home.move("data/marks.json", to: "synced/marks.json")
        symlink("../synced/marks.json", home.file.path)
        try copy.star("b")
        try home.move("synced", to: "away")
        #expect(#expect(throws: Failure.self) { try copy.star("c") }?.description.contains("is a link to") == true)
        try home.move("away", to: "synced")
        #expect(try home.open("pubs.csv").stars == ["a", "b"])
        #expect(try FileManager.default.destinationOfSymbolicLink(atPath: home.file.path) == "../synced/marks.json")
    }

    @Test func theFileIsPrivateAndWhatAKillLeftIsClearedAway() throws {
        try home.open("pubs.csv").star("a")
        #expect(permissions == 0o600)
        try home.write("{", to: "data/marks.json.saving")
        #expect(try home.open("pubs.csv").stars == ["a"])
        let names = try FileManager.default.contentsOfDirectory(atPath: home.path + "/data")
        #expect(names.sorted() == ["marks.json", "marks.lock"])
    }

    @MainActor @Test(arguments: [true, false])
    func aSaveThatFailedIsTriedAgainOnQuittingOrElsePrinted(isMended: Bool) throws {
        let open = try home.open("pubs.csv").open
        let mailbox = try Mailbox()
        let keeper = MarksKeeper(store: MarksStore(file: home.file), mailbox: mailbox)
        // With a folder in the way of the new file, saving fails as it does on a full disk.
        try home.write("", to: "data/marks.json.saving/in the way")
        let problem = Locked<String?>(nil)
        keeper.exchange([.star(place: 0, true), .note(place: 1, from: nil, to: "Tea")], among: open) { outcome in
            if case .failure(let failure) = outcome { problem.withLock { $0 = failure.description } }
        }
        while keeper.isBusy, Descriptors.wait(for: [mailbox.descriptor], limit: .seconds(60))[0] { mailbox.deliver() }
        #expect(problem.withLock { $0 }?.contains("cannot be written") == true)
        guard isMended else {
            let failure = #expect(throws: Failure.self) { try keeper.finish() }
            #expect(failure?.description.hasSuffix("\n· a star on A\n· the note on B: Tea") == true)
            return
        }
        try home.remove("data/marks.json.saving")
        try keeper.finish()
        let again = try home.open("pubs.csv")
        #expect(again.stars == ["a"] && again.notes == ["b": "Tea"])
    }
}

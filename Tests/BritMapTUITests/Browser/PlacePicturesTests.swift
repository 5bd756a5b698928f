import BritMapModel
import FoundationEssentials
import ImageLoader
import Testing

@testable import BritMapBrowser

/// What a place shows, and when the store asks again.
@MainActor @Suite struct PlacePicturesTests {
    let stage: Stage
    let forbidden = "the server answered 403 (forbidden)"

    init() throws { stage = try Stage() }

    @Test func aFinishedThumbnailIsChosenAgainOnlyOnceTheKeyIsLetGo() throws {
        let place = Place.showing("a")
        let framing = Framing(size: PixelSize(width: 18, height: 18))
        try stage.show([place])
        let choices = [false, true, true, false].map { isMoving in
            var isChosen = false
            var frame = stage.screen.surface.blankFrame
            stage.pictures.beginFrame(settings: stage.screen.surface.graphics, isMoving: isMoving)
            let shown = stage.pictures.thumbnail(ofPlace: 0, size: framing.size, need: .visible) {
                isChosen = true
                return (place, framing)
            }
            stage.pictures.endFrame(&frame, places: [place])
            #expect(shown.picture != nil && stage.pictures.store.slots.count == 1)
            return isChosen
        }
        #expect(choices == [true, false, false, true])
    }

    @Test func aFailureOnScreenIsTriedAgainEverLessOftenUntilItPasses() throws {
        stage.answer { _ in (403, []) }
        #expect(try stage.show([.showing("a")]) == [forbidden])
        for (count, wait) in [4.0, 8, 16].enumerated() {
            #expect(stage.nextFrame == .seconds(wait))
            stage.advance(wait - 1)
            try stage.show([.showing("a")])
            #expect(stage.paths.count == count + 1)
            stage.advance(1)
            if wait == 16 { stage.answer { _ in (200, Stage.Servers.picture) } }
            #expect(try stage.show([.showing("a")]) == [wait == 16 ? "a" : forbidden])
        }
        #expect(stage.nextFrame == nil)
    }

    @Test func aFailureOffScreenCostsNothingAndIsRememberedUntilItExpires() throws {
        stage.answer { _ in (403, []) }
        for (wait, requests) in [(0.0, 1), (3, 1), (1, 2), (7, 2), (1000, 3)] {
            try stage.show([])
            #expect(stage.nextFrame == nil)
            stage.advance(wait)
            #expect(try stage.show([.showing("a")]) == [forbidden] && stage.paths.count == requests)
        }
    }

    @Test func whileAHostIsDownOnePictureTestsTheWayForAll() throws {
        stage.answer { _ in throw ImageError(.unreachable, "no route") }
        let places: [Place] = [.showing("a"), .showing("b"), .showing("c")]
        try stage.show([places[0]])
        #expect(try stage.show(places) == ["cut off", "cut off", "cut off"] && stage.paths == ["a"])
        stage.advance(100)
        stage.answer { _ in (200, Stage.Servers.picture) }
        #expect(try stage.show(places) == ["a", "b", "c"] && stage.paths.count == 4)
    }

    @Test(arguments: [(404, "b"), (503, "the server answered 503 (unavailable)")])
    func theNextPictureStandsInUnlessTheServerIsInTrouble(status: Int, shown: String) throws {
        stage.answer { ($0.lastPathComponent == "a" ? status : 200, Stage.Servers.picture) }
        #expect(try stage.show([.showing("a", "b")]) == [shown])
        stage.answer { _ in (200, Stage.Servers.picture) }
        stage.advance(4)
        #expect(try stage.show([.showing("a", "b")]) == ["a"])
    }

    @Test func aReplyThatIsNoAnswerIsAskedForAgain() throws {
        stage.answer { _ in (200, Array("{}".utf8)) }
        #expect(try stage.show([.showing("A.jpg")]) == ["cut off"])
        #expect(stage.pictures.feed.failure?.kind == .rejected && stage.services.catalogue.records.files.isEmpty)
        stage.answer { _ in (200, Array(#"{"batchcomplete": true}"#.utf8)) }
        stage.advance(4)
        #expect(try stage.show([.showing("A.jpg")]) == [#"Commons has no picture named "A.jpg""#])
    }

    @Test func theEleventhLookUpOfAMinuteWaitsAndSaysWhy() throws {
        stage.answer { _ in (200, Array(#"{"batchcomplete": true}"#.utf8)) }
        for number in 1...11 {
            try stage.show([.showing("A\(number).jpg")])
            #expect((stage.pictures.feed.waitNotice?.contains("BRITMAP_CONTACT") == true) == (number == 11))
        }
        #expect(stage.paths.count == 10)
    }

    @Test func aThrottledLookUpMentionsTheContact() throws {
        stage.answer { _ in (429, []) }
        try stage.show([.showing("A.jpg")])
        #expect(stage.pictures.feed.failure?.description.contains("BRITMAP_CONTACT") == true)
    }
}

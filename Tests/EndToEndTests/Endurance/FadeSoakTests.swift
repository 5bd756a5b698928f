import XCTest

/// The fade against the real clock, which needs a machine with time to spare. `PassingStatesTests` has it step by step.
final class FadeSoakTests: XCTestCase {
    func testAPhotographFadesInOverItsStandInUnlessThatIsTurnedOff() throws {
        for fades in Soak.isOn ? [true, false] : [false] {
            let (sandbox, wikimedia) = try (Sandbox(), StandInWikimedia())
            let options = ["--graphics", "sixel"] + (fades ? [] : ["--no-fade"])
            let app = try sandbox.launch([sandbox.writeSpots(40, on: wikimedia)] + options, on: .unpaced)
            // A busy machine may skip every step of a fade, so it has several chances.
            let hasFaded = try (0..<(fades ? 5 : 1)).contains { round in
                try app.wait { $0.features(round * 8) }
                let gate = wikimedia.holdPictures()
                app.send(String(repeating: "j", count: 7))
                try app.wait { $0.shows("Loading the photograph") && !$0.features(round * 8) }
                try app.settle()
                let detail = app.screen.largestPicture!
                app.screen.drawn = []
                gate.leave()
                try app.wait { $0.features(round * 8 + 7) }
                defer { app.send("j") }
                return app.screen.drawn.count { $0.x == detail.x } > 1
            }
            XCTAssertEqual(hasFaded, fades)
            try app.quit()
        }
    }
}

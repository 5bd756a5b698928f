import TestSupport
import Testing

@testable import ImageLoader

struct SizingTests {
    private let wide = PhotoFixture.quarters(PixelSize(200, by: 100))

    @Test(arguments: [
        (ContentMode.fit, 50, 50, 25), (.fit, 400, 400, 200), (.fill, 50, 50, 50), (.fill, 400, 400, 400),
        (.stretch, 50, 50, 50), (.original, 150, 150, 100), (.original, 400, 200, 100), (.scaleDown, 50, 50, 25),
        (.scaleDown, 400, 200, 100),
    ])
    func eachModeGivesItsSizeAboutTheCentre(mode: ContentMode, box: Int, width: Int, height: Int) throws {
        let result = try Bitmap.decoding(wide.png(), Sizing(size: PixelSize(box, by: box), contentMode: mode))
        #expect(result.size == PixelSize(width, by: height))
        #expect(result.showsQuarters)
    }

    @Test func fillCropsWhereStretchSquashes() throws {
        let edged = Bitmap(size: PixelSize(200, by: 100)) { x, _ in (40..<160).contains(x) ? .zero : [9, 9, 9, 255] }
        #expect(try edged.resized(Sizing(size: PixelSize(50, by: 50), contentMode: .fill))[0, 25] == .zero)
        #expect(try edged.resized(Sizing(size: PixelSize(50, by: 50), contentMode: .stretch))[0, 25] == [9, 9, 9, 255])
    }

    @Test func tileRepeatsFromTheTopLeft() throws {
        let tile = PhotoFixture.scene(PixelSize(7, by: 5))
        for size in [PixelSize(20, by: 12), PixelSize(4, by: 12), PixelSize(3, by: 2)] {
            let result = try Bitmap.decoding(tile.png(), Sizing(size: size, contentMode: .tile))
            #expect(result.rgba == Bitmap(size: size) { tile[$0 % 7, $1 % 5] }.rgba)
        }
    }

    @Test(arguments: [(AspectRatio.square, 100), (.landscape, 133), (.portrait, 75)])
    func anAspectRatioCropsWithoutResampling(ratio: AspectRatio, width: Int) throws {
        let scene = PhotoFixture.scene(wide.size)
        let expected = Bitmap(size: PixelSize(width, by: 100)) { scene[$0 + (200 - width) / 2, $1] }
        #expect(try Bitmap.decoding(scene.png(), Sizing(aspectRatio: ratio)).rgba == expected.rgba)
    }

    @Test func ratiosAreParsed() {
        #expect(AspectRatio(parsing: "4:3") == .landscape)
        #expect(AspectRatio(parsing: "1.5")?.value == 1.5)
        for text in ["", "4:", "0", "-4:-3", "1:2:3", "nan", "inf", "wide"] {
            #expect(AspectRatio(parsing: text) == nil)
        }
    }

    @Test func aRegionIsClippedToThePicture() throws {
        let corner = try wide.resized(Sizing(region: PixelRect(x: 150, y: -20, width: .max, height: 50)))
        #expect(corner.size == PixelSize(50, by: 30) && corner[0, 0] == PhotoFixture.quarterColours[1])
    }

    @Test(arguments: [
        (Sizing(size: PixelSize(0, by: 5)), ImageError.Kind.invalidRequest),
        (Sizing(region: PixelRect(x: 200, y: 0, width: 5, height: 5)), .invalidRequest),
        (Sizing(aspectRatio: AspectRatio(width: 0, height: 0)), .invalidRequest),
        (Sizing(size: PixelSize(.max, by: .max)), .tooLarge),
        (Sizing(size: PixelSize(.max - 1, by: 1), contentMode: .tile), .tooLarge),
    ])
    func nonsenseIsRefused(sizing: Sizing, kind: ImageError.Kind) {
        #expect(decodingFailure(wide.png(), sizing)?.kind == kind)
    }

    @Test func anyGeometryKeepsAFlatColourFlatAndNeverSkews() throws {
        var generator = SeededGenerator(seed: 7)
        func side() -> Int { Int.random(in: 1...[3, 20, 150].randomElement(using: &generator)!, using: &generator) }
        for round in 0..<600 {
            let source = Bitmap(size: PixelSize(side(), by: side())) { _, _ in [128, 128, 128, 255] }
            let sizing = Sizing(size: PixelSize(side(), by: side()), contentMode: ContentMode.allCases[round % 6])
            let file = [source.png(), source.jpeg(), source.jpeg(progressive: true)][round / 6 % 3]
            let result = try Bitmap.decoding(file, sizing)
            #expect(result.rgba == Bitmap(size: result.size) { _, _ in source[0, 0] }.rgba, "\(source.size) \(sizing)")
            #expect(result.size.width <= sizing.size!.width && result.size.height <= sizing.size!.height)
            let layout = try Layout(native: source.size, sizing: sizing)
            let skew = abs(
                Double(layout.size.width) * layout.window.height - Double(layout.size.height) * layout.window.width)
            #expect(sizing.contentMode == .stretch || skew <= max(layout.window.width, layout.window.height))
        }
    }

    @Test(arguments: [2, 3, 5, 7], [19, 41, 60]) func stripesTooFineToShowBecomeGrey(period: Int, width: Int) throws {
        let stripes = Bitmap(size: PixelSize(840, by: 56)) { x, _ in
            x % period == 0 ? [210, 210, 210, 255] : [0, 0, 0, 255]
        }
        for file in [stripes.png(), stripes.jpeg(quality: 95), stripes.jpeg(quality: 95, progressive: true)] {
            let result = try Bitmap.decoding(file, Sizing(size: PixelSize(width, by: 4), contentMode: .stretch))
            let levels = (3..<width - 3).map { Int(result[$0, 2].y) }
            #expect(levels.allSatisfy { abs($0 - 210 / period) <= 10 }, "\(levels)")
        }
    }

    @Test func shrinkingLeavesNoColourBrighterThanItsAlpha() throws {
        let edge = Bitmap(size: PixelSize(60, by: 9)) { x, _ in
            x % 20 < 7 ? [200, 200, 200, 200] : x % 20 < 14 ? [0, 0, 0, 255] : .zero
        }
        let result = try Bitmap.decoding(edge.png(), Sizing(size: PixelSize(37, by: 5), contentMode: .stretch))
        #expect((0..<37).allSatisfy { result[$0, 2].x <= result[$0, 2].w })
    }
}

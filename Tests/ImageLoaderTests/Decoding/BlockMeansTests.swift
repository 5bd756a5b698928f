import TestSupport
import Testing

@testable import ImageLoader

/// Our own readers of a JPEG's scans, held to what libjpeg makes of the same coefficients.
@Suite(.enabled(if: Libjpeg.hasEncoder)) struct BlockMeansTests {
    /// Noise gives the longest codes and blocks with no end mark; the scene gives long runs of zeros.
    private static let picture: Bitmap = {
        let scene = PhotoFixture.scene(PixelSize(203, by: 141))
        var random = SeededGenerator(seed: 3)
        return Bitmap(size: scene.size) { x, y in
            x < 100 ? scene[x, y] : SIMD4.random(in: 0...255, using: &random) | [0, 0, 0, 255]
        }
    }()

    private func meansOnly(_ options: String) throws -> [UInt8] {
        try Libjpeg.encode(Self.picture, options, script: options.contains("gray") ? "0: 0 0 0 0;" : "0 1 2: 0 0 0 0;")
    }

    @Test(
        arguments: ["1x1", "2x1", "1x2", "2x2", "4x1", "4x2", "3x1", "2x2,2x1,1x2", "2x2 -grayscale"],
        ["-quality 100", "-quality 95 -optimize", "-quality 10", "-restart 1", "-restart 3B -optimize"])
    func meansAreLibjpegsPixelForPixel(sampling: String, coding: String) throws {
        let options = "-sample \(sampling) \(coding)"
        let (baseline, progressive) = (try Libjpeg.encode(Self.picture, options), try meansOnly(options))
        let expected = try #require(Libjpeg.eighth(of: progressive, byMeans: false))
        #expect(Libjpeg.eighth(of: baseline, byMeans: true) == expected)
        #expect(Libjpeg.eighth(of: progressive, byMeans: true) == expected)
        #expect(Libjpeg.eighth(of: baseline, byMeans: true, from: 7) == Array(expected[7...]))
        for file in [baseline, progressive] {
            #expect(Libjpeg.portably { Libjpeg.eighth(of: file, byMeans: true) } == expected)
        }
    }

    /// Lanes start from guesses. These pictures give them the shortest blocks there are, stretches that differ greatly,
    /// and codes that repeat so evenly that a wrong guess need never fall into step.
    @Test(arguments: ["-grayscale -optimize", "-sample 2x2", "-sample 1x1 -optimize"], 0..<3)
    func longScansOfOddPicturesAreLibjpegsToo(options: String, kind: Int) throws {
        let picture = Bitmap(size: PixelSize(kind == 0 ? 1024 : 256, by: kind == 0 ? 1024 : 512)) { x, y in
            switch kind {
            case 0: [128, 128, 128, 255]
            case 1: y % 200 < 60 ? Self.picture[100 + x % 100, y % 141] : [9, 90, 200, 255]
            default: [UInt8(x % 8 * 30), UInt8(y % 8 * 30), 0, 255]
            }
        }
        let twin = try Libjpeg.encode(
            picture, options, script: options.contains("gray") ? "0: 0 0 0 0;" : "0 1 2: 0 0 0 0;")
        let expected = try #require(Libjpeg.eighth(of: twin, byMeans: false))
        #expect(Libjpeg.eighth(of: try Libjpeg.encode(picture, options), byMeans: true) == expected)
    }

    /// libjpeg reads the twin, which has the same coefficients in arithmetic codes.
    @Test(
        arguments: ["1x1", "2x1", "1x2", "2x2", "2x2 -grayscale", "4x1"], ["-quality 95", "-quality 30 -restart 3B"])
    func quartersAreAsTrueAsLibjpegs(sampling: String, coding: String) throws {
        let scene = PhotoFixture.scene(PixelSize(403, by: 283))
        let sizing = Sizing(size: PixelSize(80, by: 80), quality: .quick)
        let truth = try scene.resized(sizing)
        let file = try Libjpeg.encode(scene, "-sample \(sampling) \(coding)")
        let ours = try Bitmap.decoding(file, sizing)
        let theirs = try Bitmap.decoding(Libjpeg.encode(scene, "-sample \(sampling) \(coding) -arithmetic"), sizing)
        #expect(ours.psnr(against: theirs) > 32)
        #expect(try Libjpeg.portably { try Bitmap.decoding(file, sizing) }.rgba == ours.rgba)
        #expect(ours.psnr(against: truth) > theirs.psnr(against: truth) - 1)
    }

    private func byBands(_ file: [UInt8]) throws -> [UInt8]? {
        let components = (1...3).map { ScanPlan.Component(identifier: $0, subsampling: 1, blockCount: 0, step: 1) }
        let plan = ScanPlan(try ScanIndex(file) {}, components: components, eighths: 8)
        return Libjpeg.pixels(of: file, means: try #require(plan.rangesOfMeans).flatMap { file[$0] })
    }

    @Test(
        arguments: ["1x1", "2x1", "2x2", "3x1", "2x2 -grayscale"],
        ["-quality 100", "-quality 85", "-quality 10", "-restart 1", "-restart 3B"])
    func bandsAreLibjpegsPixelForPixel(sampling: String, coding: String) throws {
        let file = try Libjpeg.encode(Self.picture, "-progressive -sample \(sampling) \(coding)")
        let expected = try #require(Libjpeg.pixels(of: file))
        #expect(try byBands(file) == expected)
        #expect(try Libjpeg.portably { try byBands(file) } == expected)
    }

    @Test func bandsMayBeRefinedApartAndManyTimes() throws {
        let script =
            "0: 0 0 0 1; 0: 1 9 0 4; 0: 10 63 0 2; 0: 1 9 4 3; 0: 0 0 1 0; 0: 1 9 3 2; 0: 1 63 2 1; 0: 1 30 1 0; 0: 31 63 1 0;"
        let file = try Libjpeg.encode(Self.picture, "-grayscale -quality 98", script: script)
        let expected = try #require(Libjpeg.pixels(of: file))
        #expect(try byBands(file) == expected)
    }

    @Test func aBandThatEndsEarlyIsDamage() throws {
        var file = try Libjpeg.encode(Self.picture, "-progressive -quality 90")
        let scan = try #require(try ScanIndex(file) {}.scans.first { $0.band.lowerBound == 1 })
        let half = scan.bytes.lowerBound + scan.bytes.count / 2
        file.removeSubrange(half..<scan.bytes.upperBound)
        #expect(decodingFailure(file, Sizing(size: PixelSize(50, by: 50), quality: .quick))?.kind == .damaged)
    }

    @Test func aMissingLowBitMovesNoMeanByMoreThanALevel() throws {
        let file = try Libjpeg.encode(Self.picture, "-grayscale -progressive -quality 60")
        let ours = try #require(Libjpeg.eighth(of: file, byMeans: true)).joined()
        let theirs = try #require(Libjpeg.eighth(of: file, byMeans: false)).joined()
        #expect(zip(ours, theirs).map { abs(Int($0) - Int($1)) }.max() == 1)
    }

    @Test(arguments: [
        ("-arithmetic", nil), ("-rgb", nil), ("-progressive -quality 20", nil), ("", "0; 1; 2;"),
        ("", "0: 0 0 0 0; 1 2: 0 0 0 0; 0: 1 63 0 0;"),
    ])
    func otherFilesAreLeftToLibjpeg(options: String, script: String?) throws {
        let file = try Libjpeg.encode(Self.picture, options, script: script)
        #expect(Libjpeg.eighth(of: file, byMeans: true) == nil)
        let sizing = Sizing(size: PixelSize(10, by: 10), quality: .quick)
        #expect(try Bitmap.decoding(file, sizing).psnr(against: Self.picture.resized(sizing)) > 33)
    }

    @Test func aBaselineScanThatClaimsToLackLowBitsIsReadAsIfWhole() throws {
        var file = try Libjpeg.encode(Self.picture, "-grayscale")
        let sizing = Sizing(size: PixelSize(10, by: 10), quality: .quick)
        let expected = try Bitmap.decoding(file, sizing).rgba
        file[try #require(file.firstRange(of: [0xFF, 0xDA])).lowerBound + 9] = 1
        #expect(try Bitmap.decoding(file, sizing).rgba == expected)
    }

    @Test func aLostRestartMarkerIsDamage() throws {
        var file = try Libjpeg.encode(Self.picture, "-restart 1")
        file.removeSubrange(try #require(file.firstRange(of: [0xFF, 0xD3])))
        #expect(decodingFailure(file, Sizing(size: PixelSize(10, by: 10), quality: .quick))?.kind == .damaged)
    }

    /// Scans are skipped and high frequencies dropped, whereas libjpeg reads the whole of a sequential twin that has
    /// arithmetic codes.
    @Test(
        arguments: [
            nil, "0 1 2: 0 0 0 0; 0: 1 4 0 0; 0: 5 63 0 0; 1: 1 63 0 0; 2: 1 63 0 0;",
            "0 1 2: 0 0 0 0; 0: 1 2 0 3; 0: 3 63 0 3; 1: 1 63 0 0; 2: 1 63 0 0; 0: 1 63 3 2; 0: 1 63 2 1; 0: 1 63 1 0;",
        ], [50, 100])
    func aProgressiveFileShrinksAsItsSequentialTwinDoes(script: String?, width: Int) throws {
        let (scene, sizing) = (
            PhotoFixture.scene(Self.picture.size), Sizing(size: PixelSize(width, by: 1000), quality: .quick)
        )
        let progressive = try Libjpeg.encode(scene, "-quality 90 -restart 2 -progressive", script: script)
        let twin = try Libjpeg.encode(scene, "-quality 90 -arithmetic")
        #expect(try Bitmap.decoding(progressive, sizing).psnr(against: Bitmap.decoding(twin, sizing)) > 40)
    }
}

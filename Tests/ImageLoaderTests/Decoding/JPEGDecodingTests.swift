import TestSupport
import Testing

@testable import ImageLoader

struct JPEGDecodingTests {
    private static let scene = PhotoFixture.scene(PixelSize(960, by: 720))
    private static let files = [false: scene.jpeg(quality: 95), true: scene.jpeg(quality: 95, progressive: true)]

    @Test(arguments: 1...8) func everyOrientationComesOutUpright(orientation: Int) throws {
        let file = PhotoFixture.jpeg(size: PixelSize(192, by: 128), exif: ExifFixture(orientation: orientation))
        let rendition = try PictureDecoder().rendition(of: file, Sizing(size: PixelSize(48, by: 48)))
        #expect(rendition.nativeSize == PixelSize(192, by: 128))
        #expect(rendition.bitmap.size == PixelSize(48, by: 32))
        #expect(rendition.bitmap.showsQuarters)
        #expect(try Bitmap.decoding(file).showsQuarters)

        let topRight = try Bitmap.decoding(file, Sizing(region: PixelRect(x: 110, y: 4, width: 70, height: 40)))
        #expect(topRight.size == PixelSize(70, by: 40))
        #expect([topRight[0, 0], topRight[69, 39]].allSatisfy { $0.isNear(PhotoFixture.quarterColours[1]) })
    }

    @Test(arguments: [16, 34, 60, 68, 120, 160, 240, 470], [false, true])
    func byDefaultAPictureIsAsSharpAsAFullDecodeWouldMakeIt(width: Int, progressive: Bool) throws {
        let (file, sizing) = (Self.files[progressive]!, Sizing(size: .width(width)))
        let rendition = try PictureDecoder().rendition(of: file, sizing)
        #expect(try rendition.bitmap.psnr(against: Bitmap.decoding(file).resized(sizing)) > 45)
        #expect((rendition.decodedSize.width < 960) == (width <= 160))
    }

    @Test(
        arguments: [(60, 120), (121, 240), (240, 240), (400, 480), (500, 960), (2000, 960)], [false, true])
    func aQuickPictureUsesTheSmallestScaleThatCoversIt(widths: (wanted: Int, decoded: Int), progressive: Bool) throws {
        let sizing = Sizing(size: PixelSize(widths.wanted, by: 2000), quality: .quick)
        let rendition = try PictureDecoder().rendition(of: Self.files[progressive]!, sizing)
        #expect(rendition.decodedSize.width == widths.decoded)
        #expect(try rendition.bitmap.psnr(against: Self.scene.resized(sizing)) > 33)
    }

    @Test func aProgressiveThumbnailNeedsOnlyItsDCScansAndIsTheSameAsABaselineOne() throws {
        let sizing = Sizing(size: PixelSize(100, by: 75), quality: .quick)
        let (progressive, baseline) = (Self.files[true]!, Self.files[false]!)
        #expect(try Bitmap.decoding(progressive, sizing).psnr(against: Bitmap.decoding(baseline, sizing)) > 36)

        // Were an AC scan decoded, noise in it would show or fail.
        var spoilt = progressive
        for scan in try ScanIndex(progressive, check: {}).scans where scan.band.lowerBound > 0 {
            for index in scan.bytes.dropFirst(10) { spoilt[index] = 0x55 }
        }
        #expect(try Bitmap.decoding(spoilt, sizing).rgba == Bitmap.decoding(progressive, sizing).rgba)
    }

    @Test func aProgressiveThumbnailIsAdmittedAsFarCheaperThanTheWholePicture() throws {
        let reader = try PictureDecoder().open(Self.files[true]!)
        let whole = Window(Self.scene.size)
        #expect(
            reader.workingMemory(for: whole, to: DecodeTarget(size: PixelSize(100, by: 75), quality: .quick)) == .zero)
        let quarter = reader.workingMemory(for: whole, to: DecodeTarget(size: PixelSize(200, by: 150), quality: .quick))
        #expect(quarter.bytes > 0)
        #expect(quarter.bytes * 4 < reader.workingMemory(for: whole, to: DecodeTarget(size: Self.scene.size)).bytes)
    }

    @Test func rowsBelowACropAreNeverRead() throws {
        let source = MeteredSource(Self.files[false]!)
        _ = try PictureDecoder().rendition(of: source, Sizing(region: PixelRect(x: 0, y: 0, width: 960, height: 60)))
        #expect(source.bytesRead < source.count / 2)
    }

    @Test(arguments: [false, true], [60, 200, 960]) func aDecodeStopsWhenCancelled(progressive: Bool, width: Int) throws
    {
        let sizing = Sizing(size: PixelSize(width, by: 720), quality: .quick)
        var total = 0
        _ = try PictureDecoder().rendition(of: Self.files[progressive]!, sizing) { total += 1 }
        try #require(total >= 6)
        for limit in 1...total where limit < 6 || limit % 5 == 0 {
            var checks = 0
            #expect(throws: ImageError.cancelled) {
                try PictureDecoder().rendition(of: Self.files[progressive]!, sizing) {
                    checks += 1
                    if checks == limit { throw ImageError.cancelled }
                }
            }
            #expect(checks == limit)
        }
    }

    @Test(arguments: [false, true], [60, 200, 960]) func aFileCutShortIsDamaged(progressive: Bool, width: Int) {
        let file = Self.files[progressive]!
        for length in [3, 100, 700, file.count / 2, file.count * 9 / 10] {
            let failure = decodingFailure(
                Array(file.prefix(length)), Sizing(size: PixelSize(width, by: 720), quality: .quick))
            #expect(failure?.kind == .damaged)
            #expect(failure?.description.hasPrefix("the JPEG is damaged") == true)
        }
    }

    @Test(arguments: [false, true], [12, 96]) func whatLiesAtTheEndMarker(progressive: Bool, width: Int)
        throws
    {
        let (file, sizing) = (
            PhotoFixture.jpeg(progressive: progressive), Sizing(size: PixelSize(width, by: 64), quality: .quick)
        )
        let expected = try Bitmap.decoding(file, sizing).rgba
        #expect(try Bitmap.decoding(file.dropLast(2), sizing).psnr(against: Bitmap.decoding(file, sizing)) > 40)
        #expect(decodingFailure(file.dropLast(6), sizing)?.kind == .damaged)
        // Phones append a gain map or a video.
        #expect(try Bitmap.decoding(file + Self.files[true]!.prefix(5000), sizing).rgba == expected)
    }

    @Test func aFileOfEndlessScansIsRefused() throws {
        let file = PhotoFixture.jpeg(progressive: true)
        let scan = try #require(ScanIndex(file, check: {}).scans.last)
        let endless = file.dropLast(2) + repeatElement(file[scan.bytes], count: 300).joined() + file.suffix(2)
        #expect(decodingFailure(Array(endless))?.description.contains("scans") == true)
    }

    @Test func theEXIFThumbnailIsNeverThePicture() throws {
        let grey = Bitmap(size: PixelSize(160, by: 120)) { _, _ in [128, 128, 128, 255] }
        let file = PhotoFixture.jpeg(size: PixelSize(640, by: 480), exif: ExifFixture(thumbnail: grey.jpeg()))
        #expect(try Bitmap.decoding(file, Sizing(size: PixelSize(40, by: 30))).showsQuarters)
    }
}

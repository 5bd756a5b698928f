import ImageLoader
import TestSupport
import Testing

@testable import BritMapTerminal

struct DraftTests {
    private let settings = GraphicsSettings(method: .sixel, cell: GraphicsSettings.usualCell)

    @Test(arguments: [2, 3, 6]) func aDraftIsTheSamePictureInFarFewerBytes(grain: Int) throws {
        let photo = PhotoFixture.scene(PixelSize(width: 217, height: 163))
        let draft = try EncodedPicture.draft(of: photo, size: photo.size, grain: grain, settings: settings)
        let decoded = try DecodedSixel(draft.strips[0].bytes)
        #expect(draft.size == photo.size && draft.covers(EncodedPicture(photo, settings: settings)))
        #expect(draft.byteCount * grain < EncodedPicture(photo, settings: settings).byteCount * 5 / 4)
        #expect(Bitmap(size: photo.size) { decoded[$0, $1] }.psnr(against: photo) > 18)
    }

    @Test(arguments: [GraphicsMethod.sixel, .kitty, .blocks]) func aLikenessFillsItsPaneWithNoHoles(
        method: GraphicsMethod
    ) throws {
        let round = try ImageProcessor.circle.process(PhotoFixture.scene(PixelSize(width: 54, height: 54)))
        let draft = try EncodedPicture.draft(
            of: round, size: PixelSize(width: 400, height: 260), grain: 6,
            settings: GraphicsSettings(method: method, cell: settings.cell))
        #expect(draft.cells == CellSize(columns: 40, rows: 13) && !draft.hasHoles)
    }

    @Test(arguments: [CellSize(columns: 41, rows: 13), CellSize(columns: 97, rows: 35), CellSize(columns: 4, rows: 4)])
    func aMosaicColoursEveryCellOfItsPaneAsThePictureIs(cells: CellSize) throws {
        let size = cells.pixels(cell: settings.cell)
        let mosaic = try EncodedPicture.mosaic(of: PhotoFixture.quarters(size), size: size, settings: settings)
        let rows = try mosaic.strips.map { try colours(of: $0) }
        #expect(mosaic.strips.map(\.offset.row) == Array(0..<cells.rows))
        #expect(rows.allSatisfy { $0.count == cells.columns })
        let corners = [rows.first?.first, rows.first?.last, rows.last?.first, rows.last?.last].compactMap(\.self)
        for (corner, colour) in zip(corners, PhotoFixture.quarterColours) {
            #expect((0..<3).allSatisfy { abs(corner[$0] - Int(colour[$0])) < 40 })
        }
    }

    @Test func aMosaicKeepsToTheUsersLimitOnColours() throws {
        var settings = settings
        settings.mostColours = 8
        let photo = PhotoFixture.scene(PixelSize(width: 400, height: 260))
        let mosaic = try EncodedPicture.mosaic(of: photo, size: photo.size, settings: settings)
        #expect((2...8).contains(Set(try mosaic.strips.flatMap(colours)).count))
    }

    /// The colour of each cell in a row of a mosaic.
    private func colours(of strip: EncodedPicture.Strip) throws -> [[Int]] {
        try strip.bytes.legible.matches(of: /48;2;([\d;]+)m( +)/).flatMap { match in
            let colour = try match.1.split(separator: ";").map { try #require(Int($0)) }
            return Array(repeating: colour, count: match.2.count)
        }
    }
}

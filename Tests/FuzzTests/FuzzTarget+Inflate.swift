import TestSupport

@testable import ImageLoader

extension FuzzTarget {
    /// Our inflater, beside zlib's. The input is wrapped in a PNG afterwards, so that its checksums are right.
    static let inflate = FuzzTarget(description: "inflate") {
        let rows = PNGFixture.filtered(PhotoFixture.scene(inflatedSize).rgba, width: inflatedSize.width, channels: 4)
        return [
            PNGFixture.deflated(rows), PNGFixture.deflated(rows, level: 0), PNGFixture.deflated(rows, strategy: 4),
        ]
    } check: { bytes in
        let length = (1 + inflatedSize.width * 4) * inflatedSize.height
        let rows = PNGFixture.inflated(bytes, limit: length)
        // Ours reads a few bytes ahead, where a whole stream has its checksum.
        let ours = pixels(inflating: bytes + [UInt8](repeating: 0, count: 8))
        // zlib also refuses some tables of codes that do no harm, so only what it accepts is compared.
        guard rows.count == length else { return }
        try require(ours == pixels(inflating: PNGFixture.deflated(rows, level: 0)), "the rows are zlib's")
    }

    private static let inflatedSize = PixelSize(width: 24, height: 16)

    private static func pixels(inflating stream: [UInt8]) -> [UInt8]? {
        let decoder = PictureDecoder()
        let file = PNGFixture.file(size: inflatedSize, channels: 4, stream: stream)
        return try? decoder.render(decoder.open(file), recipe: Recipe()).bitmap.rgba
    }
}

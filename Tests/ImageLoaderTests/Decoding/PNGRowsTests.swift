import TestSupport
import Testing

@testable import ImageLoader

/// Our own inflater and filters, on what zlib compresses.
@Suite struct PNGRowsTests {
    /// Large enough that the inflater's output moves back in its buffer.
    private static let size = PixelSize(263, by: 240)

    /// Noise gives literals, the scene long codes, and stripes matches at every short distance.
    private static let picture: Bitmap = {
        let scene = PhotoFixture.scene(size)
        var random = SeededGenerator(seed: 5)
        return Bitmap(size: size) { x, y in
            if y < 60 { return [UInt8(x % (y / 5 + 1) * 20), 7, 7, 255] }
            return x < 200 ? scene[x, y] : SIMD4.random(in: 0...255, using: &random) | [0, 0, 0, 255]
        }
    }()

    private static let rows = [
        3: PNGFixture.filtered(
            picture.rgba.enumerated().filter { $0.offset % 4 != 3 }.map(\.element), width: size.width, channels: 3),
        4: PNGFixture.filtered(picture.rgba, width: size.width, channels: 4),
    ]

    private func file(stream: [UInt8], channels: Int = 3, chunkLength: Int = 8192) -> [UInt8] {
        PNGFixture.file(size: Self.size, channels: channels, stream: stream, chunkLength: chunkLength)
    }

    /// Stored blocks, three efforts, codes without matches, runs alone, and fixed codes.
    @Test(arguments: [3, 4], [(0, 0), (1, 0), (6, 1), (9, 0), (6, 2), (6, 3), (6, 4)] as [(Int32, Int32)])
    func everyFilterAndKindOfBlockGivesTheExactPixels(channels: Int, method: (level: Int32, strategy: Int32)) throws {
        let stream = PNGFixture.deflated(Self.rows[channels]!, level: method.level, strategy: method.strategy)
        #expect(try Bitmap.decoding(file(stream: stream, channels: channels)).psnr(against: Self.picture) == .infinity)
    }

    @Test(arguments: [5, 33_000, .max]) func chunksMayBeOfAnyLength(length: Int) throws {
        let file = file(stream: PNGFixture.deflated(Self.rows[3]!), chunkLength: length)
        #expect(try Bitmap.decoding(file).psnr(against: Self.picture) == .infinity)
    }

    @Test func aFileThatLacksOnlyItsEndMarkerIsWhole() throws {
        let file = file(stream: PNGFixture.deflated(Self.rows[3]!))
        #expect(try Bitmap.decoding(file.dropLast(12)).psnr(against: Self.picture) == .infinity)
        #expect(decodingFailure(file.dropLast(13))?.description == "the PNG is damaged: the file ends early")
    }

    @Test(arguments: [100, 150_000, 189_000]) func aChangedByteFailsItsChecksum(offset: Int) {
        var file = file(stream: PNGFixture.deflated(Self.rows[3]!, level: 0))
        file[offset] ^= 1
        #expect(decodingFailure(file)?.description.contains("checksum") == true)
    }

    @Test func streamsThatAreWrongInsideGoodChunksAreDamage() {
        let rows = Self.rows[3]!
        let whole = PNGFixture.deflated(rows)
        let streams: [String: [UInt8]] = [
            "too few pixels": PNGFixture.deflated(rows.dropLast()),
            "ends early": whole.dropLast(20),
            "unknown filter": PNGFixture.deflated([5] + rows.dropFirst()),
            "not compressed as": [0x79] + whole.dropFirst(),
            "unknown kind of block": [0x78, 0x9C, 0b111],
            "length is wrong": [0x78, 0x9C, 0b001, 1, 0, 1, 0],
            // A block of fixed codes that starts with a match.
            "too far back": [0x78, 0x9C, 0b011, 0b10, 0, 0],
        ]
        for (reason, stream) in streams {
            let failure = decodingFailure(file(stream: stream))
            #expect(failure?.kind == .damaged && failure?.description.contains(reason) == true, "\(reason)")
        }
    }
}

import ImageLoader
import TestSupport

extension FuzzTarget {
    /// Our Huffman decoder, beside libjpeg's.
    static let means = FuzzTarget(description: "means") {
        let scene = PhotoFixture.scene(PixelSize(width: 40, height: 24))
        let kinds = ["-grayscale", "-grayscale -optimize -restart 2B", "-sample 4x2 -restart 1B", "-sample 1x1"]
        // Only a scan of some kilobytes is read in lanes.
        let long = PhotoFixture.scene(PixelSize(width: 240, height: 24))
        let seeds =
            try [scene.jpeg(), scene.jpeg(progressive: true), long.jpeg(quality: 100)]
            + (Libjpeg.hasEncoder ? [Libjpeg.encode(long, "-grayscale -quality 98")] : [])
            + kinds.filter { _ in Libjpeg.hasEncoder }.map { try Libjpeg.encode(scene, $0) }
        // The check lets a file be refused, so a reader that refused everything would pass it.
        for (number, seed) in seeds.enumerated() {
            try require(Libjpeg.eighth(of: seed, byMeans: true)?.count == 3, "seed \(number) decodes")
        }
        return seeds
    } check: { bytes in
        guard let ours = Libjpeg.eighth(of: bytes, byMeans: true)?.joined() else { return }
        try require(ours.enumerated().allSatisfy { $0.offset % 4 != 3 || $0.element == 255 }, "every pixel is painted")
        // Only for a grey baseline file does libjpeg use the same coefficients and no others.
        let isComparable = !bytes.contains([0xFF, 0xC2]) && !bytes.contains([0x00, 0x11, 0x08])
        guard isComparable, let theirs = Libjpeg.eighth(of: bytes, byMeans: false)?.joined() else { return }
        // Far beyond black or white, libjpeg wraps round.
        try require(zip(ours, theirs).allSatisfy { $0 == $1 || $0 == 0 || $0 == 255 }, "the means are libjpeg's")
    }
}

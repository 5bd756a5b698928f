import ImageLoader
import TerminalKernels

/// Makes the terminal poorer than it is, by limiting what is really sent to it.
package struct TerminalLimits: Codable, Equatable, Sendable {
    package var link: LinkRate?
    /// The most colours in one picture.
    package var colours: Int?

    package static let colourRange: ClosedRange<Int> = 2...256

    package init(link: LinkRate? = nil, colours: Int? = nil) {
        self.link = link
        self.colours = colours
    }
}

extension GraphicsSettings {
    mutating func limit(toColours count: Int) {
        colourRegisters = min(colourRegisters, count)
        mostColours = count
    }

    /// For kitty and coloured cells, which have no palette of their own to hold a picture to the limit.
    func withinColourLimit(_ bitmap: Bitmap) -> Bitmap {
        guard let mostColours else { return bitmap }
        let image = SixelEncoder(settings: self).indexed(bitmap, colours: min(mostColours, 255))
        return Bitmap(size: bitmap.size) { pixels in
            for (pixel, index) in image.indices.enumerated() where index != image.hole {
                let colour = image.palette[Int(index)]
                let opaque = SIMD4(colour.red, colour.green, colour.blue, 255)
                pixels.storeBytes(of: opaque, toByteOffset: pixel * 4, as: SIMD4<UInt8>.self)
            }
        }
    }
}

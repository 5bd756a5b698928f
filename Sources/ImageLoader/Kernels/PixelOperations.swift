/// In-place changes to runs of four-byte RGBA pixels.
package enum PixelOperations {
    /// `value * fraction / 255`, rounded.
    @inline(__always) private static func scale(_ value: UInt8, by fraction: UInt8) -> UInt8 {
        let product = UInt16(value) * UInt16(fraction) + 128
        return UInt8(truncatingIfNeeded: (product + product >> 8) >> 8)
    }

    @inline(__always) private static func forEach(
        _ pixels: UnsafeMutableRawPointer, count: Int, _ body: (UnsafeMutablePointer<UInt8>) -> Void
    ) {
        let bytes = pixels.assumingMemoryBound(to: UInt8.self)
        for index in 0..<count { body(bytes + index * 4) }
    }

    package static func premultiply(_ pixels: UnsafeMutableRawPointer, count: Int) {
        forEach(pixels, count: count) { pixel in
            guard pixel[3] != 255 else { return }
            for channel in 0..<3 { pixel[channel] = scale(pixel[channel], by: pixel[3]) }
        }
    }

    package static func unpremultiply(_ pixels: UnsafeMutableRawPointer, count: Int) {
        forEach(pixels, count: count) { pixel in
            let alpha = UInt32(pixel[3])
            guard alpha != 255 && alpha != 0 else { return }
            for channel in 0..<3 {
                pixel[channel] = UInt8(min((UInt32(pixel[channel]) * 255 + alpha / 2) / alpha, 255))
            }
        }
    }

    static func clampToAlpha(_ pixels: UnsafeMutableRawPointer, count: Int) {
        forEach(pixels, count: count) { pixel in
            for channel in 0..<3 { pixel[channel] = min(pixel[channel], pixel[3]) }
        }
    }

    package static func makeOpaque(_ pixels: UnsafeMutableRawPointer, count: Int) {
        forEach(pixels, count: count) { $0[3] = 255 }
    }

    package static func areOpaque(_ pixels: UnsafeMutableRawPointer, count: Int) -> Bool {
        var common: UInt8 = 255
        forEach(pixels, count: count) { common &= $0[3] }
        return common == 255
    }

    /// Packs the colours at the start of the run, three bytes a pixel.
    package static func dropAlpha(_ pixels: UnsafeMutableRawPointer, count: Int) {
        let bytes = pixels.assumingMemoryBound(to: UInt8.self)
        for index in 0..<count {
            for channel in 0..<3 { bytes[index * 3 + channel] = bytes[index * 4 + channel] }
        }
    }

    /// Lays premultiplied pixels on an opaque colour.
    package static func flatten(_ pixels: UnsafeMutableRawPointer, count: Int, on colour: SIMD3<UInt8>) {
        forEach(pixels, count: count) { pixel in
            guard pixel[3] != 255 else { return }
            for channel in 0..<3 {
                pixel[channel] = min(pixel[channel], pixel[3]) + scale(colour[channel], by: 255 - pixel[3])
            }
            pixel[3] = 255
        }
    }

    /// Converts inverted CMYK that has no profile to opaque RGB.
    package static func convertInks(_ pixels: UnsafeMutableRawPointer, count: Int) {
        forEach(pixels, count: count) { pixel in
            for channel in 0..<3 { pixel[channel] = scale(pixel[channel], by: pixel[3]) }
            pixel[3] = 255
        }
    }

    /// Moves premultiplied pixels `amount` 255ths of the way to a colour, keeping their alpha.
    package static func tint(_ pixels: UnsafeMutableRawPointer, count: Int, colour: SIMD3<UInt8>, amount: UInt8) {
        forEach(pixels, count: count) { pixel in
            for channel in 0..<3 {
                let kept = Int(pixel[channel]) * Int(255 - amount)
                let added = Int(scale(colour[channel], by: pixel[3])) * Int(amount)
                pixel[channel] = UInt8((kept + added + 127) / 255)
            }
        }
    }

    /// Clears the corners of a premultiplied picture, with a smooth edge. `radius` is at most half the shorter side.
    package static func roundCorners(_ pixels: UnsafeMutableRawPointer, width: Int, height: Int, radius: Double) {
        guard radius > 0 else { return }
        func overhang(_ index: Int, of count: Int) -> Double {
            max(radius - Double(min(index, count - 1 - index)) - 0.5, 0)
        }
        let bytes = pixels.assumingMemoryBound(to: UInt8.self)
        for row in 0..<height where overhang(row, of: height) > 0 {
            let down = overhang(row, of: height)
            for column in 0..<width {
                let across = overhang(column, of: width)
                let cover = radius + 0.5 - (across * across + down * down).squareRoot()
                guard cover < 1 else { continue }
                let pixel = bytes + (row * width + column) * 4
                for channel in 0..<4 { pixel[channel] = scale(pixel[channel], by: UInt8(max(cover, 0) * 255 + 0.5)) }
            }
        }
    }

    /// Makes RGBA of little-endian pixels whose channels lie under four `masks`. With no mask for alpha they are opaque.
    package static func unpack(
        _ bytes: UnsafePointer<UInt8>, bytesEach: Int, masks: [Int], into pixels: UnsafeMutableRawPointer, count: Int
    ) {
        let output = pixels.assumingMemoryBound(to: UInt8.self)
        for (channel, mask) in masks.enumerated() {
            let shift = mask.trailingZeroBitCount
            let most = mask >> shift
            if most == 0 {
                for index in 0..<count { output[index * 4 + channel] = channel == 3 ? 255 : 0 }
            } else if most == 255, shift % 8 == 0, shift / 8 < bytesEach {
                for index in 0..<count { output[index * 4 + channel] = bytes[index * bytesEach + shift / 8] }
            } else {
                for index in 0..<count {
                    var pixel = 0
                    for byte in 0..<bytesEach { pixel |= Int(bytes[index * bytesEach + byte]) << (byte * 8) }
                    output[index * 4 + channel] = UInt8((((pixel & mask) >> shift) * 255 + most / 2) / most)
                }
            }
        }
    }
}

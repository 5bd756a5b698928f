import TestSupport
import Testing

@testable import PixelKernels

@Suite struct LanesTests {
    @Test func thePortableStepsMatchThisProcessors() {
        var random = SeededGenerator(seed: 1)
        for _ in 0..<500 {
            let bytes = (0..<2).map { _ in SIMD16<UInt8>.random(in: 0...255, using: &random) }
            #expect(interleave(bytes[0], bytes[1]) == PortableLanes.interleave(bytes[0], bytes[1]))

            let pairs = widen(bytes[0]).low
            let weights = Int32.random(in: .min ... .max, using: &random)
            #expect(weigh(pairs, by: weights) == PortableLanes.weigh(pairs, by: weights))

            // Beyond both black and white, as a filter's overshoot is.
            let sums = (0..<4).map { _ in SIMD4<Int32>.random(in: -2_000_000...6_000_000, using: &random) }
            #expect(
                narrow(sums[0], sums[1], sums[2], sums[3]) == PortableLanes.narrow(sums[0], sums[1], sums[2], sums[3]))
        }
    }
}

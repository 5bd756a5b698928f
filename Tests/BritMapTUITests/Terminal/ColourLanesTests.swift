import TestSupport
import Testing

@testable import TerminalKernels

@Suite struct ColourLanesTests {
    @Test func thePortableStepsMatchThisProcessors() {
        typealias Portable = PortableColourLanes
        var random = SeededGenerator(seed: 1)
        for _ in 0..<500 {
            let values = SIMD8<Int16>.random(in: -300...600, using: &random)
            let limit = SIMD8<Int16>.random(in: 0...300, using: &random)
            #expect(narrow(values) == Portable.narrow(values))
            #expect(clamp(values, within: limit) == Portable.clamp(values, within: limit))

            let bytes = (0..<4).map { _ in SIMD16<UInt8>.random(in: 0...255, using: &random) }
            #expect(gaps(bytes[0], bytes[1]) == Portable.gaps(bytes[0], bytes[1]))
            #expect(
                greatest(bytes[0], bytes[1], bytes[2], bytes[3])
                    == Portable.greatest(bytes[0], bytes[1], bytes[2], bytes[3]))

            let whole = (0..<2).map { _ in SIMD4<Int32>.random(in: .min ... .max, using: &random) }
            let (first, second) = (floats(whole[0]), floats(whole[1]))
            #expect(first == Portable.floats(whole[0]))
            #expect(least(first, second) == Portable.least(first, second))
        }
    }
}

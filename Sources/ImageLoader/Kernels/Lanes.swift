// The few vector steps that resampling needs. Every x86-64 processor has SSE2, but the compiler does not find its
// multiply-add or its saturating packs unaided. Elsewhere, portable vectors become NEON.

#if arch(x86_64)
    import _Builtin_intrinsics.intel.sse2
#endif

/// Weights are fixed-point numbers with this many bits after the point.
@inline(__always) var weightBits: Int32 { 14 }

/// One half, so that the final shift rounds to nearest.
@inline(__always) var roundingBias: SIMD4<Int32> { SIMD4<Int32>(repeating: 1 << (weightBits - 1)) }

/// Multiplies neighbouring values by the two 16-bit weights packed in `weights`, and adds each pair.
@inline(__always) func weigh(_ pairs: SIMD8<Int16>, by weights: Int32) -> SIMD4<Int32> {
    #if arch(x86_64)
        let spread = SIMD4<Int32>(repeating: weights)
        let sums = _mm_madd_epi16(unsafeBitCast(pairs, to: __m128i.self), unsafeBitCast(spread, to: __m128i.self))
        return unsafeBitCast(sums, to: SIMD4<Int32>.self)
    #else
        return PortableLanes.weigh(pairs, by: weights)
    #endif
}

/// Alternates the bytes of `first` and `second`.
@inlinable @inline(__always) package func interleave(
    _ first: SIMD16<UInt8>, _ second: SIMD16<UInt8>
) -> (low: SIMD16<UInt8>, high: SIMD16<UInt8>) {
    #if arch(x86_64)
        let left = unsafeBitCast(first, to: __m128i.self)
        let right = unsafeBitCast(second, to: __m128i.self)
        return (
            unsafeBitCast(_mm_unpacklo_epi8(left, right), to: SIMD16<UInt8>.self),
            unsafeBitCast(_mm_unpackhi_epi8(left, right), to: SIMD16<UInt8>.self)
        )
    #else
        return PortableLanes.interleave(first, second)
    #endif
}

/// Widens bytes to 16 bits.
@inlinable @inline(__always) package func widen(_ bytes: SIMD16<UInt8>) -> (low: SIMD8<Int16>, high: SIMD8<Int16>) {
    let halves = interleave(bytes, .zero)
    return (unsafeBitCast(halves.low, to: SIMD8<Int16>.self), unsafeBitCast(halves.high, to: SIMD8<Int16>.self))
}

/// Turns four pixels of weighted sums back into bytes, clamping the filter's overshoot.
@inline(__always) func narrow(
    _ first: SIMD4<Int32>, _ second: SIMD4<Int32>, _ third: SIMD4<Int32>, _ fourth: SIMD4<Int32>
) -> SIMD16<UInt8> {
    #if arch(x86_64)
        @inline(__always) func whole(_ sums: SIMD4<Int32>) -> __m128i {
            _mm_srai_epi32(unsafeBitCast(sums, to: __m128i.self), weightBits)
        }
        let bytes = _mm_packus_epi16(
            _mm_packs_epi32(whole(first), whole(second)), _mm_packs_epi32(whole(third), whole(fourth)))
        return unsafeBitCast(bytes, to: SIMD16<UInt8>.self)
    #else
        return PortableLanes.narrow(first, second, third, fourth)
    #endif
}

/// The same steps for other processors. They are compiled on x86-64 too, so that its tests can compare the two.
package enum PortableLanes {
    @inline(__always) static func weigh(_ pairs: SIMD8<Int16>, by weights: Int32) -> SIMD4<Int32> {
        let spread = SIMD4<Int32>(repeating: weights)
        return SIMD4<Int32>(truncatingIfNeeded: pairs.evenHalf) &* ((spread &<< 16) &>> 16)
            &+ SIMD4<Int32>(truncatingIfNeeded: pairs.oddHalf) &* (spread &>> 16)
    }

    @inlinable @inline(__always) package static func interleave(
        _ first: SIMD16<UInt8>, _ second: SIMD16<UInt8>
    ) -> (low: SIMD16<UInt8>, high: SIMD16<UInt8>) {
        var both: SIMD32<UInt8> = .zero
        both.evenHalf = first
        both.oddHalf = second
        return (both.lowHalf, both.highHalf)
    }

    @inline(__always) static func narrow(
        _ first: SIMD4<Int32>, _ second: SIMD4<Int32>, _ third: SIMD4<Int32>, _ fourth: SIMD4<Int32>
    ) -> SIMD16<UInt8> {
        let sums = SIMD16<Int32>(
            lowHalf: SIMD8<Int32>(lowHalf: first, highHalf: second),
            highHalf: SIMD8<Int32>(lowHalf: third, highHalf: fourth))
        return SIMD16<UInt8>(
            truncatingIfNeeded: (sums &>> weightBits).clamped(
                lowerBound: .zero, upperBound: SIMD16<Int32>(repeating: 255)))
    }
}

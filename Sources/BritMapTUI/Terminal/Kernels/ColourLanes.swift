// The vector steps that choosing and mapping colours need. As in Lanes.swift, x86-64 has to be told its instructions.

import PixelKernels

#if arch(x86_64)
    import _Builtin_intrinsics.intel.sse2

    @inline(__always) private func raw<Vector: SIMD>(_ vector: Vector) -> __m128i {
        unsafeBitCast(vector, to: __m128i.self)
    }
#endif

/// A pixel's four bytes in the low half, and zeros in the high.
@inline(__always) func widen(_ pixel: UInt32) -> SIMD8<Int16> {
    widen(unsafeBitCast(SIMD4<UInt32>(pixel, 0, 0, 0), to: SIMD16<UInt8>.self)).low
}

/// The low half as a pixel, each value held between 0 and 255.
@inline(__always) func narrow(_ values: SIMD8<Int16>) -> UInt32 {
    #if arch(x86_64)
        UInt32(bitPattern: _mm_cvtsi128_si32(_mm_packus_epi16(raw(values), raw(values))))
    #else
        PortableColourLanes.narrow(values)
    #endif
}

/// A pixel's four bytes.
@inline(__always) func channels(of pixel: UInt32) -> SIMD4<UInt32> {
    unsafeBitCast(widen(unsafeBitCast(widen(pixel), to: SIMD16<UInt8>.self)).low, to: SIMD4<UInt32>.self)
}

/// Each value held between `-limit` and `limit`.
@inline(__always) func clamp(_ values: SIMD8<Int16>, within limit: SIMD8<Int16>) -> SIMD8<Int16> {
    #if arch(x86_64)
        unsafeBitCast(_mm_max_epi16(_mm_min_epi16(raw(values), raw(limit)), raw(0 &- limit)), to: SIMD8<Int16>.self)
    #else
        PortableColourLanes.clamp(values, within: limit)
    #endif
}

/// The lesser of each pair.
@inline(__always) func least(_ first: SIMD4<Float>, _ second: SIMD4<Float>) -> SIMD4<Float> {
    #if arch(x86_64)
        _mm_min_ps(first, second)
    #else
        PortableColourLanes.least(first, second)
    #endif
}

/// How far apart each pair of bytes is.
@inline(__always) func gaps(_ first: SIMD16<UInt8>, _ second: SIMD16<UInt8>) -> SIMD16<UInt8> {
    #if arch(x86_64)
        unsafeBitCast(
            _mm_subs_epu8(raw(first), raw(second)) | _mm_subs_epu8(raw(second), raw(first)), to: SIMD16<UInt8>.self)
    #else
        PortableColourLanes.gaps(first, second)
    #endif
}

/// The greatest of all the bytes.
@inline(__always) func greatest(
    _ first: SIMD16<UInt8>, _ second: SIMD16<UInt8>, _ third: SIMD16<UInt8>, _ fourth: SIMD16<UInt8>
) -> UInt8 {
    #if arch(x86_64)
        var most = _mm_max_epu8(_mm_max_epu8(raw(first), raw(second)), _mm_max_epu8(raw(third), raw(fourth)))
        most = _mm_max_epu8(most, _mm_unpackhi_epi64(most, most))
        most = _mm_max_epu8(most, _mm_srli_epi64(most, 32))
        most = _mm_max_epu8(most, _mm_srli_epi64(most, 16))
        return UInt8(truncatingIfNeeded: _mm_cvtsi128_si32(_mm_max_epu8(most, _mm_srli_epi64(most, 8))))
    #else
        return PortableColourLanes.greatest(first, second, third, fourth)
    #endif
}

/// Each whole number as a floating-point one.
@inline(__always) func floats(_ values: SIMD4<Int32>) -> SIMD4<Float> {
    #if arch(x86_64)
        _mm_cvtepi32_ps(raw(values))
    #else
        PortableColourLanes.floats(values)
    #endif
}

/// The same steps for other processors. They are compiled on x86-64 too, so that its tests can compare the two.
enum PortableColourLanes {
    @inline(__always) static func narrow(_ values: SIMD8<Int16>) -> UInt32 {
        unsafeBitCast(
            SIMD4<UInt8>(truncatingIfNeeded: values.lowHalf.clamped(lowerBound: .zero, upperBound: .zero &+ 255)),
            to: UInt32.self)
    }

    @inline(__always) static func clamp(_ values: SIMD8<Int16>, within limit: SIMD8<Int16>) -> SIMD8<Int16> {
        values.clamped(lowerBound: 0 &- limit, upperBound: limit)
    }

    @inline(__always) static func least(_ first: SIMD4<Float>, _ second: SIMD4<Float>) -> SIMD4<Float> {
        first.replacing(with: second, where: second .< first)
    }

    @inline(__always) static func gaps(_ first: SIMD16<UInt8>, _ second: SIMD16<UInt8>) -> SIMD16<UInt8> {
        pointwiseMax(first, second) &- pointwiseMin(first, second)
    }

    @inline(__always) static func greatest(
        _ first: SIMD16<UInt8>, _ second: SIMD16<UInt8>, _ third: SIMD16<UInt8>, _ fourth: SIMD16<UInt8>
    ) -> UInt8 {
        pointwiseMax(pointwiseMax(first, second), pointwiseMax(third, fourth)).max()
    }

    @inline(__always) static func floats(_ values: SIMD4<Int32>) -> SIMD4<Float> {
        SIMD4<Float>(values)
    }
}

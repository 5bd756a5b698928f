#pragma once
// A baseline JPEG at a quarter of its size, from only the coefficients that such a picture can show. blocks.h steps
// over the others, where libjpeg would decode each one.
//
// Few coefficients are left, so there is no transform: each adds its own wave to the pixels that it covers.
#include "entropy.h"

/// The 2×2 pixels that one block of brightness shrinks to, in reading order.
typedef float cjpeg_square __attribute__((vector_size(16), aligned(4)));

enum { cjpeg_most_squares = 4, cjpeg_most_waves = 25, cjpeg_whole_code_bits = 10 };

/// What each coefficient of one component adds to each of the squares that its block covers.
typedef struct {
    int squares;
    /// How many coefficients, in zigzag order, come before the first of those that never show.
    unsigned count;
    cjpeg_square waves[cjpeg_most_waves + 1][cjpeg_most_squares];
    /// By the next bits, if they hold a whole code and its number: that number, and the bits and coefficients passed.
    struct {
        int16_t value;
        uint8_t bits, coefficients;
    } whole_codes[1 << cjpeg_whole_code_bits];
} cjpeg_waves;

/// Whether the file is one that `cjpeg_means_suit` accepts, and has a usual layout of blocks too.
bool cjpeg_quarters_suit(const struct jpeg_decompress_struct *info);
/// For a component whose blocks each cover `across` × `down` squares.
void cjpeg_waves_build(cjpeg_waves *waves, const JQUANT_TBL *table, const cjpeg_codes *ac, int across, int down);

/// Reads the first AC coefficients of a block whose DC one is `mean`, and gives the squares that it covers.
static inline __attribute__((always_inline)) void cjpeg_read_squares(cjpeg_bits *bits, const cjpeg_codes *codes,
                                                                     const cjpeg_waves *waves, int mean,
                                                                     const int count, cjpeg_square *squares) {
    cjpeg_square sums[cjpeg_most_squares];
    for (int square = 0; square < count; square++) sums[square] = waves->waves[0][square] * (float)mean;
    unsigned done = 1;
    // A lone square shows four AC coefficients. Reading that many codes, wanted or not, saves a branch that cannot be
    // predicted.
    for (int read = 0; count == 1 ? read < 4 : done < waves->count; read++) {
        if (count > 1 || read == 0) cjpeg_refill(bits);
        size_t ahead = bits->waiting >> (64 - cjpeg_whole_code_bits);
        float value = waves->whole_codes[ahead].value;
        if (__builtin_expect(waves->whole_codes[ahead].bits != 0, 1)) {
            cjpeg_drop(bits, waves->whole_codes[ahead].bits);
            done += waves->whole_codes[ahead].coefficients;
        } else {
            cjpeg_refill(bits);
            unsigned symbol = cjpeg_symbol(bits, codes);
            value = (float)cjpeg_signed_bits(bits, symbol & 15);
            done += cjpeg_coefficients(symbol);
            cjpeg_refill(bits);
        }
        // The wave after the last is flat.
        const cjpeg_square *wave = waves->waves[done <= waves->count ? done - 1 : waves->count];
        for (int square = 0; square < count; square++) sums[square] += wave[square] * value;
    }
    for (int square = 0; square < count; square++) squares[square] = sums[square];
}

/// Writes one square as RGBA, two pixels in each of two rows.
static inline void cjpeg_paint_square(cjpeg_square luma, cjpeg_square blue, cjpeg_square red, uint8_t *upper,
                                      uint8_t *lower) {
    typedef int32_t whole __attribute__((vector_size(16)));
    luma += 128.5f;
    const cjpeg_square channels[] = {luma + 1.402f * red, luma - 0.344136f * blue - 0.714136f * red, luma + 1.772f * blue};
    whole pixels = (whole){0} - (1 << 24);
    for (int channel = 0; channel < 3; channel++) {
        // Held in range as floating-point numbers, since a damaged file's may be too great for an integer.
        cjpeg_square level = (cjpeg_square)((whole)channels[channel] & (channels[channel] > 0));
        whole is_over = level > 255;
        whole value = __builtin_convertvector((cjpeg_square)((whole)level & ~is_over), whole) | (is_over & 255);
        pixels |= value << 8 * channel;
    }
    memcpy(upper, &pixels, 8);
    memcpy(lower, (const char *)&pixels + 8, 8);
}

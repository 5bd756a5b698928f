#pragma once
// Just enough of JPEG's Huffman coding to read coefficients.
#include <endian.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

enum {
    cjpeg_lookahead = 12,
    cjpeg_most_blocks = 10,
    /// More than the longest unit of ten blocks, each of 64 codes of 31 bits, and the eight bytes read ahead.
    cjpeg_unit_bytes = 2560,
    cjpeg_scan_bytes = 32 * 1024,
};

typedef struct {
    /// By the next bits: the code's length × 256 + its symbol, or 0 for a longer code.
    uint16_t short_codes[1 << cjpeg_lookahead];
    /// By length: the first code that is too great, and what to add to a code to find its place in `symbols`.
    int32_t limits[17], offsets[17];
    const UINT8 *symbols;
} cjpeg_codes;

/// A scan's data without its stuffed bytes, so that reading bits needs no checks.
typedef struct {
    size_t length;
    /// The marker that ends the data, once it has been met.
    int marker;
    uint8_t bytes[cjpeg_scan_bytes + cjpeg_unit_bytes];
} cjpeg_scan;

/// A place in a scan. `count` bits from before `next` are waiting at the top of `waiting`.
typedef struct {
    const uint8_t *next;
    uint64_t waiting;
    unsigned count;
} cjpeg_bits;

#ifdef __x86_64__
/// Marks a second copy of a function that reads bits, for processors that shift and count them in one instruction,
/// and that have wide vectors.
#define CJPEG_WITH_EXTENSIONS __attribute__((target("popcnt,bmi,bmi2,avx2")))
#else
#define CJPEG_WITH_EXTENSIONS
#endif

/// Whether to call those copies.
bool cjpeg_has_extensions(void);

/// What a table of codes is for.
typedef enum { cjpeg_dc_symbols, cjpeg_ac_symbols } cjpeg_use;

void cjpeg_codes_build(j_decompress_ptr info, cjpeg_codes *codes, const JHUFF_TBL *table, cjpeg_use use);
int cjpeg_next_byte(j_decompress_ptr info);
/// Gives the place in a block, by rows, of each coefficient in the order that a file has them.
void cjpeg_zigzag(uint8_t order[DCTSIZE2]);
/// Moves the unread data to the start of `scan` and reads more after it, as far as a marker. Returns the new `next`.
const uint8_t *cjpeg_scan_fill(j_decompress_ptr info, cjpeg_scan *scan, const uint8_t *next);

/// Passes the restart marker that must come next, after `earlier` others. Reading then starts again at `scan->bytes`.
void cjpeg_scan_restart(j_decompress_ptr info, cjpeg_scan *scan, unsigned earlier);

/// Sees to it that a whole unit can be read.
static inline void cjpeg_scan_top_up(j_decompress_ptr info, cjpeg_scan *scan, cjpeg_bits *bits) {
    if (!scan->marker && scan->bytes + scan->length - bits->next < cjpeg_unit_bytes)
        bits->next = cjpeg_scan_fill(info, scan, bits->next);
}

/// Fails if the last unit ran past the end of the data.
static inline void cjpeg_scan_check(j_decompress_ptr info, const cjpeg_scan *scan, const cjpeg_bits *bits) {
    if ((bits->next - scan->bytes) * 8 - (long)bits->count > (long)scan->length * 8) ERREXIT(info, JWRN_HIT_MARKER);
}

/// Leaves at least 56 bits waiting.
static inline void cjpeg_refill(cjpeg_bits *bits) {
    uint64_t word;
    memcpy(&word, bits->next, sizeof word);
    bits->waiting |= be64toh(word) >> bits->count;
    bits->next += (63 - bits->count) >> 3;
    bits->count |= 56;
}

static inline void cjpeg_drop(cjpeg_bits *bits, unsigned count) {
    bits->waiting <<= count;
    bits->count -= count;
}

/// The place that is `position` bits into a scan's data. At least 49 bits are waiting.
static inline cjpeg_bits cjpeg_bits_at(const uint8_t *bytes, size_t position) {
    cjpeg_bits bits = {.next = bytes + position / 8};
    cjpeg_refill(&bits);
    cjpeg_drop(&bits, position % 8);
    return bits;
}

static inline unsigned cjpeg_symbol(cjpeg_bits *bits, const cjpeg_codes *codes) {
    unsigned found = codes->short_codes[bits->waiting >> (64 - cjpeg_lookahead)];
    for (int length = cjpeg_lookahead + 1; !found; length++) {
        int32_t code = (int32_t)(bits->waiting >> (64 - length));
        // As in libjpeg, a code that is not in the table counts as zero.
        if (length > 16) found = 17 << 8;
        else if (code < codes->limits[length]) found = length << 8 | codes->symbols[code + codes->offsets[length]];
    }
    cjpeg_drop(bits, found >> 8);
    return found & 0xFF;
}

/// How many coefficients an AC symbol covers. The end of a block covers all that could be left.
static inline unsigned cjpeg_coefficients(unsigned symbol) {
    return (symbol & 15) || symbol == 0xF0 ? (symbol >> 4) + 1 : 64;
}

/// The number that follows a symbol, in `size` bits that must be waiting.
static inline int cjpeg_signed_bits(cjpeg_bits *bits, unsigned size) {
    int value = (int)(bits->waiting >> 1 >> (63 - size)), is_positive = (int)(bits->waiting >> 63);
    cjpeg_drop(bits, size);
    return value - (((1 << size) - 1) & (is_positive - 1));
}

#include "bands.h"
#include "entropy.h"
#include "segments.h"

#include <CPages.h>
#include <jerror.h>

#define INLINE static inline __attribute__((always_inline))

typedef struct {
    cjpeg_scan_header header;
    cjpeg_codes codes;
    cjpeg_scan scan;
    /// The coefficients of the scan's band, and of those the ones up to the last that is kept. Bit 0 is the DC one.
    uint64_t in_band, worth_refining;
    /// Where each coefficient, in zigzag order, is in a block that is kept, or -1.
    int8_t places[DCTSIZE2];
    /// For each component and each of its blocks, which coefficients are not zero.
    uint64_t *nonzero[MAX_COMPONENTS];
} band_reader;

static void find_places(band_reader *reader, int side) {
    uint8_t order[DCTSIZE2];
    cjpeg_zigzag(order);
    int last = 0;
    for (int index = 0; index < DCTSIZE2; index++) {
        int x = order[index] % DCTSIZE, y = order[index] / DCTSIZE;
        if (x < side && y < side) last = index;
        reader->places[index] = (int8_t)(x < side && y < side ? y * side + x : -1);
    }
    reader->in_band = UINT64_MAX << reader->header.first & UINT64_MAX >> (63 - reader->header.last);
    reader->worth_refining = reader->in_band & UINT64_MAX >> (63 - last);
}

/// Takes up to 56 bits, which must be waiting.
INLINE uint64_t take(cjpeg_bits *bits, unsigned count) {
    uint64_t value = bits->waiting >> 1 >> (63 - count);
    cjpeg_drop(bits, count);
    return value;
}

/// Takes up to 63 bits, and adds them below those in `word`.
INLINE uint64_t append(uint64_t word, cjpeg_bits *bits, unsigned count) {
    if (__builtin_expect(count > 32, 0)) {
        cjpeg_refill(bits);
        word = word << 32 | take(bits, 32);
        count -= 32;
    }
    if (bits->count < count) cjpeg_refill(bits);
    return word << count | take(bits, count);
}

/// A coefficient that is not kept goes to `spare`, which is quicker than a branch.
INLINE JCOEF *coefficient(const band_reader *reader, JCOEF *block, unsigned index, JCOEF *spare) {
    return reader->places[index] < 0 ? spare : block + reader->places[index];
}

/// Reads one block of a band's first scan. Returns how many more blocks have nothing in it.
INLINE unsigned read_first(const band_reader *reader, cjpeg_bits *bits, JCOEF *block, uint64_t *nonzero) {
    JCOEF spare;
    uint64_t found = 0;
    unsigned empty_blocks = 0;
    for (unsigned index = reader->header.first; index <= reader->header.last; index++) {
        cjpeg_refill(bits);
        unsigned symbol = cjpeg_symbol(bits, &reader->codes), run = symbol >> 4, size = symbol & 15;
        if (size == 0 && run < 15) {
            empty_blocks = (1u << run) + (unsigned)take(bits, run) - 1;
            break;
        }
        index += run;
        if (size == 0) continue;
        // As in libjpeg, a run that overshoots the block ends at its last coefficient.
        unsigned within = index < 63 ? index : 63;
        int value = cjpeg_signed_bits(bits, size);
        *coefficient(reader, block, within, &spare) = (JCOEF)((unsigned)value << reader->header.shift);
        found |= 1ull << within;
    }
    *nonzero |= found;
    return empty_blocks;
}

/// `corrections` has a bit for each coefficient in `known`, the first of them highest.
INLINE void correct(const band_reader *reader, JCOEF *block, uint64_t known, uint64_t corrections) {
    JCOEF spare = 0;
    corrections = corrections << 1 << (63 - __builtin_popcountll(known));
    for (uint64_t rest = known & reader->worth_refining; rest && corrections; rest &= rest - 1, corrections <<= 1) {
        JCOEF *value = coefficient(reader, block, (unsigned)__builtin_ctzll(rest), &spare);
        int step = (int)(corrections >> 63) << reader->header.shift & ~*value;
        *value = (JCOEF)(*value < 0 ? *value - step : *value + step);
    }
}

/// Reads one block of a scan that adds a bit to a band. `empty_blocks` counts those, from this one on, in which no new
/// coefficient appears. Returns how many of them are left.
INLINE unsigned read_refinement(const band_reader *reader, cjpeg_bits *bits, JCOEF *block, uint64_t *nonzero,
                                unsigned empty_blocks) {
    JCOEF spare;
    uint64_t known = *nonzero & reader->in_band, ahead = reader->in_band, corrections = 0, found = 0;
    while (!empty_blocks && ahead) {
        cjpeg_refill(bits);
        unsigned symbol = cjpeg_symbol(bits, &reader->codes), run = symbol >> 4, is_new = (symbol & 15) != 0;
        if (!is_new && run < 15) {
            empty_blocks = (1u << run) + (unsigned)take(bits, run);
            break;
        }
        int sign = (int)take(bits, is_new) * 2 - 1;
        // The run counts only coefficients that are still zero. Each of the others that it passes has a bit.
        uint64_t zeros = ahead & ~known;
        for (; run; run--) zeros &= zeros - 1;
        uint64_t passed = ahead & (zeros ^ (zeros - 1));
        corrections = append(corrections, bits, (unsigned)__builtin_popcountll(passed & known));
        ahead &= ~passed;
        if (!is_new || !zeros) continue;
        *coefficient(reader, block, (unsigned)__builtin_ctzll(zeros), &spare) = (JCOEF)(sign * (1 << reader->header.shift));
        found |= zeros & -zeros;
    }
    if (known) correct(reader, block, known, append(corrections, bits, (unsigned)__builtin_popcountll(ahead & known)));
    if (found) *nonzero |= found;
    return empty_blocks ? empty_blocks - 1 : 0;
}

INLINE void read_scan(j_decompress_ptr info, band_reader *reader, cjpeg_plane *plane) {
    const jpeg_component_info *component = &info->comp_info[reader->header.component];
    cjpeg_scan *scan = &reader->scan;
    cjpeg_bits bits = {.next = scan->bytes};
    uint64_t *nonzero = reader->nonzero[reader->header.component];
    unsigned empty_blocks = 0, restarts = 0, until_restart = info->restart_interval ? info->restart_interval : UINT32_MAX;
    size_t area = (size_t)plane->side * plane->side;
    for (JDIMENSION row = 0; row < component->height_in_blocks; row++) {
        JCOEF *block = plane->kept + (size_t)row * plane->columns * area;
        for (JDIMENSION column = component->width_in_blocks; column > 0; column--, block += area, nonzero++) {
            if (until_restart-- == 0) {
                cjpeg_scan_restart(info, scan, restarts++);
                bits = (cjpeg_bits){.next = scan->bytes};
                until_restart = info->restart_interval - 1;
                empty_blocks = 0;
            }
            if (empty_blocks && !(reader->header.is_refinement && *nonzero & reader->in_band)) {
                empty_blocks--;
                continue;
            }
            cjpeg_scan_top_up(info, scan, &bits);
            empty_blocks = reader->header.is_refinement ? read_refinement(reader, &bits, block, nonzero, empty_blocks)
                                                        : read_first(reader, &bits, block, nonzero);
            cjpeg_scan_check(info, scan, &bits);
        }
    }
}

CJPEG_WITH_EXTENSIONS static void read_scan_with_extensions(j_decompress_ptr info, band_reader *reader, cjpeg_plane *plane) {
    read_scan(info, reader, plane);
}

static void read_band(j_decompress_ptr info, band_reader *reader, cjpeg_plane *plane) {
    uint64_t **nonzero = &reader->nonzero[reader->header.component];
    if (!*nonzero) {
        const jpeg_component_info *component = &info->comp_info[reader->header.component];
        size_t bytes = (size_t)component->width_in_blocks * component->height_in_blocks * sizeof **nonzero;
        *nonzero = info->mem->alloc_large((j_common_ptr)info, JPOOL_IMAGE, bytes);
        pages_prepare(*nonzero, bytes);
        memset(*nonzero, 0, bytes);
    }
    cjpeg_codes_build(info, &reader->codes, reader->header.table, cjpeg_ac_symbols);
    find_places(reader, plane->side);
    if (cjpeg_has_extensions()) read_scan_with_extensions(info, reader, plane);
    else read_scan(info, reader, plane);
}

void cjpeg_read_bands(j_decompress_ptr info, cjpeg_plane *planes) {
    band_reader *reader = info->mem->alloc_large((j_common_ptr)info, JPOOL_IMAGE, sizeof *reader);
    memset(reader, 0, sizeof *reader);
    // The first scan, whose header has been read, is a DC scan.
    while (cjpeg_next_band(info, &reader->scan, &reader->header)) read_band(info, reader, &planes[reader->header.component]);
}

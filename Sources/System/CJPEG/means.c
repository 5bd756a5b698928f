#include "means.h"
#include "blocks.h"
#include "quarters.h"

enum { most_blocks = cjpeg_most_blocks, most_samples = MAX_SAMP_FACTOR * MAX_SAMP_FACTOR };

// A scan is a series of units, each with a few blocks of every component, that cover `across` × `down` blocks of
// pixels. Each of those shrinks to a square of `side`, which is 1 or 2.
struct cjpeg_means {
    int side, across, down, units_in_row, block_count;
    cjpeg_waves waves[3];
    struct {
        const cjpeg_codes *dc, *ac;
        int component, step;
    } blocks[most_blocks];
    /// For each pixel of a unit, the blocks that hold its Y, Cb and Cr. `most_blocks` stands for no colour.
    uint8_t sources[most_samples][3];
    int16_t predictions[3];
    unsigned units_since_restart, restarts;
    JSAMPARRAY rows;
    int rows_given;
    /// A baseline scan's blocks are found by this. A progressive one holds only means, so `bits` reads straight on.
    cjpeg_blocks *finder;
    cjpeg_bits bits;
    cjpeg_scan scan;
};

bool cjpeg_means_suit(const struct jpeg_decompress_struct *info) {
    if (info->arith_code || info->data_precision != 8 || info->comps_in_scan != info->num_components) return false;
    if (info->jpeg_color_space != JCS_YCbCr && info->jpeg_color_space != JCS_GRAYSCALE) return false;
    if (info->Ss != 0 || info->Se != (info->progressive_mode ? 0 : 63) || info->Ah != 0) return false;
    if (!info->progressive_mode && info->Al != 0) return false;
    int blocks = 0, seen = 0;
    for (int index = 0; index < info->comps_in_scan; index++) {
        const jpeg_component_info *part = info->cur_comp_info[index];
        if (part->dc_tbl_no >= NUM_HUFF_TBLS || !info->dc_huff_tbl_ptrs[part->dc_tbl_no]) return false;
        if (info->Se && (part->ac_tbl_no >= NUM_HUFF_TBLS || !info->ac_huff_tbl_ptrs[part->ac_tbl_no])) return false;
        if (part->quant_tbl_no >= NUM_QUANT_TBLS || !info->quant_tbl_ptrs[part->quant_tbl_no]) return false;
        // Low bits that wait for a later scan may move a mean by less than one level in 255.
        int step = info->quant_tbl_ptrs[part->quant_tbl_no]->quantval[0];
        if (info->Al > 3 || ((1 << info->Al) - 1) * step >= 16) return false;
        blocks += part->h_samp_factor * part->v_samp_factor;
        seen |= 1 << part->component_index;
    }
    return blocks <= most_blocks && seen == (1 << info->num_components) - 1;
}

static const cjpeg_codes *codes_for(j_decompress_ptr info, cjpeg_codes **built, JHUFF_TBL *table, bool is_dc) {
    if (*built) return *built;
    *built = info->mem->alloc_large((j_common_ptr)info, JPOOL_IMAGE, sizeof **built);
    cjpeg_codes_build(info, *built, table, is_dc ? cjpeg_dc_symbols : cjpeg_ac_symbols);
    return *built;
}

cjpeg_means *cjpeg_means_create(j_decompress_ptr info, int side) {
    cjpeg_means *means = info->mem->alloc_large((j_common_ptr)info, JPOOL_IMAGE, sizeof *means);
    memset(means, 0, sizeof *means);
    memset(means->sources, most_blocks, sizeof means->sources);
    // A lone component's units are single blocks, whatever sampling it declares.
    bool is_grey = info->num_components == 1;
    means->across = is_grey ? 1 : info->max_h_samp_factor;
    means->down = is_grey ? 1 : info->max_v_samp_factor;
    means->side = side;
    means->rows_given = means->down * side;
    means->units_in_row = ((int)info->image_width + means->across * 8 - 1) / (means->across * 8);
    means->rows = info->mem->alloc_sarray((j_common_ptr)info, JPOOL_IMAGE,
                                          means->units_in_row * means->across * side * 4, means->down * side);
    means->bits.next = means->scan.bytes;

    cjpeg_codes *dc[NUM_HUFF_TBLS] = {0}, *ac[NUM_HUFF_TBLS] = {0};
    for (int index = 0; index < info->comps_in_scan; index++) {
        const jpeg_component_info *part = info->cur_comp_info[index];
        int across = is_grey ? 1 : part->h_samp_factor, down = is_grey ? 1 : part->v_samp_factor;
        for (int y = 0; y < means->down; y++)
            for (int x = 0; x < means->across; x++)
                means->sources[y * means->across + x][part->component_index] =
                    (uint8_t)(means->block_count + y * down / means->down * across + x * across / means->across);
        for (int count = 0; count < across * down; count++) {
            int block = means->block_count++, dc_table = part->dc_tbl_no, ac_table = part->ac_tbl_no;
            means->blocks[block].component = part->component_index;
            means->blocks[block].step = info->quant_tbl_ptrs[part->quant_tbl_no]->quantval[0];
            means->blocks[block].dc = codes_for(info, &dc[dc_table], info->dc_huff_tbl_ptrs[dc_table], true);
            if (info->Se)
                means->blocks[block].ac = codes_for(info, &ac[ac_table], info->ac_huff_tbl_ptrs[ac_table], false);
        }
        if (side == 2)
            cjpeg_waves_build(&means->waves[index], info->quant_tbl_ptrs[part->quant_tbl_no], ac[part->ac_tbl_no],
                              means->across / across, means->down / down);
    }
    if (info->Se) {
        const cjpeg_codes *dc_codes[most_blocks], *ac_codes[most_blocks];
        for (int block = 0; block < means->block_count; block++) {
            dc_codes[block] = means->blocks[block].dc;
            ac_codes[block] = means->blocks[block].ac;
        }
        means->finder = cjpeg_blocks_create(info, means->block_count, dc_codes, ac_codes);
    }
    return means;
}

static void restart(j_decompress_ptr info, cjpeg_means *means) {
    cjpeg_scan_restart(info, &means->scan, means->restarts++);
    if (means->finder) cjpeg_blocks_restart(means->finder);
    means->units_since_restart = 0;
    memset(means->predictions, 0, sizeof means->predictions);
}

#define INLINE static inline __attribute__((always_inline))

INLINE int clamped(int value, int least, int most) { return value < least ? least : value > most ? most : value; }

/// Leaves each pixel as Y, Cb and Cr, for `convert_row`.
INLINE void paint_unit(cjpeg_means *means, int unit, const uint32_t *levels) {
    const uint8_t (*source)[3] = means->sources;
    for (int y = 0, down = means->down, across = means->across; y < down; y++) {
        uint32_t *pixel = (uint32_t *)means->rows[y] + unit * across;
        for (int x = 0; x < across; x++, source++)
            pixel[x] = levels[(*source)[0]] | levels[(*source)[1]] << 8 | levels[(*source)[2]] << 16;
    }
}

/// From Y, Cb and Cr to RGBA, rounded as libjpeg does. A loop of its own is one that the compiler can vectorise.
INLINE void convert_row(uint32_t *pixels, int count) {
    for (int x = 0; x < count; x++) {
        int luma = pixels[x] & 255, blue = (int)(pixels[x] >> 8 & 255) - 128, red = (int)(pixels[x] >> 16) - 128;
        pixels[x] = htole32(clamped(luma + ((32768 + 91881 * red) >> 16), 0, 255) |
                            clamped(luma + ((32768 - 22554 * blue - 46802 * red) >> 16), 0, 255) << 8 |
                            clamped(luma + ((32768 + 116130 * blue) >> 16), 0, 255) << 16 | 0xFF000000u);
    }
}

/// `starts` gives the place of each block in the unit. Without it, each follows the last.
INLINE int next_mean(cjpeg_means *means, cjpeg_bits *bits, const uint32_t *starts, int block) {
    if (starts) *bits = cjpeg_bits_at(means->scan.bytes, starts[block]);
    else cjpeg_refill(bits);
    const cjpeg_codes *codes = means->blocks[block].dc;
    int16_t *mean = &means->predictions[means->blocks[block].component];
    return *mean = (int16_t)(*mean + cjpeg_signed_bits(bits, cjpeg_symbol(bits, codes)));
}

INLINE void read_means(cjpeg_means *means, cjpeg_bits *bits, const uint32_t *starts, int unit, int scale) {
    uint32_t levels[most_blocks + 1];
    levels[most_blocks] = 128;
    for (int block = 0; block < means->block_count; block++) {
        int mean = next_mean(means, bits, starts, block);
        // Twice the coefficient, with any missing bits taken as half set. It is eight times the block's mean.
        int64_t doubled = (int64_t)(mean * scale + scale / 2 - 1) * means->blocks[block].step;
        levels[block] = (uint32_t)clamped((int)((doubled + 8) >> 4), -128, 127) + 128;
    }
    paint_unit(means, unit, levels);
}

/// A unit is `count` blocks of brightness, and then perhaps one of each colour, which covers them all.
INLINE void read_quarters(cjpeg_means *means, cjpeg_bits *bits, const uint32_t *starts, int unit, const int count) {
    cjpeg_square squares[3][cjpeg_most_squares] = {0};
    for (int block = 0; block < count; block++) {
        int mean = next_mean(means, bits, starts, block);
        cjpeg_read_squares(bits, means->blocks[block].ac, &means->waves[0], mean, 1, &squares[0][block]);
    }
    for (int block = count; block < means->block_count; block++) {
        int mean = next_mean(means, bits, starts, block), colour = block - count + 1;
        cjpeg_read_squares(bits, means->blocks[block].ac, &means->waves[colour], mean, count, squares[colour]);
    }
    for (int y = 0, square = 0; y < means->down; y++) {
        for (int x = 0; x < means->across; x++, square++) {
            size_t offset = (size_t)(unit * means->across + x) * 8;
            cjpeg_paint_square(squares[0][square], squares[1][square], squares[2][square], means->rows[y * 2] + offset,
                               means->rows[y * 2 + 1] + offset);
        }
    }
}

INLINE void read_units(j_decompress_ptr info, cjpeg_means *means) {
    cjpeg_scan *scan = &means->scan;
    cjpeg_bits bits = means->bits;
    for (int unit = 0; unit < means->units_in_row; unit++, means->units_since_restart++) {
        if (info->restart_interval && means->units_since_restart == info->restart_interval) {
            restart(info, means);
            bits = (cjpeg_bits){.next = scan->bytes};
        }
        if (!means->finder) {
            cjpeg_scan_top_up(info, scan, &bits);
            read_means(means, &bits, NULL, unit, 2 << info->Al);
            cjpeg_scan_check(info, scan, &bits);
            continue;
        }
        const uint32_t *starts = cjpeg_blocks_next_unit(info, means->finder, scan);
        cjpeg_bits place;
        // The counts are constants, so that the squares stay in registers.
        switch (means->side == 1 ? 0 : means->across * means->down) {
        case 0: read_means(means, &place, starts, unit, 2); break;
        case 1: read_quarters(means, &place, starts, unit, 1); break;
        case 2: read_quarters(means, &place, starts, unit, 2); break;
        default: read_quarters(means, &place, starts, unit, 4); break;
        }
    }
    means->bits = bits;
    for (int y = 0; y < means->down && means->side == 1; y++)
        convert_row((uint32_t *)means->rows[y], means->units_in_row * means->across);
}

CJPEG_WITH_EXTENSIONS static void read_units_with_extensions(j_decompress_ptr info, cjpeg_means *means) {
    read_units(info, means);
}

const uint8_t *cjpeg_means_next_row(j_decompress_ptr info, cjpeg_means *means) {
    if (means->rows_given == means->down * means->side) {
        if (cjpeg_has_extensions()) read_units_with_extensions(info, means);
        else read_units(info, means);
        means->rows_given = 0;
    }
    return means->rows[means->rows_given++];
}

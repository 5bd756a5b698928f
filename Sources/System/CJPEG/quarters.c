#include "quarters.h"
#include "means.h"

#include <math.h>

bool cjpeg_quarters_suit(const struct jpeg_decompress_struct *info) {
    if (info->progressive_mode || !cjpeg_means_suit(info)) return false;
    if (info->num_components == 1) return true;
    for (int index = 0; index < 3; index++) {
        const jpeg_component_info *part = info->cur_comp_info[index];
        int most = index == 0 ? 2 : 1;
        if (part->component_index != index || part->h_samp_factor > most || part->v_samp_factor > most) return false;
    }
    return true;
}

/// One of JPEG's cosines, at a pixel of a block that has been shrunk to `side`.
static float wave(int frequency, int pixel, int side) {
    return frequency ? 0.5f * cosf((float)M_PI * (2 * pixel + 1) * frequency / (2 * side)) : 0.5f * (float)M_SQRT1_2;
}

static void build_whole_codes(cjpeg_waves *waves, const cjpeg_codes *ac) {
    for (uint64_t ahead = 0; ahead < 1 << cjpeg_whole_code_bits; ahead++) {
        cjpeg_bits bits = {.waiting = ahead << (64 - cjpeg_whole_code_bits), .count = 64};
        unsigned symbol = cjpeg_symbol(&bits, ac);
        int value = cjpeg_signed_bits(&bits, symbol & 15);
        if (64 - bits.count > cjpeg_whole_code_bits) continue;
        waves->whole_codes[ahead].value = (int16_t)value;
        waves->whole_codes[ahead].bits = (uint8_t)(64 - bits.count);
        waves->whole_codes[ahead].coefficients = (uint8_t)cjpeg_coefficients(symbol);
    }
}

void cjpeg_waves_build(cjpeg_waves *waves, const JQUANT_TBL *table, const cjpeg_codes *ac, int across, int down) {
    memset(waves, 0, sizeof *waves);
    build_whole_codes(waves, ac);
    waves->squares = across * down;
    uint8_t order[DCTSIZE2];
    cjpeg_zigzag(order);
    for (unsigned index = 0; index < cjpeg_most_waves; index++) {
        int u = order[index] % DCTSIZE, v = order[index] / DCTSIZE;
        if (u >= 2 * across || v >= 2 * down) continue;
        waves->count = index + 1;
        for (int square = 0; square < waves->squares; square++) {
            for (int pixel = 0; pixel < 4; pixel++) {
                int x = square % across * 2 + pixel % 2, y = square / across * 2 + pixel / 2;
                waves->waves[index][square][pixel] =
                    table->quantval[order[index]] * wave(u, x, 2 * across) * wave(v, y, 2 * down);
            }
        }
    }
}

#include "entropy.h"
#include "CJPEG.h"

static _Thread_local bool avoids_extensions;

void cjpeg_avoid_extensions(bool avoids) { avoids_extensions = avoids; }

bool cjpeg_has_extensions(void) {
#ifdef __x86_64__
    return !avoids_extensions && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

void cjpeg_codes_build(j_decompress_ptr info, cjpeg_codes *codes, const JHUFF_TBL *table, cjpeg_use use) {
    memset(codes->short_codes, 0, sizeof codes->short_codes);
    codes->symbols = table->huffval;
    int32_t code = 0, index = 0;
    for (int length = 1; length <= 16; length++, code <<= 1) {
        codes->offsets[length] = index - code;
        codes->limits[length] = code + table->bits[length];
        if (codes->limits[length] > 1 << length || index + table->bits[length] > 256) ERREXIT(info, JERR_BAD_HUFF_TABLE);
        for (; code < codes->limits[length]; code++, index++) {
            if (use == cjpeg_dc_symbols && table->huffval[index] > 15) ERREXIT(info, JERR_BAD_HUFF_TABLE);
            int spare = cjpeg_lookahead - length;
            for (int rest = 0; spare >= 0 && rest < 1 << spare; rest++)
                codes->short_codes[code << spare | rest] = (uint16_t)(length << 8 | table->huffval[index]);
        }
    }
}

int cjpeg_next_byte(j_decompress_ptr info) {
    if (info->src->bytes_in_buffer == 0) info->src->fill_input_buffer(info);
    info->src->bytes_in_buffer--;
    return *info->src->next_input_byte++;
}

const uint8_t *cjpeg_scan_fill(j_decompress_ptr info, cjpeg_scan *scan, const uint8_t *next) {
    struct jpeg_source_mgr *source = info->src;
    scan->length -= (size_t)(next - scan->bytes);
    memmove(scan->bytes, next, scan->length);
    while (!scan->marker && scan->length < cjpeg_scan_bytes) {
        if (source->bytes_in_buffer == 0) source->fill_input_buffer(info);
        size_t room = cjpeg_scan_bytes - scan->length;
        size_t count = source->bytes_in_buffer < room ? source->bytes_in_buffer : room;
        const uint8_t *escape = memchr(source->next_input_byte, 0xFF, count);
        if (escape) count = (size_t)(escape - source->next_input_byte);
        memcpy(scan->bytes + scan->length, source->next_input_byte, count);
        scan->length += count;
        source->next_input_byte += count;
        source->bytes_in_buffer -= count;
        if (!escape) continue;
        do scan->marker = cjpeg_next_byte(info);
        while (scan->marker == 0xFF);
        if (!scan->marker) scan->bytes[scan->length++] = 0xFF;
    }
    return scan->bytes;
}

void cjpeg_scan_restart(j_decompress_ptr info, cjpeg_scan *scan, unsigned earlier) {
    while (!scan->marker) cjpeg_scan_fill(info, scan, scan->bytes + scan->length);
    int expected = (int)(earlier % 8);
    if (scan->marker != JPEG_RST0 + expected) ERREXIT2(info, JWRN_MUST_RESYNC, scan->marker, expected);
    scan->marker = 0;
    scan->length = 0;
}

void cjpeg_zigzag(uint8_t order[DCTSIZE2]) {
    for (int diagonal = 0; diagonal < 2 * DCTSIZE - 1; diagonal++) {
        for (int step = 0; step <= diagonal; step++) {
            int x = diagonal % 2 ? diagonal - step : step, y = diagonal - x;
            if (x < DCTSIZE && y < DCTSIZE) *order++ = (uint8_t)(y * DCTSIZE + x);
        }
    }
}

#include "rows.h"
#include "inflate.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

struct cpng_rows {
    png_structp png;
    cpng_read read;
    void *context;
    size_t width, rows_left;
    int channels;
    /// How much of the current chunk is unread, and the checksum of the rest. This one covers all that zlib's own
    /// checksum does, so that is not worked out.
    uint32_t unread, checksum;
    bool is_between_chunks;
    cpng_inflater *inflater;
    /// The last row, as RGBA. The next one replaces it pixel by pixel.
    uint8_t pixels[];
};

static const uint8_t chunk_type[4] = {'I', 'D', 'A', 'T'};

bool cpng_rows_suit(png_structp png, png_infop info) {
    int type = png_get_color_type(png, info);
    if (type != PNG_COLOR_TYPE_RGB && type != PNG_COLOR_TYPE_RGB_ALPHA) return false;
    if (png_get_valid(png, info, PNG_INFO_tRNS)) return false;
    return png_get_bit_depth(png, info) == 8 && png_get_interlace_type(png, info) == PNG_INTERLACE_NONE;
}

static void start_chunk(cpng_rows *rows, uint32_t length) {
    rows->is_between_chunks = false;
    rows->unread = length;
    rows->checksum = (uint32_t)crc32(0, chunk_type, sizeof chunk_type);
}

static bool read_all(cpng_rows *rows, uint8_t *buffer, size_t count) {
    return rows->read(rows->context, buffer, count) == (long)count;
}

/// Reads on in the current chunk, and checks it on reaching its end.
static size_t read_piece(cpng_rows *rows, uint8_t *buffer, size_t capacity) {
    unsigned count = rows->unread < capacity ? rows->unread : (unsigned)capacity;
    if (!read_all(rows, buffer, count)) png_error(rows->png, "the file ends early");
    rows->checksum = (uint32_t)crc32(rows->checksum, buffer, count);
    rows->unread -= count;
    if (rows->unread > 0) return count;
    uint8_t stated[4];
    if (!read_all(rows, stated, sizeof stated)) png_error(rows->png, "the file ends early");
    if (png_get_uint_32(stated) != rows->checksum) png_error(rows->png, "its pixels do not match their checksum");
    rows->is_between_chunks = true;
    return count;
}

/// Gives the inflater the contents of the chunks of pixels, as one stream.
static size_t supply(void *context, uint8_t *buffer, size_t capacity) {
    cpng_rows *rows = context;
    size_t count = 0;
    while (count == 0) {
        if (rows->is_between_chunks) {
            uint8_t header[8];
            if (!read_all(rows, header, sizeof header) || memcmp(header + 4, chunk_type, sizeof chunk_type)) return 0;
            start_chunk(rows, png_get_uint_31(rows->png, header));
        }
        count = read_piece(rows, buffer, capacity);
    }
    return count;
}

cpng_rows *cpng_rows_create(png_structp png, png_infop info, cpng_read read, void *context, uint32_t chunk_length) {
    size_t width = png_get_image_width(png, info);
    cpng_rows *rows = calloc(1, sizeof *rows + width * 4);
    if (!rows) return NULL;
    rows->png = png;
    rows->read = read;
    rows->context = context;
    rows->width = width;
    rows->rows_left = png_get_image_height(png, info);
    rows->channels = png_get_channels(png, info);
    start_chunk(rows, chunk_length);
    if (rows->channels == 3)
        for (size_t x = 0; x < width; x++) rows->pixels[x * 4 + 3] = 255;
    // Each row starts with a byte that names its filter.
    rows->inflater = cpng_inflater_create(png, 1 + width * rows->channels, supply, rows);
    if (rows->inflater) return rows;
    free(rows);
    return NULL;
}

void cpng_rows_destroy(cpng_rows *rows) {
    if (rows) free(rows->inflater);
    free(rows);
}

/// Paeth's predictor: whichever neighbour is nearest to left + above - corner. Put this way it needs no branches, which
/// a photograph would take at random.
static inline int nearest(int left, int above, int corner) {
    int threshold = corner * 3 - above - left;
    int low = left < above ? left : above, high = left < above ? above : left;
    int low_or_corner = __builtin_unpredictable(high <= threshold) ? low : corner;
    return __builtin_unpredictable(threshold <= low) ? high : low_or_corner;
}

#define INLINE static inline __attribute__((always_inline))

// `filter` and `channels` are constants at each call, so that each pair has a loop of its own.
INLINE void undo(cpng_rows *rows, const uint8_t *restrict input, const int filter, const int channels) {
    uint8_t *restrict pixel = rows->pixels;
    int left[4] = {0}, corner[4] = {0};
    for (size_t count = rows->width; count > 0; count--, input += channels, pixel += 4) {
#pragma unroll
        for (int channel = 0; channel < channels; channel++) {
            int above = pixel[channel], prediction = 0;
            switch (filter) {
            case PNG_FILTER_VALUE_SUB: prediction = left[channel]; break;
            case PNG_FILTER_VALUE_UP: prediction = above; break;
            case PNG_FILTER_VALUE_AVG: prediction = (left[channel] + above) >> 1; break;
            case PNG_FILTER_VALUE_PAETH: prediction = nearest(left[channel], above, corner[channel]); break;
            }
            left[channel] = pixel[channel] = (uint8_t)(input[channel] + prediction);
            corner[channel] = above;
        }
    }
}

INLINE void undo_filter(cpng_rows *rows, const uint8_t *row, const int channels) {
    switch (row[0]) {
    case PNG_FILTER_VALUE_NONE: undo(rows, row + 1, PNG_FILTER_VALUE_NONE, channels); break;
    case PNG_FILTER_VALUE_SUB: undo(rows, row + 1, PNG_FILTER_VALUE_SUB, channels); break;
    case PNG_FILTER_VALUE_UP: undo(rows, row + 1, PNG_FILTER_VALUE_UP, channels); break;
    case PNG_FILTER_VALUE_AVG: undo(rows, row + 1, PNG_FILTER_VALUE_AVG, channels); break;
    case PNG_FILTER_VALUE_PAETH: undo(rows, row + 1, PNG_FILTER_VALUE_PAETH, channels); break;
    default: png_error(rows->png, "a row names an unknown filter");
    }
}

void cpng_rows_next(cpng_rows *rows, uint8_t *rgba) {
    const uint8_t *row = cpng_inflate(rows->inflater);
    if (rows->channels == 3) undo_filter(rows, row, 3);
    else undo_filter(rows, row, 4);
    memcpy(rgba, rows->pixels, rows->width * 4);
    if (--rows->rows_left > 0) return;
    // The last chunk must be checked too.
    uint8_t rest[4096];
    while (!rows->is_between_chunks) read_piece(rows, rest, sizeof rest);
}

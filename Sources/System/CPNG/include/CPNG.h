#pragma once
// libpng reports errors by longjmp, which must not cross Swift frames, so every call that can fail is wrapped here.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Fills `buffer` and returns the number of bytes: 0 at the end, negative to abandon the decode.
typedef long (*cpng_read)(void *context, uint8_t *buffer, size_t capacity);

typedef struct cpng_reader cpng_reader;

typedef struct {
    int width, height;
    bool interlaced, has_alpha;
    const uint8_t *profile;
    size_t profile_length;
} cpng_header;

cpng_reader *cpng_reader_create(cpng_read read, void *context);
void cpng_reader_destroy(cpng_reader *reader);
const char *cpng_reader_message(const cpng_reader *reader);
bool cpng_read_header(cpng_reader *reader, cpng_header *header);
/// Asks for 8-bit RGBA, not premultiplied. Returns the number of passes over the rows, or 0 on failure.
int cpng_start(cpng_reader *reader);
/// Adds this pass's pixels to `row`.
bool cpng_read_row(cpng_reader *reader, uint8_t *row);

/// Encodes RGB, or RGBA that is not premultiplied. The caller frees the result, which is NULL on failure.
uint8_t *cpng_encode(const void *pixels, int width, int height, bool has_alpha, size_t *length);

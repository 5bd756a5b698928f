#pragma once
// Undoes zlib's compression (RFC 1950 and 1951), which is most of the cost of a PNG. zlib must be able to stop at any
// byte, and so checks at every step. This keeps spare room after its input and its output, and moves words at a time.
#include <png.h>
#include <stddef.h>
#include <stdint.h>

/// Puts up to `capacity` compressed bytes in `buffer`, and returns how many: 0 only at the end.
typedef size_t (*cpng_supply)(void *context, uint8_t *buffer, size_t capacity);

typedef struct cpng_inflater cpng_inflater;

/// Gives its output in pieces of `piece` bytes. The caller frees the result, which is NULL if memory is short.
cpng_inflater *cpng_inflater_create(png_structp png, size_t piece, cpng_supply supply, void *context);
/// The next piece, which lasts until the next call. Failures go to libpng's error handler.
const uint8_t *cpng_inflate(cpng_inflater *inflater);

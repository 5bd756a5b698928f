#pragma once
// The rows of the commonest PNGs: 8-bit RGB or RGBA, not interlaced. libpng undoes their filters a byte at a time, and
// widens them to RGBA in another pass, which together take as long as inflating them. Here that is one quick pass.
#include "CPNG.h"

#include <png.h>

typedef struct cpng_rows cpng_rows;

/// Whether the file, whose header has been read, is of that kind.
bool cpng_rows_suit(png_structp png, png_infop info);
/// Takes over where libpng has stopped: after the length and type of the first chunk of pixels.
/// NULL if memory is short.
cpng_rows *cpng_rows_create(png_structp png, png_infop info, cpng_read read, void *context, uint32_t chunk_length);
void cpng_rows_destroy(cpng_rows *rows);
/// Gives the next row as RGBA. Failures go to libpng's error handler.
void cpng_rows_next(cpng_rows *rows, uint8_t *rgba);

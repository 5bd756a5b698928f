#pragma once
// libjpeg reports errors by longjmp, which must not cross Swift frames, so every call that can fail is wrapped here.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Fills `buffer` and returns the number of bytes: 0 at the end, negative to abandon the decode.
typedef long (*cjpeg_read)(void *context, uint8_t *buffer, size_t capacity);

typedef struct cjpeg_reader cjpeg_reader;

typedef struct {
    int width, height, components;
    bool progressive, arithmetic;
    /// Whether libjpeg holds the coefficients of the whole picture before it gives the first row.
    bool buffered;
    /// Whether `cjpeg_start_means` can be used at 1/8 scale, and at 2/8.
    bool offers_means, offers_quarters;
    /// The most pixels that one sample covers along either axis.
    int coarsest_sampling;
    /// Whether rows come out as CMYK (inverted, as Adobe writes it) rather than RGBA.
    bool cmyk;
    const uint8_t *exif, *profile;
    size_t exif_length, profile_length;
} cjpeg_header;

typedef struct {
    int identifier;
    /// How many pixels each sample covers, along the axis where it covers fewest.
    int subsampling;
    long blocks;
    /// The quantiser's step for the lowest frequencies.
    int step;
} cjpeg_component;

cjpeg_reader *cjpeg_reader_create(cjpeg_read read, void *context);
void cjpeg_reader_destroy(cjpeg_reader *reader);
const char *cjpeg_reader_message(const cjpeg_reader *reader);
bool cjpeg_reader_ran_out_of_memory(const cjpeg_reader *reader);
bool cjpeg_read_header(cjpeg_reader *reader, cjpeg_header *header);
cjpeg_component cjpeg_get_component(const cjpeg_reader *reader, int index);
/// Keeps only the lowest `sides[i]` × `sides[i]` coefficients of component i's blocks. For progressive files
/// with Huffman codes. `reader` must be given only the DC scans, and `bands`, if there is one, reads the AC scans.
/// That is another reader of the same file, which has read its header and must last until `cjpeg_start` returns.
void cjpeg_keep_coefficients(cjpeg_reader *reader, const int *sides, cjpeg_reader *bands);
/// Carries on past lost data, which is painted grey, where it would have failed. Not for `cjpeg_start_means`.
void cjpeg_tolerate_damage(cjpeg_reader *reader);
/// Starts at `eighths`/8 scale and at `row`. `column` and `width` are widened to what the rows will really hold.
bool cjpeg_start(cjpeg_reader *reader, int eighths, int row, int *column, int *width);
/// The same at 1/8 or 2/8 scale, with whole rows, by a quicker way that takes only the mean of each block or of each
/// quarter of one.
bool cjpeg_start_means(cjpeg_reader *reader, int eighths, int row);
/// The next row, four bytes a pixel, or NULL on failure.
const uint8_t *cjpeg_next_row(cjpeg_reader *reader);
/// Has this thread use only the code that every processor can run, so that tests reach that too.
void cjpeg_avoid_extensions(bool avoids);

typedef struct cjpeg_writer cjpeg_writer;

cjpeg_writer *cjpeg_writer_create(int width, int height, int quality, bool progressive, bool fine_colour);
void cjpeg_writer_destroy(cjpeg_writer *writer);
bool cjpeg_write_row(cjpeg_writer *writer, const uint8_t *rgba);
/// The file, which the writer owns, or NULL on failure.
const uint8_t *cjpeg_writer_finish(cjpeg_writer *writer, size_t *length);

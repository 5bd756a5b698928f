#include "CPNG.h"
#include "rows.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

struct cpng_reader {
    png_structp png;
    png_infop info;
    cpng_read read;
    void *context;
    /// What the last eight bytes that were read together would give as a chunk's length.
    uint32_t chunk_length;
    cpng_rows *rows;
    char message[200];
};

static void fail(png_structp png, png_const_charp message) {
    cpng_reader *reader = png_get_error_ptr(png);
    snprintf(reader->message, sizeof reader->message, "%s", message);
    png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp message) { (void)png, (void)message; }

static void fill(png_structp png, png_bytep buffer, size_t count) {
    cpng_reader *reader = png_get_io_ptr(png);
    if (reader->read(reader->context, buffer, count) != (long)count) png_error(png, "the file ends early");
    if (count == 8) reader->chunk_length = png_get_uint_32(buffer);
}

cpng_reader *cpng_reader_create(cpng_read read, void *context) {
    cpng_reader *reader = calloc(1, sizeof *reader);
    if (!reader) return NULL;
    reader->read = read;
    reader->context = context;
    reader->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, fail, ignore);
    reader->info = reader->png ? png_create_info_struct(reader->png) : NULL;
    if (reader->info) return reader;
    cpng_reader_destroy(reader);
    return NULL;
}

void cpng_reader_destroy(cpng_reader *reader) {
    cpng_rows_destroy(reader->rows);
    png_destroy_read_struct(&reader->png, &reader->info, NULL);
    free(reader);
}

const char *cpng_reader_message(const cpng_reader *reader) { return reader->message; }

bool cpng_read_header(cpng_reader *reader, cpng_header *header) {
    png_structp png = reader->png;
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_read_fn(png, reader, fill);
    // Compressed text can inflate to gigabytes. Metadata is read elsewhere, within a limit.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "zTXt\0iTXt\0tEXt\0sPLT\0eXIf", 5);
    png_read_info(png, reader->info);
    *header = (cpng_header){
        .width = (int)png_get_image_width(png, reader->info),
        .height = (int)png_get_image_height(png, reader->info),
        .interlaced = png_get_interlace_type(png, reader->info) != PNG_INTERLACE_NONE,
        .has_alpha = (png_get_color_type(png, reader->info) & PNG_COLOR_MASK_ALPHA) ||
                     png_get_valid(png, reader->info, PNG_INFO_tRNS),
    };
    png_charp name;
    png_bytep bytes;
    png_uint_32 length;
    int compression;
    if (png_get_iCCP(png, reader->info, &name, &compression, &bytes, &length)) {
        header->profile = bytes;
        header->profile_length = length;
    }
    return true;
}

int cpng_start(cpng_reader *reader) {
    png_structp png = reader->png;
    if (setjmp(png_jmpbuf(png))) return 0;
    if (cpng_rows_suit(png, reader->info)) {
        reader->rows = cpng_rows_create(png, reader->info, reader->read, reader->context, reader->chunk_length);
        if (reader->rows) return 1;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reader->info);
    if (png_get_rowbytes(png, reader->info) != (size_t)png_get_image_width(png, reader->info) * 4)
        png_error(png, "its rows cannot be converted to RGBA");
    return passes;
}

bool cpng_read_row(cpng_reader *reader, uint8_t *row) {
    if (setjmp(png_jmpbuf(reader->png))) return false;
    if (reader->rows) cpng_rows_next(reader->rows, row);
    else png_read_row(reader->png, row, NULL);
    return true;
}

uint8_t *cpng_encode(const void *pixels, int width, int height, bool has_alpha, size_t *length) {
    png_image image = {.version = PNG_IMAGE_VERSION, .width = width, .height = height};
    image.format = has_alpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *bytes = malloc(size);
    if (bytes && png_image_write_to_memory(&image, bytes, &size, 0, pixels, 0, NULL)) {
        *length = size;
        return bytes;
    }
    free(bytes);
    return NULL;
}

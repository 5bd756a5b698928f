#include "CJPEG.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

struct cjpeg_writer {
    struct jpeg_compress_struct info;  // First, so that callbacks can cast their argument.
    struct jpeg_error_mgr errors;
    jmp_buf failure;
    FILE *stream;
    char *bytes;
    size_t length;
};

static void fail(j_common_ptr info) { longjmp(((cjpeg_writer *)info)->failure, 1); }

static bool start(cjpeg_writer *writer, int width, int height, int quality, bool progressive, bool fine_colour) {
    j_compress_ptr info = &writer->info;
    info->err = jpeg_std_error(&writer->errors);
    writer->errors.error_exit = fail;
    if (setjmp(writer->failure)) return false;
    jpeg_create_compress(info);
    jpeg_stdio_dest(info, writer->stream);
    info->image_width = (JDIMENSION)width;
    info->image_height = (JDIMENSION)height;
    info->input_components = 4;
    info->in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(info);
    jpeg_set_quality(info, quality, TRUE);
    if (fine_colour) info->comp_info[0].h_samp_factor = info->comp_info[0].v_samp_factor = 1;
    if (progressive) jpeg_simple_progression(info);
    jpeg_start_compress(info, TRUE);
    return true;
}

cjpeg_writer *cjpeg_writer_create(int width, int height, int quality, bool progressive, bool fine_colour) {
    cjpeg_writer *writer = calloc(1, sizeof *writer);
    if (!writer) return NULL;
    writer->stream = open_memstream(&writer->bytes, &writer->length);
    if (writer->stream && start(writer, width, height, quality, progressive, fine_colour)) return writer;
    cjpeg_writer_destroy(writer);
    return NULL;
}

void cjpeg_writer_destroy(cjpeg_writer *writer) {
    jpeg_destroy_compress(&writer->info);
    if (writer->stream) fclose(writer->stream);
    free(writer->bytes);
    free(writer);
}

bool cjpeg_write_row(cjpeg_writer *writer, const uint8_t *rgba) {
    if (setjmp(writer->failure)) return false;
    JSAMPROW row = (JSAMPROW)rgba;
    return jpeg_write_scanlines(&writer->info, &row, 1) == 1;
}

const uint8_t *cjpeg_writer_finish(cjpeg_writer *writer, size_t *length) {
    if (setjmp(writer->failure)) return NULL;
    jpeg_finish_compress(&writer->info);
    *length = writer->length;
    return (const uint8_t *)writer->bytes;
}

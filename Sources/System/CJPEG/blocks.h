#pragma once
// Finds where each block of a baseline scan starts, so that a reader can take its first coefficients and no more.
//
// Each Huffman code must be read before the next can be found, which leaves most of a processor idle. So several
// stretches of the scan are read at once, in lanes, and all but the first start from a guess. A wrong guess soon falls
// into step with the true codes. From the first block on which a lane agrees with the one before it, it is right.
#include "entropy.h"

typedef struct cjpeg_blocks cjpeg_blocks;

/// For units of `count` blocks, which have these codes. The result is freed with `info`.
cjpeg_blocks *cjpeg_blocks_create(j_decompress_ptr info, int count, const cjpeg_codes *const *dc,
                                  const cjpeg_codes *const *ac);
/// Forgets what has been found, once `scan` has passed a restart marker.
void cjpeg_blocks_restart(cjpeg_blocks *blocks);
/// Where each block of the next unit starts, in bits from `scan->bytes`, until the next call. Fails if the unit runs
/// past the end of the data.
const uint32_t *cjpeg_blocks_next_unit(j_decompress_ptr info, cjpeg_blocks *blocks, cjpeg_scan *scan);

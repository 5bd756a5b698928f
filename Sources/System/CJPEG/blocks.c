#include "blocks.h"

enum {
    /// More than this would not fit in the registers of x86-64.
    lane_count = 3,
    /// A shorter stretch would be over before it had fallen into step.
    shortest_stretch = 512 * 8,
    /// The most bits in one step: a code that is not in its table, or one of 16 bits, and a number of 15.
    longest_step = 32,
    /// A block takes at least two bits.
    most_starts = cjpeg_scan_bytes * 4 + 2 * cjpeg_most_blocks,
};

/// Flags in a count of coefficients. A block has 64, so any count that reaches the end of one sets the first.
enum { needs_care = 64, block_ended = 128 };

/// The effect of all the whole codes in the next bits, as far as the end of a block.
typedef struct {
    uint8_t bits, coefficients;
} stride;

/// Where a lane is in a unit: at the start of one of its blocks, or inside it.
typedef struct phase {
    const stride *strides;
    /// What follows a step that stays in the block, and one that ends it.
    const struct phase *next[2];
    const cjpeg_codes *codes;
} phase;

typedef struct {
    size_t position;
    const phase *phase;
    /// How many of the block's coefficients have been passed.
    size_t done;
    /// Where the start of the next block is to be noted.
    uint32_t *note;
} lane;

struct cjpeg_blocks {
    size_t count;
    phase starting[cjpeg_most_blocks], inside[cjpeg_most_blocks];
    /// The true starts of blocks, beginning with the first of a unit. The last is only where its block begins.
    uint32_t *starts;
    size_t found, used;
    /// The starts that the lanes after the first believe in.
    uint32_t *guesses[lane_count];
};

#define INLINE static inline __attribute__((always_inline))

/// With `dc`, the strides from the start of a block.
static const stride *build_strides(j_decompress_ptr info, const cjpeg_codes *dc, const cjpeg_codes *ac) {
    enum { mask = (1 << cjpeg_lookahead) - 1 };
    stride *strides = info->mem->alloc_large((j_common_ptr)info, JPOOL_IMAGE, sizeof(stride) << cjpeg_lookahead);
    for (unsigned ahead = 0; ahead <= mask; ahead++) {
        unsigned bits = 0, coefficients = 0;
        while (bits < cjpeg_lookahead && coefficients <= 48) {
            bool is_dc = dc && bits == 0;
            unsigned found = (is_dc ? dc : ac)->short_codes[(ahead << bits) & mask];
            if (!found || bits + (found >> 8) > cjpeg_lookahead) break;
            unsigned covered = is_dc ? 1 : cjpeg_coefficients(found & 0xFF);
            coefficients += covered == 64 ? block_ended : covered;
            bits += (found >> 8) + (found & 15);
        }
        strides[ahead] = (stride){(uint8_t)bits, (uint8_t)(bits > 0 ? coefficients : needs_care)};
    }
    return strides;
}

cjpeg_blocks *cjpeg_blocks_create(j_decompress_ptr info, int count, const cjpeg_codes *const *dc,
                                  const cjpeg_codes *const *ac) {
    j_common_ptr common = (j_common_ptr)info;
    cjpeg_blocks *blocks = info->mem->alloc_small(common, JPOOL_IMAGE, sizeof *blocks);
    blocks->count = (size_t)count;
    for (int block = 0; block < count; block++) {
        phase *starting = &blocks->starting[block], *inside = &blocks->inside[block];
        const phase *following = &blocks->starting[(block + 1) % count];
        bool is_like_last = block > 0 && dc[block] == dc[block - 1] && ac[block] == ac[block - 1];
        *starting = (phase){is_like_last ? starting[-1].strides : build_strides(info, dc[block], ac[block]),
                            {inside, following}, dc[block]};
        *inside = (phase){is_like_last ? inside[-1].strides : build_strides(info, NULL, ac[block]),
                          {inside, following}, ac[block]};
    }
    // A photograph touches only the first few pages of each list.
    blocks->starts = info->mem->alloc_large(common, JPOOL_IMAGE, sizeof(uint32_t) * most_starts * 2);
    for (int index = 1; index < lane_count; index++)
        blocks->guesses[index] = blocks->starts + most_starts + (index - 1) * (most_starts / lane_count);
    cjpeg_blocks_restart(blocks);
    return blocks;
}

void cjpeg_blocks_restart(cjpeg_blocks *blocks) {
    blocks->starts[0] = 0;
    blocks->found = 1;
    blocks->used = 0;
}

/// One code alone, for when it is too long for a stride, or a block may end without a code that says so.
static __attribute__((noinline)) stride careful_stride(const uint8_t *bytes, size_t position, const phase *phase,
                                                       size_t done) {
    cjpeg_bits bits = cjpeg_bits_at(bytes, position);
    unsigned waiting = bits.count, symbol = cjpeg_symbol(&bits, phase->codes);
    unsigned covered = done == 0 ? 1 : cjpeg_coefficients(symbol);
    return (stride){(uint8_t)(waiting - bits.count + (symbol & 15)), done + covered < 64 ? covered : block_ended};
}

/// It has no branch that depends on where blocks end, since a wrong prediction would hold up every lane.
INLINE void step(lane *lane, const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes + lane->position / 8, sizeof word);
    const stride *next = &lane->phase->strides[be64toh(word) << lane->position % 8 >> (64 - cjpeg_lookahead)];
    size_t bits = next->bits, done = lane->done + next->coefficients;
    if (__builtin_expect(done & needs_care, 0)) {
        stride single = careful_stride(bytes, lane->position, lane->phase, lane->done);
        bits = single.bits;
        done = lane->done + single.coefficients;
    }
    size_t has_ended = done / block_ended;
    lane->position += bits;
    lane->done = done & (has_ended - 1);
    lane->phase = lane->phase->next[has_ended];
    *lane->note = (uint32_t)lane->position;
    lane->note += has_ended;
}

/// Finds one more true start.
INLINE void walk_block(cjpeg_blocks *blocks, const uint8_t *bytes) {
    uint32_t *note = blocks->starts + blocks->found;
    lane alone = {note[-1], &blocks->starting[(blocks->found - 1) % blocks->count], 0, note};
    while (alone.note == note) step(&alone, bytes);
    blocks->found++;
}

/// Walks on until a true start is one that a lane guessed, for the same block of a unit, and then takes the rest.
INLINE void join(cjpeg_blocks *blocks, const uint8_t *bytes, const uint32_t *guesses, size_t count) {
    for (size_t index = 0; index < count; index++) {
        while (blocks->starts[blocks->found - 1] < guesses[index]) walk_block(blocks, bytes);
        size_t last = blocks->found - 1;
        if (blocks->starts[last] != guesses[index] || last % blocks->count != index % blocks->count) continue;
        memcpy(blocks->starts + last, guesses + index, (count - index) * sizeof *guesses);
        blocks->found = last + count - index;
        return;
    }
}

/// Reads stretches of `length` bits side by side, until one of them is nearly done.
INLINE void run_lanes(cjpeg_blocks *blocks, const uint8_t *bytes, size_t length) {
    lane lanes[lane_count];
#pragma unroll
    for (int index = 0; index < lane_count; index++) {
        uint32_t *list = index == 0 ? blocks->starts : blocks->guesses[index];
        if (index > 0) list[0] = (uint32_t)(index * length);
        lanes[index] = (lane){list[0], blocks->starting, 0, list + 1};
    }
    while (true) {
        size_t room = length;
#pragma unroll
        for (int index = 0; index < lane_count; index++) {
            size_t left = (index + 1) * length - lanes[index].position;
            if (left < room) room = left;
        }
        if (room < longest_step) break;
        for (size_t steps = room / longest_step; steps > 0; steps--) {
#pragma unroll
            for (int index = 0; index < lane_count; index++) step(&lanes[index], bytes);
        }
    }
    size_t counts[lane_count];
#pragma unroll
    for (int index = 1; index < lane_count; index++)
        counts[index] = (size_t)(lanes[index].note - blocks->guesses[index]);
    blocks->found = (size_t)(lanes[0].note - blocks->starts);
    for (int index = 1; index < lane_count; index++) join(blocks, bytes, blocks->guesses[index], counts[index]);
}

/// Finds a whole unit at least, from the one start that is known.
INLINE void find_starts(cjpeg_blocks *blocks, const cjpeg_scan *scan) {
    // Unless the data ends here, a block that starts near the end of the buffer may not be all in it.
    size_t end = (scan->marker ? scan->length : scan->length - cjpeg_unit_bytes) * 8;
    if (end / lane_count >= shortest_stretch) run_lanes(blocks, scan->bytes, end / lane_count);
    else while (blocks->starts[blocks->found - 1] < end) walk_block(blocks, scan->bytes);
    while (blocks->found <= blocks->count) walk_block(blocks, scan->bytes);
}

CJPEG_WITH_EXTENSIONS static void find_starts_with_extensions(cjpeg_blocks *blocks, const cjpeg_scan *scan) {
    find_starts(blocks, scan);
}

const uint32_t *cjpeg_blocks_next_unit(j_decompress_ptr info, cjpeg_blocks *blocks, cjpeg_scan *scan) {
    if (blocks->found - blocks->used <= blocks->count) {
        uint32_t position = blocks->starts[blocks->used];
        cjpeg_scan_fill(info, scan, scan->bytes + position / 8);
        cjpeg_blocks_restart(blocks);
        blocks->starts[0] = position % 8;
        if (cjpeg_has_extensions()) find_starts_with_extensions(blocks, scan);
        else find_starts(blocks, scan);
    }
    const uint32_t *unit = blocks->starts + blocks->used;
    blocks->used += blocks->count;
    if (unit[blocks->count] > scan->length * 8) ERREXIT(info, JWRN_HIT_MARKER);
    return unit;
}

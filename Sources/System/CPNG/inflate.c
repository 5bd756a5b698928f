#include "inflate.h"

#include <endian.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    lookahead = 11,
    longest_code = 15,
    most_symbols = 288,
    end_of_block = 256,
    /// How far back a match can reach.
    history = 32 * 1024,
    input_bytes = 32 * 1024,
    /// More than one step reads, which is a word.
    input_margin = 16,
    /// More than one step writes: a match of 258 bytes, rounded up to whole words.
    output_margin = 320,
    /// The output moves back to the start of its buffer about this often.
    output_bytes = 128 * 1024,
};

typedef enum { is_missing, is_literal, is_match, is_end } meaning;

/// What a code stands for. A match's length, or its distance, is `value` plus a number of `extra_bits` that follows.
typedef struct {
    uint16_t value;
    uint8_t length, extra_bits : 4, meaning : 4;
} __attribute__((aligned(4))) symbol;

typedef struct {
    /// By the next bits. Longer codes are missing here, and are searched for in `sorted`.
    symbol short_codes[1 << lookahead];
    symbol sorted[most_symbols];
    /// By length: the first code that is too great, and what to add to a code to find its place in `sorted`.
    int limits[longest_code + 1], offsets[longest_code + 1];
} code_table;

/// A place in the input. `count` bits from before `next` are waiting at the bottom of `waiting`.
typedef struct {
    const uint8_t *next;
    uint64_t waiting;
    unsigned count;
} bit_reader;

struct cpng_inflater {
    png_structp png;
    cpng_supply supply;
    void *context;
    enum { at_start, between_blocks, in_stored_block, in_coded_block } stage;
    bool is_last_block, has_all_input;
    unsigned stored_left;
    bit_reader bits;
    uint8_t *input_end;
    /// The output from `given` to `made` has not been handed out yet.
    uint8_t *given, *made;
    size_t piece;
    code_table literals, distances;
    uint8_t input[input_bytes + 2 * input_margin];
    uint8_t output[];
};

#define INLINE static inline __attribute__((always_inline))

// Reading bits

/// Fails if the bits that have been taken run past the end of the input.
INLINE void check_input(cpng_inflater *inflater, const bit_reader *bits) {
    if ((bits->next - inflater->input_end) * 8 > (long)bits->count) png_error(inflater->png, "the file ends early");
}

/// Moves the unread input to the start of its buffer and reads more after it. Returns the new place of `next`.
static const uint8_t *fill_input(cpng_inflater *inflater, const uint8_t *next) {
    size_t length = (size_t)(inflater->input_end - next);
    memmove(inflater->input, next, length);
    while (length < input_margin && !inflater->has_all_input) {
        size_t count = inflater->supply(inflater->context, inflater->input + length, input_bytes - length);
        inflater->has_all_input = count == 0;
        length += count;
    }
    inflater->input_end = inflater->input + length;
    memset(inflater->input_end, 0, 2 * input_margin);
    return inflater->input;
}

/// Leaves at least 56 bits waiting, which is enough for a whole match. Past the end of the input they are zeros.
INLINE void refill(cpng_inflater *inflater, bit_reader *bits) {
    if (__builtin_expect(inflater->input_end - bits->next < input_margin, 0)) {
        if (inflater->has_all_input) check_input(inflater, bits);
        else bits->next = fill_input(inflater, bits->next);
    }
    uint64_t word;
    memcpy(&word, bits->next, sizeof word);
    bits->waiting |= le64toh(word) << bits->count;
    bits->next += (63 - bits->count) >> 3;
    bits->count |= 56;
}

INLINE unsigned take(bit_reader *bits, unsigned count) {
    unsigned value = (unsigned)(bits->waiting & ((1ull << count) - 1));
    bits->waiting >>= count;
    bits->count -= count;
    return value;
}

// Codes

/// Codes are packed from their first bit, and everything else from its last.
INLINE int reversed(uint64_t bits, int count) { return __builtin_bitreverse16((uint16_t)bits) >> (16 - count); }

static symbol find_long_code(cpng_inflater *inflater, const code_table *table, uint64_t waiting) {
    for (int length = 1; length <= longest_code; length++) {
        int code = reversed(waiting, length);
        if (code >= table->limits[length]) continue;
        symbol found = table->sorted[code + table->offsets[length]];
        if (found.meaning != is_missing) return found;
        break;
    }
    png_error(inflater->png, "its compressed data holds an unknown code");
}

INLINE symbol peek(const bit_reader *bits, const code_table *table) {
    return table->short_codes[bits->waiting & ((1 << lookahead) - 1)];
}

INLINE symbol take_symbol(cpng_inflater *inflater, bit_reader *bits, const code_table *table) {
    symbol found = peek(bits, table);
    if (__builtin_expect(found.meaning == is_missing, 0)) found = find_long_code(inflater, table, bits->waiting);
    take(bits, found.length);
    return found;
}

static symbol literal_or_length(int number) {
    if (number < end_of_block) return (symbol){.meaning = is_literal, .value = number};
    if (number == end_of_block) return (symbol){.meaning = is_end};
    int rank = number - end_of_block - 1;
    if (rank > 28) return (symbol){.meaning = is_missing};
    if (rank == 28) return (symbol){.meaning = is_match, .value = 258};
    if (rank < 4) return (symbol){.meaning = is_match, .value = 3 + rank};
    int extra_bits = rank / 4 - 1;
    return (symbol){.meaning = is_match, .value = 3 + ((4 + rank % 4) << extra_bits), .extra_bits = extra_bits};
}

static symbol distance(int rank) {
    if (rank > 29) return (symbol){.meaning = is_missing};
    if (rank < 2) return (symbol){.meaning = is_match, .value = 1 + rank};
    int extra_bits = rank / 2 - 1;
    return (symbol){.meaning = is_match, .value = 1 + ((2 + rank % 2) << extra_bits), .extra_bits = extra_bits};
}

/// Makes the table in which symbol i, whose meaning `describe` gives, has a code of `lengths[i]` bits, or none if 0.
static void build(cpng_inflater *inflater, code_table *table, const uint8_t *lengths, int count, symbol describe(int)) {
    int counts[longest_code + 1] = {0}, next_codes[longest_code + 1];
    for (int number = 0; number < count; number++) counts[lengths[number]]++;
    for (int length = 1, code = 0, place = 0; length <= longest_code; length++, code <<= 1) {
        next_codes[length] = code;
        table->offsets[length] = place - code;
        place += counts[length];
        table->limits[length] = code += counts[length];
        if (code > 1 << length) png_error(inflater->png, "its compressed data has more codes than can exist");
    }
    memset(table->short_codes, 0, sizeof table->short_codes);
    for (int number = 0; number < count; number++) {
        int length = lengths[number];
        if (length == 0) continue;
        symbol described = describe(number);
        described.length = (uint8_t)length;
        int code = next_codes[length]++;
        table->sorted[code + table->offsets[length]] = described;
        if (length > lookahead) continue;
        for (int ahead = reversed(code, length); ahead < 1 << lookahead; ahead += 1 << length)
            table->short_codes[ahead] = described;
    }
}

// Blocks

static void use_fixed_codes(cpng_inflater *inflater) {
    uint8_t lengths[most_symbols];
    memset(lengths, 8, sizeof lengths);
    memset(lengths + 144, 9, 256 - 144);
    memset(lengths + 256, 7, 280 - 256);
    build(inflater, &inflater->literals, lengths, most_symbols, literal_or_length);
    memset(lengths, 5, 32);
    build(inflater, &inflater->distances, lengths, 32, distance);
}

/// The lengths of a block's codes are themselves coded, with three symbols for runs.
static void read_codes(cpng_inflater *inflater, bit_reader *bits) {
    static const uint8_t order[19] = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    int literal_count = 257 + take(bits, 5), distance_count = 1 + take(bits, 5), given_count = 4 + take(bits, 4);
    uint8_t lengths[most_symbols + 32] = {0};
    for (int index = 0; index < given_count; index++) {
        refill(inflater, bits);
        lengths[order[index]] = (uint8_t)take(bits, 3);
    }
    build(inflater, &inflater->literals, lengths, sizeof order, literal_or_length);
    for (int done = 0, total = literal_count + distance_count; done < total;) {
        refill(inflater, bits);
        int value = take_symbol(inflater, bits, &inflater->literals).value, length = 0, run;
        switch (value) {
        case 16: run = 3 + take(bits, 2), length = done > 0 ? lengths[done - 1] : -1; break;
        case 17: run = 3 + take(bits, 3); break;
        case 18: run = 11 + take(bits, 7); break;
        default: run = 1, length = value; break;
        }
        if (length < 0 || done + run > total) png_error(inflater->png, "its compressed data repeats a code wrongly");
        memset(lengths + done, length, run);
        done += run;
    }
    build(inflater, &inflater->literals, lengths, literal_count, literal_or_length);
    build(inflater, &inflater->distances, lengths + literal_count, distance_count, distance);
}

static void read_stream_header(cpng_inflater *inflater, bit_reader *bits) {
    refill(inflater, bits);
    unsigned method = take(bits, 8), flags = take(bits, 8);
    bool is_deflate = method % 16 == 8 && method / 16 <= 7, needs_dictionary = flags & 32;
    if (!is_deflate || needs_dictionary || (method * 256 + flags) % 31 != 0)
        png_error(inflater->png, "its pixels are not compressed as a PNG's are");
    inflater->stage = between_blocks;
}

static void read_block_header(cpng_inflater *inflater, bit_reader *bits) {
    if (inflater->is_last_block) png_error(inflater->png, "it has too few pixels");
    refill(inflater, bits);
    inflater->is_last_block = take(bits, 1);
    inflater->stage = in_coded_block;
    switch (take(bits, 2)) {
    case 0:
        take(bits, bits->count % 8);
        inflater->stored_left = take(bits, 16);
        if (inflater->stored_left + take(bits, 16) != 0xFFFF) png_error(inflater->png, "a block's length is wrong");
        inflater->stage = in_stored_block;
        break;
    case 1: use_fixed_codes(inflater); break;
    case 2: read_codes(inflater, bits); break;
    default: png_error(inflater->png, "its compressed data holds an unknown kind of block");
    }
}

static void copy_stored(cpng_inflater *inflater, bit_reader *bits, const uint8_t *wanted) {
    while (inflater->stored_left > 0 && inflater->made < wanted) {
        refill(inflater, bits);
        unsigned count = inflater->stored_left < 7 ? inflater->stored_left : 7;
        uint64_t word = htole64(bits->waiting);
        memcpy(inflater->made, &word, sizeof word);
        take(bits, count * 8);
        inflater->made += count;
        inflater->stored_left -= count;
    }
    if (inflater->stored_left == 0) inflater->stage = between_blocks;
}

/// Repeats earlier output, and may write up to 15 bytes more than `length`.
INLINE void copy_match(uint8_t *output, size_t length, size_t distance) {
    size_t done = 0;
    if (distance < 16) {
        // A word would overlap itself. Once a few repeats are written, a longer distance gives the same bytes.
        for (; done < length && done < 16; done++) output[done] = *(output + done - distance);
        if (length <= 16) return;
        distance *= 15 / distance + 1;
    }
    do memcpy(output + done, output + done - distance, 16);
    while ((done += 16) < length);
}

static void decode_coded(cpng_inflater *inflater, const uint8_t *wanted) {
    // Copies, which can stay in registers.
    bit_reader bits = inflater->bits;
    uint8_t *output = inflater->made;
    while (output < wanted) {
        refill(inflater, &bits);
        symbol found = take_symbol(inflater, &bits, &inflater->literals);
        if (found.meaning == is_literal) {
            *output++ = (uint8_t)found.value;
            // Enough bits are waiting for two more.
            for (int more = 0; more < 2 && (found = peek(&bits, &inflater->literals)).meaning == is_literal; more++) {
                take(&bits, found.length);
                *output++ = (uint8_t)found.value;
            }
        } else if (found.meaning == is_match) {
            size_t length = found.value + take(&bits, found.extra_bits);
            found = take_symbol(inflater, &bits, &inflater->distances);
            size_t distance = found.value + take(&bits, found.extra_bits);
            if (distance > (size_t)(output - inflater->output))
                png_error(inflater->png, "a match reaches too far back");
            copy_match(output, length, distance);
            output += length;
        } else {
            inflater->stage = between_blocks;
            break;
        }
    }
    inflater->bits = bits;
    inflater->made = output;
}

cpng_inflater *cpng_inflater_create(png_structp png, size_t piece, cpng_supply supply, void *context) {
    cpng_inflater *inflater = calloc(1, sizeof *inflater + history + output_bytes + piece + output_margin);
    if (!inflater) return NULL;
    inflater->png = png;
    inflater->supply = supply;
    inflater->context = context;
    inflater->piece = piece;
    inflater->bits.next = inflater->input_end = inflater->input;
    inflater->given = inflater->made = inflater->output;
    return inflater;
}

const uint8_t *cpng_inflate(cpng_inflater *inflater) {
    if (inflater->given - inflater->output > history + output_bytes) {
        size_t kept = (size_t)(inflater->made - inflater->given) + history;
        memmove(inflater->output, inflater->given - history, kept);
        inflater->given = inflater->output + history;
        inflater->made = inflater->output + kept;
    }
    const uint8_t *start = inflater->given;
    inflater->given += inflater->piece;
    while (inflater->made < inflater->given) {
        switch (inflater->stage) {
        case at_start: read_stream_header(inflater, &inflater->bits); break;
        case between_blocks: read_block_header(inflater, &inflater->bits); break;
        case in_stored_block: copy_stored(inflater, &inflater->bits, inflater->given); break;
        case in_coded_block: decode_coded(inflater, inflater->given); break;
        }
    }
    check_input(inflater, &inflater->bits);
    return start;
}

/*
 * A word holds one set of cells, and a vector holds a word in each lane, one for each of several
 * moves. A word is one part of the vector, or two in the wide layout. Either way C's operators
 * serve for whatever stays within a column; what looks at a whole word is here.
 */
#ifndef DF_SEARCH_LANES_H
#define DF_SEARCH_LANES_H

#include <string.h>

#include "board/geometry.h"
#include "search/vectors.h"

#ifdef LAYOUT_BYTES
enum { BYTE_COLUMNS = 1, MAX_COLUMNS = 8 };
#else
enum { BYTE_COLUMNS = 0, MAX_COLUMNS = DF_MAX_SIDE };
#endif

#ifdef LAYOUT_WIDE

enum { WORD_PARTS = 2, LANE_COUNT = PART_COUNT / 2 };
typedef uint64_t word __attribute__((vector_size(16)));

HOT uint64_t part_of(word value, int part) {
    return value[part];
}

HOT word word_with(uint64_t bits, int part) {
    return (word){part ? 0 : bits, part ? bits : 0};
}

HOT lanes join_words(const word words[LANE_COUNT]) {
#if PART_COUNT == 8
    __m256i low = _mm256_set_m128i((__m128i)words[1], (__m128i)words[0]);
    __m256i high = _mm256_set_m128i((__m128i)words[3], (__m128i)words[2]);
    return (lanes)_mm512_inserti64x4(_mm512_castsi256_si512(low), high, 1);
#elif PART_COUNT == 4
    return (lanes)_mm256_set_m128i((__m128i)words[1], (__m128i)words[0]);
#else
    return words[0];
#endif
}

HOT lanes every_lane(word value) {
#if PART_COUNT == 8
    return (lanes)_mm512_broadcast_i32x4((__m128i)value);
#elif PART_COUNT == 4
    return (lanes)_mm256_broadcastsi128_si256((__m128i)value);
#else
    return value;
#endif
}

/* Both parts of a lane get the result. */
HOT lanes where_zero(lanes value) {
    return zero_parts(value | swap_parts(value));
}

HOT lanes sum_parts(lanes value) {
    return value + swap_parts(value);
}

/* Bit n says whether lane n is not zero. */
HOT unsigned nonzero_lanes(lanes value) {
    unsigned parts = nonzero_parts(value);
    unsigned pairs = (parts | parts >> 1) & 0x55;
    pairs = (pairs | pairs >> 1) & 0x33;
    return (pairs | pairs >> 2) & 0xF;
}

/* The second part gives up a cell only if the first has none. */
HOT lanes but_lowest(lanes cells) {
    lanes first = every_lane((word){UINT64_MAX, 0});
    return cells & (cells + (first | zero_parts(swap_parts(cells))));
}

HOT word word_but_lowest(word cells) {
    return cells & (cells + (word)((word){0, cells[0]} == 0));
}

#else

enum { WORD_PARTS = 1, LANE_COUNT = PART_COUNT };
typedef uint64_t word;

HOT uint64_t part_of(word value, int part) {
    (void)part;
    return value;
}

HOT word word_with(uint64_t bits, int part) {
    (void)part;
    return bits;
}

HOT lanes join_words(const word words[LANE_COUNT]) {
#if PART_COUNT > 1
    lanes joined = {0};
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        joined[lane] = words[lane];
    }
    return joined;
#else
    return words[0];
#endif
}

HOT lanes every_lane(word value) {
    return every_part(value);
}

HOT lanes where_zero(lanes value) {
    return zero_parts(value);
}

HOT lanes sum_parts(lanes value) {
    return value;
}

HOT unsigned nonzero_lanes(lanes value) {
    return nonzero_parts(value);
}

HOT lanes but_lowest(lanes cells) {
    return cells & (cells - 1);
}

HOT word word_but_lowest(word cells) {
    return cells & (cells - 1);
}

#endif

HOT bool has_cells(word cells) {
    return part_of(cells, 0) | part_of(cells, WORD_PARTS - 1);
}

/* All ones in the lanes that are not zero. */
HOT lanes where_any(lanes value) {
    return ~where_zero(value);
}

HOT lanes lowest_cell(lanes cells) {
    return cells ^ but_lowest(cells);
}

HOT lanes count_bits(lanes value) {
    return sum_parts(count_parts(value));
}

HOT void store_lanes(word *words, lanes value) {
    memcpy(words, &value, sizeof value);
}

HOT int highest_count(lanes counts) {
    word words[LANE_COUNT];
    store_lanes(words, counts);
    uint64_t highest = 0;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        highest = part_of(words[lane], 0) > highest ? part_of(words[lane], 0) : highest;
    }
    return (int)highest;
}

HOT int least_count(lanes counts) {
    return ~highest_count(~counts);
}

HOT word first_word(lanes value) {
    word words[LANE_COUNT];
    store_lanes(words, value);
    return words[0];
}

HOT lanes load_lanes(const word *words) {
    lanes value;
    memcpy(&value, words, sizeof value);
    return value;
}

/* Moves the lowest cells of a set into the lanes, one each; lanes beyond the last are zero. */
HOT lanes take_cells(word *cells) {
#if PART_COUNT == 8 && defined(LAYOUT_BYTES)
    /* A set of drops has one cell to a column, and here there is a lane for every column. */
    lanes taken = *cells & every_lane(0xFF) << (lanes){0, 8, 16, 24, 32, 40, 48, 56};
    *cells = 0;
    return taken;
#else
    word taken[LANE_COUNT];
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        word rest = word_but_lowest(*cells);
        taken[lane] = *cells ^ rest;
        *cells = rest;
    }
    return join_words(taken);
#endif
}

#endif

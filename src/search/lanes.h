/*
 * Every conditional of the search: the word that holds a board, and the vector that holds one word
 * for each of several moves. The file that includes this has defined one LAYOUT_ macro and is
 * compiled with its instruction set's flags.
 */
#ifndef DF_SEARCH_LANES_H
#define DF_SEARCH_LANES_H

#include <string.h>

#include "board/geometry.h"

#define HOT static inline __attribute__((always_inline))

#ifdef LAYOUT_WIDE
typedef bitboard word;
#else
typedef uint64_t word;
#endif

#ifdef LAYOUT_BYTES
enum { BYTE_COLUMNS = 1, MAX_COLUMNS = 8 };
#else
enum { BYTE_COLUMNS = 0, MAX_COLUMNS = DF_MAX_SIDE };
#endif

#ifdef __wasm__
enum { HAS_PREFETCH = 0, HAS_JOURNAL = 0 };
#else
enum { HAS_PREFETCH = 1, HAS_JOURNAL = 1 };
#endif

#if defined(LAYOUT_WIDE)
#define LANE_COUNT 1
#elif defined(__AVX512VPOPCNTDQ__)
#define LANE_COUNT 8
#include <immintrin.h>
#elif defined(__AVX2__)
#define LANE_COUNT 4
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#define LANE_COUNT 2
#include <wasm_simd128.h>
#elif defined(__aarch64__)
#define LANE_COUNT 2
#include <arm_neon.h>
#else
#define LANE_COUNT 1
#endif

#if LANE_COUNT > 1

typedef word lanes __attribute__((vector_size(sizeof(word) * LANE_COUNT)));
typedef int64_t signed_lanes __attribute__((vector_size(sizeof(word) * LANE_COUNT)));

/* These give all ones in the lanes where the condition holds, and zero elsewhere. */
HOT lanes where_zero(lanes value) {
    return (lanes)(value == 0);
}

/* Compares as signed numbers, which every instruction set can do. */
HOT lanes where_less(lanes one, lanes other) {
    return (lanes)((signed_lanes)one < (signed_lanes)other);
}

#else

typedef word lanes;

HOT lanes where_zero(lanes value) {
    return -(word)(value == 0);
}

HOT lanes where_less(lanes one, lanes other) {
    return -(word)((int64_t)one < (int64_t)other);
}

#endif

HOT lanes where_any(lanes value) {
    return ~where_zero(value);
}

HOT lanes choose(lanes condition, lanes if_set, lanes if_clear) {
    return (condition & if_set) | (~condition & if_clear);
}

HOT lanes every_lane(word value) {
    return (lanes){0} + value;
}

HOT void store_lanes(word *words, lanes value) {
    memcpy(words, &value, sizeof value);
}

HOT lanes load_lanes(const word *words) {
    lanes value;
    memcpy(&value, words, sizeof value);
    return value;
}

/* Bit n says whether lane n is not zero. */
HOT unsigned nonzero_lanes(lanes value) {
#if LANE_COUNT == 8
    return _mm512_test_epi64_mask((__m512i)value, (__m512i)value);
#elif LANE_COUNT == 4
    return 15U ^ (unsigned)_mm256_movemask_pd((__m256d)where_zero(value));
#elif LANE_COUNT == 2
    return (value[0] != 0) | (value[1] != 0) << 1;
#else
    return value != 0;
#endif
}

HOT lanes count_bits(lanes value) {
#if LANE_COUNT == 8
    return (lanes)_mm512_popcnt_epi64((__m512i)value);
#elif LANE_COUNT == 4
    __m256i nibble_bits =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const word low_nibbles = 0x0F0F0F0F0F0F0F0F;
    __m256i low = _mm256_shuffle_epi8(nibble_bits, (__m256i)(value & low_nibbles));
    __m256i high = _mm256_shuffle_epi8(nibble_bits, (__m256i)(value >> 4 & low_nibbles));
    return (lanes)_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
#elif LANE_COUNT == 2 && defined(__aarch64__)
    return (lanes)vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8((uint8x16_t)value))));
#elif LANE_COUNT == 2
    return (lanes){__builtin_popcountll(value[0]), __builtin_popcountll(value[1])};
#elif defined(LAYOUT_WIDE)
    return count_cells(value);
#elif defined(__x86_64__) && !defined(__POPCNT__)
    /* The builtin would be a library call here. */
    value -= value >> 1 & 0x5555555555555555;
    value = (value & 0x3333333333333333) + (value >> 2 & 0x3333333333333333);
    return ((value + (value >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56;
#else
    return __builtin_popcountll(value);
#endif
}

/* Only the low 16 bits of the product are right, and every instruction set is quick at those. */
HOT lanes times(lanes value, int factor) {
#if LANE_COUNT > 1
    typedef uint16_t short_lanes __attribute__((vector_size(sizeof(lanes))));
    return (lanes)((short_lanes)value * (uint16_t)factor);
#else
    return (uint16_t)((unsigned)value * (unsigned)factor);
#endif
}

#ifdef LAYOUT_BYTES
/* Reverses the eight bytes of each lane. */
HOT lanes reverse_bytes(lanes value) {
#if LANE_COUNT >= 4
    __m128i order = _mm_setr_epi8(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8);
#endif
#if LANE_COUNT == 8
    return (lanes)_mm512_shuffle_epi8((__m512i)value, _mm512_broadcast_i32x4(order));
#elif LANE_COUNT == 4
    return (lanes)_mm256_shuffle_epi8((__m256i)value, _mm256_broadcastsi128_si256(order));
#elif LANE_COUNT == 2 && defined(__aarch64__)
    return (lanes)vrev64q_u8((uint8x16_t)value);
#elif LANE_COUNT == 2
    return (lanes)wasm_i8x16_shuffle((v128_t)value, (v128_t)value, 7, 6, 5, 4, 3, 2, 1, 0, 15, 14,
                                     13, 12, 11, 10, 9, 8);
#else
    return __builtin_bswap64(value);
#endif
}
#endif

/* Moves the lowest cells of a set into the lanes, one each; lanes beyond the last are zero. */
HOT lanes take_cells(word *cells) {
#if LANE_COUNT == 8 && defined(LAYOUT_BYTES)
    /* A set of drops has one cell to a column, and here there is a lane for every column. */
    lanes taken = *cells & every_lane(0xFF) << (lanes){0, 8, 16, 24, 32, 40, 48, 56};
    *cells = 0;
#elif LANE_COUNT > 1
    lanes taken = {0};
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        taken[lane] = *cells & -*cells;
        *cells &= *cells - 1;
    }
#else
    lanes taken = *cells & -*cells;
    *cells ^= taken;
#endif
    return taken;
}

#endif

/*
 * Every instruction set of the search, behind one vector of 64-bit parts. The file that includes
 * this has defined one LAYOUT_ macro and is compiled with its instruction set's flags.
 */
#ifndef DF_SEARCH_VECTORS_H
#define DF_SEARCH_VECTORS_H

#include <stdint.h>

#include "search/hot.h"

#ifdef __wasm__
enum { HAS_JOURNAL = 0 };
#else
enum { HAS_JOURNAL = 1 };
#endif

#if defined(__AVX512VPOPCNTDQ__)
#define PART_COUNT 8
#include <immintrin.h>
#elif defined(__AVX2__)
#define PART_COUNT 4
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#define PART_COUNT 2
#include <wasm_simd128.h>
#elif defined(__aarch64__)
#define PART_COUNT 2
#include <arm_neon.h>
#elif defined(LAYOUT_WIDE)
#define PART_COUNT 2 /* the compiler makes do with what the processor has */
#else
#define PART_COUNT 1
#endif

#if PART_COUNT > 1

typedef uint64_t lanes __attribute__((vector_size(8 * PART_COUNT)));
typedef int64_t signed_lanes __attribute__((vector_size(8 * PART_COUNT)));

/* These give all ones in the parts where the condition holds, and zero elsewhere. */
HOT lanes zero_parts(lanes value) {
    return (lanes)(value == 0);
}

/* Compares as signed numbers, which every instruction set can do. */
HOT lanes less_parts(lanes one, lanes other) {
    return (lanes)((signed_lanes)one < (signed_lanes)other);
}

#else

typedef uint64_t lanes;

HOT lanes zero_parts(lanes value) {
    return -(lanes)(value == 0);
}

HOT lanes less_parts(lanes one, lanes other) {
    return -(lanes)((int64_t)one < (int64_t)other);
}

#endif

HOT lanes every_part(uint64_t value) {
    return (lanes){0} + value;
}

HOT lanes choose(lanes condition, lanes if_set, lanes if_clear) {
    return (condition & if_set) | (~condition & if_clear);
}

HOT lanes least_parts(lanes one, lanes other) {
    return choose(less_parts(one, other), one, other);
}

/*
 * For counts that may not be constants. Once Clang has moved such a count out of a loop, it shifts
 * WebAssembly's parts one by one, even when given the intrinsic, so these name the instruction.
 */
#ifdef __wasm_simd128__
#define SHIFT_PARTS(instruction, value, bits)                                                      \
    __asm__("local.get %1\nlocal.get %2\n" instruction "\nlocal.set %0"                            \
            : "=r"(value)                                                                          \
            : "r"(value), "r"(bits))
#endif

HOT lanes shift_down(lanes value, int bits) {
#ifdef SHIFT_PARTS
    if (!__builtin_constant_p(bits)) {
        SHIFT_PARTS("i64x2.shr_u", value, bits);
        return value;
    }
#endif
    return value >> bits;
}

HOT lanes shift_up(lanes value, int bits) {
#ifdef SHIFT_PARTS
    if (!__builtin_constant_p(bits)) {
        SHIFT_PARTS("i64x2.shl", value, bits);
        return value;
    }
#endif
    return value << bits;
}

/* Bit n says whether part n is not zero. */
HOT unsigned nonzero_parts(lanes value) {
#if PART_COUNT == 8
    return _mm512_test_epi64_mask((__m512i)value, (__m512i)value);
#elif PART_COUNT == 4
    return 15U ^ (unsigned)_mm256_movemask_pd((__m256d)zero_parts(value));
#elif defined(__wasm_simd128__)
    return 3U ^ wasm_i64x2_bitmask((v128_t)zero_parts(value));
#elif PART_COUNT == 2
    return (value[0] != 0) | (value[1] != 0) << 1;
#else
    return value != 0;
#endif
}

HOT bool any_set(lanes value) {
#ifdef __wasm_simd128__
    return wasm_v128_any_true((v128_t)value);
#else
    return nonzero_parts(value);
#endif
}

/* The set bits of each part. */
HOT lanes count_parts(lanes value) {
#if PART_COUNT == 8
    return (lanes)_mm512_popcnt_epi64((__m512i)value);
#elif PART_COUNT == 4
    __m256i nibble_bits =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const uint64_t low_nibbles = 0x0F0F0F0F0F0F0F0F;
    __m256i low = _mm256_shuffle_epi8(nibble_bits, (__m256i)(value & low_nibbles));
    __m256i high = _mm256_shuffle_epi8(nibble_bits, (__m256i)(value >> 4 & low_nibbles));
    return (lanes)_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
#elif defined(__aarch64__)
    return (lanes)vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8((uint8x16_t)value))));
#elif defined(__x86_64__) && !defined(__POPCNT__)
    /* The builtin would be a library call here. */
    value -= value >> 1 & 0x5555555555555555;
    value = (value & 0x3333333333333333) + (value >> 2 & 0x3333333333333333);
    return ((value + (value >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56;
#elif PART_COUNT == 2
    return (lanes){__builtin_popcountll(value[0]), __builtin_popcountll(value[1])};
#else
    return __builtin_popcountll(value);
#endif
}

/* Only the low 16 bits of the product are right, and every instruction set is quick at those. */
HOT lanes times(lanes value, lanes factor) {
#if PART_COUNT == 1 || (defined(__wasm__) && !defined(__wasm_simd128__))
    return value * factor;
#else
    typedef uint16_t short_lanes __attribute__((vector_size(sizeof(lanes))));
    return (lanes)((short_lanes)value * (short_lanes)factor);
#endif
}

/* As count_parts, for a set with at most one cell in each column. */
HOT lanes count_columns(lanes cells) {
#if PART_COUNT == 4 && defined(LAYOUT_BYTES)
    return (lanes)_mm256_sad_epu8(_mm256_min_epu8((__m256i)cells, _mm256_set1_epi8(1)),
                                  _mm256_setzero_si256());
#else
    return count_parts(cells);
#endif
}

/* `count` is a multiple of 8. */
HOT int highest_of(const uint16_t *values, int count) {
#ifdef __AVX2__
    __m128i highest = _mm_loadu_si128((const __m128i *)values);
    for (int first = 8; first < count; first += 8) {
        highest = _mm_max_epu16(highest, _mm_loadu_si128((const __m128i *)(values + first)));
    }
    return (uint16_t)~_mm_cvtsi128_si32(_mm_minpos_epu16(~highest));
#else
    uint16_t highest = 0;
    for (int each = 0; each < count; each++) {
        highest = values[each] > highest ? values[each] : highest;
    }
    return highest;
#endif
}

#ifdef LAYOUT_BYTES
/* Reverses the eight bytes of each part. */
HOT lanes reverse_bytes(lanes value) {
#if PART_COUNT >= 4
    __m128i order = _mm_setr_epi8(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8);
#endif
#if PART_COUNT == 8
    return (lanes)_mm512_shuffle_epi8((__m512i)value, _mm512_broadcast_i32x4(order));
#elif PART_COUNT == 4
    return (lanes)_mm256_shuffle_epi8((__m256i)value, _mm256_broadcastsi128_si256(order));
#elif PART_COUNT == 2 && defined(__aarch64__)
    return (lanes)vrev64q_u8((uint8x16_t)value);
#elif PART_COUNT == 2
    return (lanes)wasm_i8x16_shuffle((v128_t)value, (v128_t)value, 7, 6, 5, 4, 3, 2, 1, 0, 15, 14,
                                     13, 12, 11, 10, 9, 8);
#else
    return __builtin_bswap64(value);
#endif
}
#endif

#ifdef LAYOUT_WIDE
/* Exchanges parts 0 and 1, 2 and 3, and so on. */
HOT lanes swap_parts(lanes value) {
#if PART_COUNT == 8
    return (lanes)_mm512_shuffle_epi32((__m512i)value, _MM_PERM_BADC);
#elif PART_COUNT == 4
    return (lanes)_mm256_shuffle_epi32((__m256i)value, _MM_SHUFFLE(1, 0, 3, 2));
#else
    return (lanes){value[1], value[0]};
#endif
}
#endif

#endif

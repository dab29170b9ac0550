#include "search/search.h"

extern const search_build df_portable_bytes, df_portable_packed, df_portable_wide;

static bool always(void) {
    return true;
}

#ifdef DF_X86_VARIANTS

#include <cpuid.h>

extern const search_build df_avx2_bytes, df_avx2_packed, df_avx2_wide;
extern const search_build df_avx512_bytes, df_avx512_packed, df_avx512_wide;

/* The bits of XCR0 that say which registers the system saves for each thread. */
enum { SAVES_AVX = 0x06, SAVES_AVX512 = 0xe6 };

typedef struct x86_features {
    unsigned basic, saved, extended, further;
} x86_features;

/* In place of __builtin_cpu_supports, whose run-time part zig cc lacks. */
static x86_features ask_processor(void) {
    x86_features found = {0};
    unsigned unused;
    __get_cpuid(1, &unused, &unused, &found.basic, &unused);
    __get_cpuid_count(7, 0, &unused, &found.extended, &found.further, &unused);
    if (found.basic & bit_OSXSAVE) {
        __asm__ volatile("xgetbv" : "=a"(found.saved), "=d"(unused) : "c"(0));
    }
    return found;
}

static bool has_all(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
}

static bool has_avx2(void) {
    x86_features found = ask_processor();
    return has_all(found.saved, SAVES_AVX) && has_all(found.basic, bit_AVX | bit_POPCNT) &&
           has_all(found.extended, bit_AVX2 | bit_BMI | bit_BMI2);
}

static bool has_avx512(void) {
    x86_features found = ask_processor();
    return has_all(found.saved, SAVES_AVX512) && has_all(found.further, bit_AVX512VPOPCNTDQ) &&
           has_all(found.extended, bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL) &&
           has_avx2();
}

#endif

#if defined(__wasm_simd128__)
#define PORTABLE_NAME "simd128"
#elif defined(__aarch64__)
#define PORTABLE_NAME "neon"
#else
#define PORTABLE_NAME "plain"
#endif

static const search_variant variants[] = {
#ifdef DF_X86_VARIANTS
    {"avx512", has_avx512, &df_avx512_bytes, &df_avx512_packed, &df_avx512_wide},
    {"avx2", has_avx2, &df_avx2_bytes, &df_avx2_packed, &df_avx2_wide},
#endif
    {PORTABLE_NAME, always, &df_portable_bytes, &df_portable_packed, &df_portable_wide},
};

const search_variant *df_search_variant(int index) {
    for (size_t each = 0; each < sizeof variants / sizeof *variants; each++) {
        if (variants[each].runs_here() && index-- == 0) {
            return &variants[each];
        }
    }
    return NULL;
}

const search_build *df_search_build(const search_variant *variant, const geometry *shape) {
    if (shape->width <= 8 && shape->height <= 7) {
        return variant->bytes;
    }
    return shape->width * shape->stride <= 64 ? variant->packed : variant->wide;
}

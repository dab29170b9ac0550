#include "search/search.h"

extern const search_build df_portable_bytes, df_portable_packed, df_portable_wide;

static bool always(void) {
    return true;
}

#ifdef DF_X86_VARIANTS

extern const search_build df_avx2_bytes, df_avx2_packed, df_avx2_wide;
extern const search_build df_avx512_bytes, df_avx512_packed, df_avx512_wide;

static bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

static bool has_avx512(void) {
    return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512vpopcntdq");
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

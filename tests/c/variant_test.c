/* A build must not fall back to the plain search where the processor has vectors. */
#include "support/testing.h"

static void test_the_last_variant_suits_the_processor(void **unused) {
    (void)unused;
    int last = 0;
    while (df_variant_name(last + 1)) {
        last++;
    }
#ifdef __aarch64__
    assert_string_equal(df_variant_name(last), "neon");
#else
    assert_string_equal(df_variant_name(last), "plain");
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_the_last_variant_suits_the_processor)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

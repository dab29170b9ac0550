/* The static rules and the keys with a byte for each column, as on 7x6. */
#define LAYOUT_BYTES
#include "support/audit.h"

static void test_every_position_of_seeded_endings(void **unused) {
    (void)unused;
    static const int sizes[][2] = {{7, 6}, {8, 7}, {5, 7}, {8, 5}};
    uint64_t seed = 2;
    for (int each = 0; each < (is_brief() ? 2 : COUNT_OF(sizes)); each++) {
        audit state =
            audit_endings(sizes[each][0], sizes[each][1], 16, is_thorough() ? 400 : 12, &seed);
        assert_all_were_used(&state);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_every_position_of_seeded_endings)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

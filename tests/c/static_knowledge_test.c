/* The static rules and the keys on boards that fit 64 bits. */
#define LAYOUT_PACKED
#include "support/audit.h"

static void test_every_position_of_small_boards(void **unused) {
    (void)unused;
    static const struct {
        int width;
        int height;
        size_t capacity;
        bool only_if_thorough;
    } boards[] = {{4, 4, 300000, false},  {4, 5, 3000000, false}, {5, 4, 5000000, false},
                  {4, 6, 20000000, true}, {5, 5, 80000000, true}, {6, 4, 100000000, true}};
    audit state = {0};
    for (int each = 0; each < (is_brief() ? 1 : COUNT_OF(boards)); each++) {
        if (!boards[each].only_if_thorough || is_thorough()) {
            df_board empty = sized_board_after(boards[each].width, boards[each].height, "");
            size_t count = audit_tree(&state, &empty, boards[each].capacity);
            print_message("%dx%d: %zu positions\n", boards[each].width, boards[each].height, count);
        }
    }
    assert_all_were_used(&state);
}

static void test_every_position_of_seeded_endings(void **unused) {
    (void)unused;
    static const int sizes[][2] = {{7, 6}, {7, 6}, {6, 7}, {7, 7}, {9, 5}, {8, 6}, {5, 10}, {6, 9}};
    uint64_t seed = 1;
    for (int each = 0; each < (is_brief() ? 2 : COUNT_OF(sizes)); each++) {
        audit state =
            audit_endings(sizes[each][0], sizes[each][1], 16, is_thorough() ? 400 : 12, &seed);
        assert_all_were_used(&state);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_position_of_small_boards),
        cmocka_unit_test(test_every_position_of_seeded_endings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

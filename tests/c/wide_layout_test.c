/* The wide layout: its steps and mirror images against plain bitboards, and its rules and keys. */
#define LAYOUT_WIDE
#include "board/random.h"
#include "support/audit.h"

enum { SIDES = DF_MAX_SIDE - DF_MIN_SIDE + 1 };

static void assert_same_cells(lanes found, word expected) {
    assert_false(has_cells(first_word(found) ^ expected));
}

static void test_threats_and_mirror_images_on_every_size(void **unused) {
    (void)unused;
    uint64_t seed = 1;
    for (int round = 0; round < 200 * SIDES * SIDES; round++) {
        geometry shape =
            geometry_of(DF_MIN_SIDE + round % SIDES, DF_MIN_SIDE + round / SIDES % SIDES);
        layout board = layout_of(&shape);
        bitboard cells = 0;
        bitboard occupied = 0;
        for (int column = 0; column < shape.width; column++) {
            unsigned rows = (1U << random_below(&seed, shape.height + 1)) - 1;
            occupied |= (bitboard)rows << column * shape.stride;
            cells |= (bitboard)(rows & random_next(&seed)) << column * shape.stride;
        }
        lanes discs = every_lane(to_layout(&board, &shape, cells));
        lanes empty = every_lane(to_layout(&board, &shape, occupied)) ^ board.all_cells;
        assert_same_cells(threats_of(&board, discs, empty),
                          to_layout(&board, &shape, threat_cells(&shape, cells, occupied)));
        assert_same_cells(mirror_lanes(&board, discs),
                          to_layout(&board, &shape, mirror_cells(&shape, cells)));
    }
}

/* Packing only shifts and joins, so it loses nothing if each cell gets a bit of its own. */
static void test_a_packed_key_has_a_bit_for_every_cell(void **unused) {
    (void)unused;
    for (int size = 0; size < SIDES * SIDES; size++) {
        geometry shape = geometry_of(DF_MIN_SIDE + size % SIDES, DF_MIN_SIDE + size / SIDES);
        layout board = layout_of(&shape);
        word every = first_word(board.all_cells | board.padding_row);
        int sides = two_sides_fit(&board) ? 2 : 1;
        table_key key = packed_key(every, sides == 2 ? every : (word){0});
        int bits = 0;
        for (int each = 0; each < KEY_WORDS; each++) {
            bits += __builtin_popcountll(key.words[each]);
        }
        assert_int_equal(bits, sides * shape.width * shape.stride);
    }
}

static void test_every_position_of_seeded_endings(void **unused) {
    (void)unused;
    static const int sizes[][2] = {{9, 7}, {8, 8}, {10, 6}, {9, 9}, {10, 8}, {7, 10}, {10, 10}};
    uint64_t seed = 1;
    for (int each = 0; each < COUNT_OF(sizes); each++) {
        audit state =
            audit_endings(sizes[each][0], sizes[each][1], 16, is_thorough() ? 400 : 12, &seed);
        assert_all_were_used(&state);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_threats_and_mirror_images_on_every_size),
        cmocka_unit_test(test_a_packed_key_has_a_bit_for_every_cell),
        cmocka_unit_test(test_every_position_of_seeded_endings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

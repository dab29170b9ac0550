/* Each static rule, and the merging of keys, against plain minimax on whole game trees. */
#include <stdlib.h>

#include "support/testing.h"

#define LAYOUT_PACKED
#include "search/keys.h"
#include "search/rules.h"

typedef struct seen_key {
    uint64_t low;
    uint64_t high;
    int score;
} seen_key;

typedef struct audit {
    geometry shape;
    layout board;
    seen_key *keys;
    size_t capacity;
    long shared_keys;
    long follow_ups;
    long odd_threats;
    long early_wins;
    long waits;
} audit;

static word first_lane(lanes value) {
    word words[LANE_COUNT];
    store_lanes(words, value);
    return words[0];
}

static position position_of(const geometry *shape, const reference_grid *board) {
    position at = {.discs = board->discs};
    for (int column = 0; column < board->width; column++) {
        for (int row = 0; row < board->heights[column]; row++) {
            bitboard cell = cell_bit(shape, column, row);
            at.occupied |= cell;
            at.mover |= board->cells[column][row] == 1 + board->discs % 2 ? cell : 0;
        }
    }
    return at;
}

static void check_key(audit *state, const children *next, int score) {
    child_keys keys = keys_of(&state->board, next);
    seen_key key = {first_lane(keys.low), first_lane(keys.high), score};
    size_t slot = ((key.low * 31 + key.high) * 0x9E3779B97F4A7C15U >> 20) % state->capacity;
    for (; state->keys[slot].low; slot = (slot + 1) % state->capacity) {
        if (state->keys[slot].low == key.low && state->keys[slot].high == key.high) {
            assert_int_equal(state->keys[slot].score, score);
            state->shared_keys++;
            return;
        }
    }
    state->keys[slot] = key;
}

/* No rule may prove more than the true score; the counts show that each does prove something. */
static void check_rules(audit *state, const children *next, int discs, int my_score) {
    const layout *board = &state->board;
    for (int target = my_score; target <= my_score + 2; target++) {
        bool by_zugzwang = first_lane(zugzwang_proves(board, next, discs, target));
        bool by_waiting = target <= 0 && first_lane(waiting_proves(board, next, discs, target));
        assert_true(target == my_score || !(by_zugzwang || by_waiting));
        *((board->cells - discs) % 2 ? &state->odd_threats : &state->follow_ups) += by_zugzwang;
        state->early_wins += by_zugzwang && target > 1;
        state->waits += by_waiting && target < 0;
    }
}

static void check_position(const reference_grid *board, int score, void *context) {
    audit *state = context;
    const geometry *shape = &state->shape;
    position at = position_of(shape, board);
    if (winning_drops(shape, &at)) {
        return; /* the search never plays into these */
    }
    node now = node_of(&state->board, shape, &at);
    children next = as_children(&state->board, &now);
    check_key(state, &next, score);
    check_rules(state, &next, at.discs, -score);
}

static size_t audit_tree(audit *state, const df_board *start, size_t capacity) {
    state->shape = start->shape;
    state->board = layout_of(&start->shape);
    state->capacity = capacity;
    state->keys = calloc(capacity, sizeof *state->keys);
    assert_non_null(state->keys);
    reference_grid board = grid_of(start);
    size_t count = reference_visit_all(&board, capacity, check_position, state);
    free(state->keys);
    return count;
}

static void assert_all_were_used(const audit *state) {
    assert_true(state->shared_keys > 0);
    assert_true(state->follow_ups > 0);
    assert_true(state->odd_threats > 0);
    assert_true(state->early_wins > 0);
    assert_true(state->waits > 0);
}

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
    for (int each = 0; each < COUNT_OF(boards); each++) {
        if (!boards[each].only_if_thorough || is_thorough()) {
            df_board empty = sized_board_after(boards[each].width, boards[each].height, "");
            size_t count = audit_tree(&state, &empty, boards[each].capacity);
            print_message("%dx%d: %zu positions\n", boards[each].width, boards[each].height, count);
        }
    }
    assert_all_were_used(&state);
}

/* Small boards have few diagonals and no room for several threats, so take endings of large ones.
 */
static void test_every_position_of_seeded_endings(void **unused) {
    (void)unused;
    static const int sizes[][2] = {{7, 6}, {7, 6}, {6, 7}, {7, 7}, {9, 5}, {8, 6}, {5, 10}, {6, 9}};
    uint64_t seed = 1;
    for (int each = 0; each < COUNT_OF(sizes); each++) {
        int width = sizes[each][0];
        int height = sizes[each][1];
        audit state = {0};
        for (int game = 0; game < (is_thorough() ? 400 : 12); game++) {
            df_board start = random_board(width, height, width * height - 16, &seed);
            audit_tree(&state, &start, 1 << 21);
        }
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

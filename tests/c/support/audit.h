/*
 * Each static rule, and the merging of keys, against plain minimax on whole game trees. The file
 * that includes this has chosen a layout.
 */
#ifndef TESTS_SUPPORT_AUDIT_H
#define TESTS_SUPPORT_AUDIT_H

#include <stdlib.h>

#include "board/random.h"
#include "search/keys.h"
#include "search/rules.h"
#include "support/testing.h"

typedef struct seen_key {
    uint64_t words[KEY_WORDS];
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
    long races;
    long waits;
    long longer_waits;
} audit;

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
    child_keys keys = smaller_image(&state->board, keys_of(&state->board, next));
    table_key key = packed_key(first_word(keys.mine), first_word(keys.theirs));
    size_t slot = key_hash(key) % state->capacity;
    for (; state->keys[slot].words[0]; slot = (slot + 1) % state->capacity) {
        if (memcmp(state->keys[slot].words, key.words, sizeof state->keys->words) == 0) {
            assert_int_equal(state->keys[slot].score, score);
            state->shared_keys++;
            return;
        }
    }
    memcpy(state->keys[slot].words, key.words, sizeof state->keys->words);
    state->keys[slot].score = score;
}

/* No rule may prove more than the true score; the counts show that each does prove something. */
static void check_rules(audit *state, const children *next, int discs, int my_score) {
    const layout *board = &state->board;
    bool is_even = (board->cells - discs) % 2 == 0;
    int by_zugzwang = zugzwang_score(board, next, is_even, false);
    int by_racing = zugzwang_score(board, next, is_even, true);
    int by_waiting = waiting_score(board, next, false);
    int by_one_more = waiting_score(board, next, true);
    assert_true(by_zugzwang <= by_racing && by_racing <= my_score);
    assert_true(by_waiting <= by_one_more && by_one_more <= my_score);

    *(is_even ? &state->follow_ups : &state->odd_threats) += by_zugzwang == my_score;
    state->early_wins += by_zugzwang == my_score && my_score > 1;
    state->races += by_racing == my_score && by_zugzwang < my_score;
    state->waits += by_waiting == my_score && my_score < 0;
    state->longer_waits += by_one_more == my_score && by_waiting < my_score;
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
    assert_true(state->shared_keys > 0 || !two_sides_fit(&state->board));
    assert_true(state->follow_ups > 0);
    assert_true(state->odd_threats > 0);
    assert_true(state->early_wins > 0);
    assert_true(state->races > 0);
    assert_true(state->waits > 0);
    assert_true(state->longer_waits > 0);
}

static bool needs_a_race(const df_board *start) {
    layout board = layout_of(&start->shape);
    node now = node_of(&board, &start->shape, &start->now);
    children next = as_children(&board, &now);
    bool is_even = (board.cells - now.discs) % 2 == 0;
    return zugzwang_score(&board, &next, is_even, true) >
           zugzwang_score(&board, &next, is_even, false);
}

/*
 * Small boards have few diagonals and no room for several threats, so take endings of large ones.
 * Races are rare even there, so every third ending is chosen for having one.
 */
static audit audit_endings(int width, int height, int free_cells, int games, uint64_t *seed) {
    audit state = {0};
    for (int game = 0; game < games;) {
        int discs = width * height - free_cells + random_below(seed, 2);
        df_board start = random_board(width, height, discs, seed);
        if (game % 3 || needs_a_race(&start)) {
            audit_tree(&state, &start, 1 << 21);
            game++;
        }
    }
    return state;
}

#endif

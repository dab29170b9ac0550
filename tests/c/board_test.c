#include <stdlib.h>

#include "board/random.h"
#include "support/testing.h"

static uint64_t count_sequences(df_board *board, int depth) {
    uint64_t count = depth == 0;
    for (int column = 0; depth > 0 && column < df_board_width(board); column++) {
        if (df_board_play(board, column) == DF_OK) {
            count += count_sequences(board, depth - 1);
            df_board_undo(board);
        }
    }
    return count;
}

static void test_sequences_match_the_published_counts(void **unused) {
    (void)unused;
    static const uint64_t published[] = {1,      7,      49,      343,      2401,     16807,
                                         117649, 823536, 5673234, 39394572, 268031646};
    df_board board = board_after("");
    for (int depth = 0; depth < (is_thorough() ? COUNT_OF(published) : 9); depth++) {
        assert_int_equal(count_sequences(&board, depth), published[depth]);
    }
}

static int compare_positions(const void *left, const void *right) {
    const position *one = left;
    const position *other = right;
    bitboard difference = (one->mover + one->occupied) - (other->mover + other->occupied);
    return difference == 0 ? 0 : difference >> 127 ? -1 : 1;
}

static void test_positions_match_the_published_counts(void **unused) {
    (void)unused;
    static const size_t published[] = {7, 49, 238, 1120, 4263, 16422, 54859, 184275};
    geometry shape = geometry_of(7, 6);
    position *layer = calloc(1, sizeof *layer);
    size_t count = 1;
    for (int depth = 0; depth < COUNT_OF(published); depth++) {
        position *next = calloc(7 * count + 1, sizeof *next);
        size_t made = 0;
        for (size_t each = 0; each < 7 * count; each++) {
            const position *at = &layer[each / 7];
            int column = (int)(each % 7);
            if (!position_is_over(&shape, at) && landing_cell(&shape, at, column)) {
                next[made++] = after_drop(&shape, at, column);
            }
        }
        qsort(next, made, sizeof *next, compare_positions);
        count = 0;
        for (size_t each = 0; each < made; each++) {
            if (count == 0 || !same_position(&next[each], &next[count - 1])) {
                next[count++] = next[each];
            }
        }
        free(layer);
        layer = next;
        assert_int_equal(count, published[depth]);
    }
    free(layer);
}

static void test_a_win_with_the_last_disc_is_no_draw(void **unused) {
    (void)unused;
    df_board board = board_after("211131416572345677654327654322345677654321");
    assert_int_equal(df_board_winner(&board), DF_GOLD);
}

static void test_filling_a_gap_gives_all_five_cells(void **unused) {
    (void)unused;
    df_board board = board_after("112244553");
    df_line lines[DF_MAX_WINNING_LINES];
    assert_int_equal(df_board_winning_lines(&board, lines), 1);
    assert_int_equal(lines[0].length, 5);
    for (int each = 0; each < 5; each++) {
        assert_int_equal(lines[0].cells[each].column, each);
        assert_int_equal(lines[0].cells[each].row, 0);
    }
}

static void test_refusals_leave_the_board_alone(void **unused) {
    (void)unused;
    df_board won = board_after("1212121");
    assert_int_equal(df_board_play(&won, 1), DF_ERROR_GAME_OVER);
    assert_int_equal(df_board_move_count(&won), 7);
    df_board full = board_after("444444");
    assert_int_equal(df_board_play(&full, 3), DF_ERROR_COLUMN_FULL);
    assert_int_equal(df_board_play(&full, 7), DF_ERROR_NO_SUCH_COLUMN);
    assert_int_equal(df_board_play(&full, -1), DF_ERROR_NO_SUCH_COLUMN);
    assert_int_equal(df_board_reset(&full, 11, 6, DF_RED), DF_ERROR_SIZE);
    assert_int_equal(df_board_reset(&full, 7, 3, DF_RED), DF_ERROR_SIZE);
    assert_int_equal(df_board_reset(&full, 7, 6, DF_NO_COLOR), DF_ERROR_ARGUMENT);
    assert_int_equal(df_board_move_count(&full), 6);
    df_board empty = board_after("");
    assert_int_equal(df_board_undo(&empty), DF_ERROR_NOTHING_TO_UNDO);
}

static void test_distances_count_the_winners_drops(void **unused) {
    (void)unused;
    df_board empty = board_after("");
    assert_int_equal(df_score_distance(&empty, 1), 21);
    assert_int_equal(df_score_distance(&empty, -2), 20);
    assert_int_equal(df_score_distance(&empty, 0), 0);
    df_board threat = board_after("121212");
    assert_int_equal(df_score_distance(&threat, 18), 1);
    assert_int_equal(df_score_distance(&threat, -18), 1);
}

static void assert_same_cells(const df_board *board, const reference_grid *plain) {
    for (int column = 0; column < plain->width; column++) {
        for (int row = 0; row < plain->height; row++) {
            assert_int_equal(df_board_cell(board, column, row), plain->cells[column][row]);
        }
    }
}

/* Returns how many winning lines the game ended with. */
static int play_beside_a_grid(int width, int height, uint64_t *seed) {
    df_board board = sized_board_after(width, height, "");
    reference_grid plain = grid_of(&board);
    bool won = false;
    while (!won && plain.discs < width * height) {
        int column = random_below(seed, width);
        assert_false(df_board_is_over(&board));
        assert_int_equal(df_board_play(&board, column) == DF_OK, plain.heights[column] < height);
        won = plain.heights[column] < height && grid_drop(&plain, column);
    }
    assert_true(df_board_is_over(&board));
    assert_int_equal(df_board_winner(&board), won ? 2 - plain.discs % 2 : DF_NO_COLOR);
    df_line lines[DF_MAX_WINNING_LINES];
    int line_count = df_board_winning_lines(&board, lines);
    assert_int_equal(line_count > 0, won);
    for (const df_line *line = lines; line < lines + line_count; line++) {
        assert_true(line->length >= 4);
        for (const df_cell *cell = line->cells; cell < line->cells + line->length; cell++) {
            assert_int_equal(plain.cells[cell->column][cell->row], df_board_winner(&board));
        }
    }
    while (plain.discs > 0) {
        assert_same_cells(&board, &plain);
        grid_undo(&plain, df_board_move(&board, plain.discs - 1));
        assert_int_equal(df_board_undo(&board), DF_OK);
    }
    return line_count;
}

static void test_every_size_plays_like_a_reference_grid(void **unused) {
    (void)unused;
    uint64_t seed = 1;
    int games_with_several_lines = 0;
    for (int width = DF_MIN_SIDE; width <= DF_MAX_SIDE; width++) {
        for (int height = DF_MIN_SIDE; height <= DF_MAX_SIDE; height++) {
            for (int game = 0; game < 40; game++) {
                games_with_several_lines += play_beside_a_grid(width, height, &seed) > 1;
            }
        }
    }
    assert_true(games_with_several_lines > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_sequences_match_the_published_counts),
        cmocka_unit_test(test_positions_match_the_published_counts),
        cmocka_unit_test(test_a_win_with_the_last_disc_is_no_draw),
        cmocka_unit_test(test_filling_a_gap_gives_all_five_cells),
        cmocka_unit_test(test_refusals_leave_the_board_alone),
        cmocka_unit_test(test_distances_count_the_winners_drops),
        cmocka_unit_test(test_every_size_plays_like_a_reference_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

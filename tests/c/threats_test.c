#include "board/random.h"
#include "support/coaching.h"

static df_board any_board(uint64_t *seed) {
    int width = DF_MIN_SIDE + random_below(seed, 7);
    int height = DF_MIN_SIDE + random_below(seed, 7);
    return random_board(width, height, random_below(seed, width * height * 3 / 4), seed);
}

static void the_view_lists_every_threat_and_no_other(void **state) {
    (void)state;
    uint64_t seed = 1;
    int diagonals = 0;
    for (int round = 0; round < 500; round++) {
        df_board board = any_board(&seed);
        plain_grid grid = plain_grid_of(&board);
        df_threat threat;
        int index = 0;
        for (df_color color = DF_RED; color <= DF_GOLD; color++) {
            for (int place = 0; place < grid.width * grid.height; place++) {
                df_cell cell = {place / grid.height, place % grid.height};
                if (!plain_is_threat(&grid, color, cell)) {
                    continue;
                }
                assert_true(df_threat_at(&board, index++, &threat));
                assert_int_equal(threat.color, color);
                assert_memory_equal(&threat.cell, &cell, sizeof cell);
                assert_int_equal(threat.playable, cell.row == grid.heights[cell.column]);
                assert_int_equal(threat.odd_row, (cell.row + 1) % 2);
                assert_true(threat.line_count > 0);
                for (int line = 0; line < threat.line_count; line++) {
                    assert_line_lacks_only(&grid, &threat.lines[line], color, cell);
                }
                diagonals += threat.diagonal;
            }
        }
        assert_false(df_threat_at(&board, index, &threat));
        assert_false(df_threat_at(&board, -1, &threat));
    }
    assert_true(diagonals > 100);
}

static void assert_first_threat(const char *moves, const char *expected) {
    df_board board = board_after(moves);
    df_threat threat;
    char text[DF_SENTENCE_SIZE];
    assert_true(df_threat_at(&board, 0, &threat));
    assert_string_equal(df_threat_text(&threat, text), expected);
}

static void threats_are_put_in_words(void **state) {
    (void)state;
    assert_first_threat("12121", "Red threatens A4 up a column: playable now, on an even row.");
    assert_first_threat("11223", "Red threatens D1 along a row: playable now, on an odd row.");
    assert_first_threat("4556676", "Red threatens G4 on a diagonal: waiting, on an even row.");
    char text[DF_SENTENCE_SIZE];
    assert_string_equal(df_safe_moves_text(&(df_safe_moves){1, 2, DF_RED}, text),
                        "Red has 1 safe move left and gold has 2. Unless a threat is made or "
                        "spent, red runs out first and has to play beneath a threat.");
}

static bool is_beneath_threat(const plain_grid *threats, const plain_grid *grid, int column) {
    df_cell above = {column, grid->heights[column] + 1};
    return plain_is_threat(threats, DF_RED, above) || plain_is_threat(threats, DF_GOLD, above);
}

static void safe_moves_run_out_as_counted(void **state) {
    (void)state;
    uint64_t seed = 2;
    int counted = 0;
    for (int round = 0; round < 1000; round++) {
        df_board board = any_board(&seed);
        df_safe_moves count;
        if (!df_count_safe_moves(&board, &count)) {
            continue;
        }
        const plain_grid start = plain_grid_of(&board);
        plain_grid grid = start;
        int made[DF_GOLD + 1] = {0};
        df_color mover = df_board_to_move(&board);
        for (int column = 0; column < grid.width; column++) {
            while (plain_is_open(&grid, column) && !is_beneath_threat(&start, &grid, column)) {
                grid = plain_drop(&grid, mover, column);
                made[mover]++;
                mover = other_color(mover);
            }
        }
        assert_int_equal(count.red, made[DF_RED]);
        assert_int_equal(count.gold, made[DF_GOLD]);
        assert_int_equal(count.runs_out, mover);
        counted++;
    }
    assert_true(counted > 50);
}

static void lines_through_each_cell_match_the_published_table(void **state) {
    (void)state;
    static const int LINES[3][7] = {
        {3, 4, 5, 7, 5, 4, 3}, {4, 6, 8, 10, 8, 6, 4}, {5, 8, 11, 13, 11, 8, 5}};
    df_board board = board_after("4");
    for (int cell = 0; cell < 42; cell++) {
        int row = cell / 7;
        assert_int_equal(df_lines_through(&board, cell % 7, row, DF_NO_COLOR),
                         LINES[row < 3 ? row : 5 - row][cell % 7]);
    }
    assert_int_equal(df_lines_through(&board, 2, 0, DF_RED), 5);
    assert_int_equal(df_lines_through(&board, 2, 0, DF_GOLD), 2);
    assert_int_equal(df_lines_through(&board, 7, 0, DF_NO_COLOR), 0);
    df_board large = sized_board_after(10, 10, "");
    assert_int_equal(df_lines_through(&large, 4, 4, DF_NO_COLOR), 16);
    assert_int_equal(df_lines_through(&large, 9, 9, DF_NO_COLOR), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_lists_every_threat_and_no_other),
        cmocka_unit_test(threats_are_put_in_words),
        cmocka_unit_test(safe_moves_run_out_as_counted),
        cmocka_unit_test(lines_through_each_cell_match_the_published_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include <math.h>

#include "support/testing.h"

static int column_at(df_solver *solver, const df_board *board, double strength, uint64_t seed) {
    df_choice choice;
    assert_int_equal(df_strength_move(solver, board, strength, seed, NULL, &choice), DF_OK);
    assert_true(df_board_can_play(board, choice.column));
    return choice.column;
}

static void a_whole_strength_plays_as_its_level(void **state) {
    (void)state;
    df_solver *solver = searching_solver(NULL, 1, 1 << 20);
    for (uint64_t seed = 0, source = 1; seed < 10; seed++) {
        df_board board = random_board(7, 6, 24, &source);
        for (int level = DF_MIN_LEVEL; level <= DF_PERFECT_LEVEL; level++) {
            df_choice choice;
            assert_int_equal(df_bot_move(solver, &board, level, seed, NULL, &choice), DF_OK);
            double strength = df_elo_strength(df_strength_elo(level));
            assert_int_equal(column_at(solver, &board, strength, seed), choice.column);
        }
    }
    df_solver_free(solver);
}

static int times_in_6000(const char *moves, double strength, int column) {
    df_board board = board_after(moves);
    int times = 0;
    for (uint64_t seed = 0; seed < 6000; seed++) {
        times += column_at(NULL, &board, strength, seed) == column;
    }
    return times;
}

/* Column 3 is full, and column 0 wins. */
static const char WIN_IN_ONE[] = "444444121212";

static void random_play_is_even_over_the_open_columns(void **state) {
    (void)state;
    for (int column = 0; column < 7; column++) {
        int times = times_in_6000(WIN_IN_ONE, DF_RANDOM_STRENGTH, column);
        assert_in_range(times, column == 3 ? 0 : 880, column == 3 ? 0 : 1120);
    }
}

static void a_fraction_is_the_share_of_the_higher_level(void **state) {
    (void)state;
    assert_in_range(times_in_6000(WIN_IN_ONE, 0.25, 0), 2100, 2400);
    assert_in_range(times_in_6000(WIN_IN_ONE, 0.75, 0), 4600, 4900);
}

static void a_strength_off_the_scale_is_refused(void **state) {
    (void)state;
    df_board board = board_after("44");
    df_choice choice;
    const double refused[] = {-0.1, 6.1, NAN, 5.1 /* needs a solver */};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_int_equal(df_strength_move(NULL, &board, refused[i], 0, NULL, &choice),
                         DF_ERROR_ARGUMENT);
        assert_int_equal(choice.column, -1);
    }
    board = board_after("1212121");
    assert_int_equal(df_strength_move(NULL, &board, 0, 0, NULL, &choice), DF_ERROR_GAME_OVER);
}

static void the_scale_rises_and_reads_both_ways(void **state) {
    (void)state;
    for (int step = 1; step <= 600; step++) {
        double elo = df_strength_elo(step / 100.0);
        assert_true(elo > df_strength_elo((step - 1) / 100.0));
        assert_true(fabs(df_elo_strength(elo) - step / 100.0) < 1e-9);
    }
    assert_true(df_strength_elo(DF_RANDOM_STRENGTH) == 0);
    assert_true(df_elo_strength(-50) == DF_RANDOM_STRENGTH);
    assert_true(df_elo_strength(1e9) == DF_PERFECT_LEVEL);
}

static df_outcome level_against_elo(int level, double elo, uint64_t seed) {
    df_board board = board_after("");
    df_color player = seed % 2 ? DF_RED : DF_GOLD;
    df_match_opening(&board, seed);
    while (!df_board_is_over(&board)) {
        double strength = df_board_to_move(&board) == player ? level : df_elo_strength(elo);
        df_board_play(&board, column_at(NULL, &board, strength, seed));
    }
    df_color winner = df_board_winner(&board);
    return winner == player ? DF_WIN : winner == DF_NO_COLOR ? DF_DRAW : DF_LOSS;
}

static void the_adapting_bot_settles_at_its_opponent(void **state) {
    (void)state;
    double elo = 0;
    double sum = 0;
    for (int game = 0; game < 320; game++) {
        elo = df_adapt_elo(elo, game, level_against_elo(2, elo, (uint64_t)game));
        sum += game >= 20 ? elo : 0;
    }
    assert_true(fabs(sum / 300 - df_strength_elo(2)) < 60);
}

static void adapting_stays_on_the_scale(void **state) {
    (void)state;
    double top = df_strength_elo(DF_PERFECT_LEVEL);
    assert_true(df_adapt_elo(top - 1, 0, DF_WIN) == top);
    assert_true(df_adapt_elo(1, 0, DF_LOSS) == 0);
    assert_true(df_adapt_elo(700, 3, DF_DRAW) == 700);
    assert_true(df_adapt_elo(700, 1000, DF_WIN) == 730);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_strength_plays_as_its_level),
        cmocka_unit_test(random_play_is_even_over_the_open_columns),
        cmocka_unit_test(a_fraction_is_the_share_of_the_higher_level),
        cmocka_unit_test(a_strength_off_the_scale_is_refused),
        cmocka_unit_test(the_scale_rises_and_reads_both_ways),
        cmocka_unit_test(the_adapting_bot_settles_at_its_opponent),
        cmocka_unit_test(adapting_stays_on_the_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

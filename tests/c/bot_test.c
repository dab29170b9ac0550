#include "board/random.h"
#include "support/coaching.h"

static int bot_column(df_solver *solver, const df_board *board, int level, uint64_t seed) {
    df_choice choice;
    assert_int_equal(df_bot_move(solver, board, level, seed, NULL, &choice), DF_OK);
    assert_int_equal(choice.proven, level == DF_PERFECT_LEVEL);
    assert_true(df_board_can_play(board, choice.column));
    return choice.column;
}

static void every_level_takes_a_win_in_one_on_every_size(void **state) {
    uint64_t seed = 1;
    int wins = 0;
    for (int size = 0; size < 49; size++) {
        df_board board = sized_board_after(DF_MIN_SIDE + size % 7, DF_MIN_SIDE + size / 7, "");
        while (!df_board_is_over(&board)) {
            plain_grid grid = plain_grid_of(&board);
            df_color mover = df_board_to_move(&board);
            for (int level = 1; plain_count_wins(&grid, mover) && level <= DF_PERFECT_LEVEL;
                 level++) {
                assert_true(plain_drop_wins(&grid, mover, bot_column(*state, &board, level, seed)));
                wins++;
            }
            board = played(&board, bot_column(NULL, &board, 1 + random_below(&seed, 3), seed));
        }
    }
    assert_true(wins > 200);
}

static int blocks_in_200(const char *moves, int column, int level) {
    df_board board = board_after(moves);
    int blocks = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        blocks += bot_column(NULL, &board, level, seed) == column;
    }
    return blocks;
}

static void middle_levels_miss_diagonals_and_not_straight_lines(void **state) {
    (void)state;
    assert_in_range(blocks_in_200("12121", 0, 1), 120, 180);
    for (int level = 2; level <= 4; level++) {
        assert_int_equal(blocks_in_200("12121", 0, level), 200);
        /* Red has D1, E2 and F3, and G4 is playable. */
        assert_in_range(blocks_in_200("455667677", 6, level), 100, 199);
    }
}

static void a_seed_repeats_and_seeds_vary(void **state) {
    uint64_t seed = 2;
    for (int level = 1; level <= DF_PERFECT_LEVEL; level++) {
        int varied = 0;
        for (int round = 0; round < 40; round++) {
            df_board board = random_board(7, 6, 24, &seed);
            int column = bot_column(*state, &board, level, seed);
            assert_int_equal(bot_column(*state, &board, level, seed), column);
            varied += bot_column(*state, &board, level, seed + 1) != column;
        }
        assert_true(varied > 0);
    }
}

static int replies_keeping_outcome(df_solver *solver, const df_board *board) {
    int outcome = sign_of(exact_score(solver, board));
    int count = 0;
    for (int reply = 0; reply < df_board_width(board); reply++) {
        count += df_board_can_play(board, reply) && column_outcome(solver, board, reply) == outcome;
    }
    return count;
}

static void the_perfect_level_plays_the_most_testing_best_column(void **state) {
    uint64_t seed = 3;
    int narrowed = 0;
    for (int round = 0; round < 300; round++) {
        df_board board = random_board(7, 6, 18 + round % 20, &seed);
        int column = bot_column(*state, &board, DF_PERFECT_LEVEL, seed);
        int score = exact_score(*state, &board);
        assert_int_equal(column_score(*state, &board, column), score);
        df_choice hint;
        assert_int_equal(df_hint(*state, &board, NULL, &hint), DF_OK);
        assert_true(hint.proven && column_score(*state, &board, hint.column) == score);

        plain_grid grid = plain_grid_of(&board);
        df_color opponent = other_color(df_board_to_move(&board));
        if (plain_count_wins(&grid, opponent)) {
            assert_true(plain_drop_wins(&grid, opponent, column));
            continue;
        }
        df_board chosen = played(&board, column);
        for (int other = 0; other < 7; other++) {
            if (df_board_can_play(&board, other) && column_score(*state, &board, other) == score) {
                df_board instead = played(&board, other);
                int more = replies_keeping_outcome(*state, &instead) -
                           replies_keeping_outcome(*state, &chosen);
                assert_true(more >= 0);
                narrowed += more > 0;
            }
        }
    }
    assert_true(narrowed > 10);
}

static void a_stopped_search_still_gives_a_sound_move(void **state) {
    uint64_t seed = 4;
    int unproven = 0;
    for (int round = 0; round < 30; round++) {
        df_board board = bot_game(10, 10, 6 + round, &seed);
        df_choice choice;
        df_status status = df_bot_move(*state, &board, DF_PERFECT_LEVEL, seed,
                                       &(df_request){.nodes = 5000}, &choice);
        assert_true(status == DF_LIMIT_REACHED || (status == DF_OK && choice.proven));
        unproven += !choice.proven;

        df_analysis known;
        df_solver_cancel(*state);
        df_analyze(*state, &board, NULL, &known);
        df_solver_resume(*state);
        assert_true(known.columns[choice.column].playable);
        const df_verdict *chosen = &known.columns[choice.column].verdict;
        assert_true(chosen->upper >= known.position.lower);
        assert_true(chosen->outcome != DF_LOSS || known.position.outcome == DF_LOSS);
    }
    assert_true(unproven > 10);

    df_board threatened = sized_board_after(10, 10, "12121");
    df_choice choice;
    df_solver_cancel(*state);
    assert_int_equal(df_hint(*state, &threatened, NULL, &choice), DF_CANCELLED);
    df_solver_resume(*state);
    assert_int_equal(choice.column, 0);
}

static void slices_reach_the_same_move(void **state) {
    uint64_t seed = 5;
    int stops = 0;
    for (int round = 0; round < 10; round++) {
        df_board board = random_board(7, 6, 18, &seed);
        df_choice choice;
        while (df_bot_move(*state, &board, DF_PERFECT_LEVEL, seed, &(df_request){.nodes = 2000},
                           &choice) != DF_OK) {
            assert_true(++stops < 10000);
        }
        assert_int_equal(choice.column, bot_column(*state, &board, DF_PERFECT_LEVEL, seed));
    }
    assert_true(stops > 0);
}

static void nonsense_is_refused(void **state) {
    df_board board = board_after("44");
    df_board over = board_after("1212121");
    df_choice choice;
    assert_int_equal(df_bot_move(*state, &board, 0, 1, NULL, &choice), DF_ERROR_ARGUMENT);
    assert_int_equal(df_bot_move(*state, &board, 7, 1, NULL, &choice), DF_ERROR_ARGUMENT);
    assert_int_equal(df_bot_move(NULL, &board, 6, 1, NULL, &choice), DF_ERROR_ARGUMENT);
    assert_int_equal(df_hint(*state, &board, &(df_request){.seconds = -1}, &choice),
                     DF_ERROR_ARGUMENT);
    assert_int_equal(df_bot_move(*state, &over, 3, 1, NULL, &choice), DF_ERROR_GAME_OVER);
    assert_int_equal(df_hint(*state, &over, NULL, &choice), DF_ERROR_GAME_OVER);
    assert_int_equal(choice.column, -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_takes_a_win_in_one_on_every_size),
        cmocka_unit_test(middle_levels_miss_diagonals_and_not_straight_lines),
        cmocka_unit_test(a_seed_repeats_and_seeds_vary),
        cmocka_unit_test(the_perfect_level_plays_the_most_testing_best_column),
        cmocka_unit_test(a_stopped_search_still_gives_a_sound_move),
        cmocka_unit_test(slices_reach_the_same_move),
        cmocka_unit_test(nonsense_is_refused),
    };
    return cmocka_run_group_tests(tests, open_shared_solver, close_shared_solver);
}

/* The solver's calls: their properties, limits and words. */
#include <math.h>
#include <string.h>

#include "support/testing.h"

enum { GAMES = 40, SMALL_TABLE = 1 << 20 };

static df_board mirrored(const df_board *board) {
    int width = df_board_width(board);
    df_board image = sized_board_after(width, df_board_height(board), "");
    for (int index = 0; index < df_board_move_count(board); index++) {
        df_board_play(&image, width - 1 - df_board_move(board, index));
    }
    return image;
}

static df_analysis analysed(df_solver *solver, const df_board *board, df_goal goal) {
    df_analysis analysis;
    assert_int_equal(df_analyze(solver, board, &(df_request){.goal = goal}, &analysis), DF_OK);
    return analysis;
}

static int plain_score(const df_board *board) {
    reference_grid plain = grid_of(board);
    return reference_score(&plain);
}

static void test_known_scores(void **state) {
    static const struct {
        const char *moves;
        int score;
    } known[] = {{"226744515337", 7},
                 {"475772722323", 4},
                 {"1212121", -18},
                 {"121212", 18},
                 {"211131416572345677654327654322345677654321", -1},
                 {"21113141657234567765432765432234567765432", 1}};
    for (int each = 0; each < COUNT_OF(known); each++) {
        df_board board = board_after(known[each].moves);
        assert_int_equal(solved_score(*state, &board), known[each].score);
    }
    /* A careless odd-threat rule gives this one to the loser. */
    df_board board = board_after("43427533157363372116576772125");
    assert_int_equal(solved_score(*state, &board), plain_score(&board));
}

static void test_a_mirror_image_scores_the_same(void **state) {
    uint64_t seed = 1;
    for (int game = 0; game < GAMES; game++) {
        df_board board = random_board(7, 6, 16 + game / 2, &seed);
        df_board image = mirrored(&board);
        int score = solved_score(*state, &board);
        df_solver_clear(*state);
        assert_int_equal(solved_score(*state, &image), score);
    }
}

static void test_a_score_is_the_best_of_its_columns(void **state) {
    uint64_t seed = 2;
    for (int game = 0; game < GAMES; game++) {
        df_board board = random_board(7, 6, 17 + game / 2, &seed);
        df_analysis outcomes = analysed(*state, &board, DF_GOAL_OUTCOME);
        df_analysis choice = analysed(*state, &board, DF_GOAL_BEST);
        df_analysis exact = analysed(*state, &board, DF_GOAL_SCORE);
        df_solver_clear(*state);
        int score = solved_score(*state, &board);
        int best = -100;
        for (int column = 0; column < 7; column++) {
            df_board child = board;
            assert_int_equal(df_board_play(&child, column) == DF_OK,
                             exact.columns[column].playable);
            if (exact.columns[column].playable) {
                int expected = -solved_score(*state, &child);
                assert_int_equal(exact.columns[column].verdict.lower, expected);
                assert_int_equal(exact.columns[column].verdict.upper, expected);
                assert_int_equal(exact.columns[column].best, expected == score);
                assert_int_equal(choice.columns[column].best, expected == score);
                assert_int_equal(outcomes.columns[column].verdict.outcome,
                                 (expected > 0) - (expected < 0));
                best = expected > best ? expected : best;
            }
        }
        assert_int_equal(best, score);
        assert_int_equal(exact.position.lower, score);
        assert_int_equal(choice.position.upper, score);
    }
}

/* Solves a position and every column that is worse, and returns how many are left. */
static int solve_all_but_the_best(df_solver *solver, const df_board *board) {
    int score = solved_score(solver, board);
    int best_count = 0;
    for (int column = 0; column < df_board_width(board); column++) {
        df_board child = *board;
        if (df_board_play(&child, column) != DF_OK) {
            continue;
        }
        if (-plain_score(&child) == score) {
            best_count++;
        } else {
            solved_score(solver, &child);
        }
    }
    return best_count;
}

static void test_the_only_column_left_for_a_known_score_needs_no_search(void **state) {
    uint64_t seed = 5;
    int sole = 0;
    for (int game = 0; game < GAMES; game++) {
        df_board board = random_board(7, 6, 27 + game % 4, &seed);
        int best_count = solve_all_but_the_best(*state, &board);
        uint64_t nodes = df_solver_nodes(*state);
        df_analysis analysis = analysed(*state, &board, DF_GOAL_SCORE);
        for (int column = 0; column < 7; column++) {
            df_board child = board;
            if (df_board_play(&child, column) == DF_OK) {
                int expected = plain_score(&child);
                assert_int_equal(analysis.columns[column].verdict.lower, -expected);
                assert_int_equal(analysis.columns[column].verdict.upper, -expected);
                assert_int_equal(solved_score(*state, &child), expected);
            }
        }
        if (best_count == 1) {
            assert_int_equal(df_solver_nodes(*state), nodes);
            sole++;
        }
    }
    assert_in_range(sole, 5, GAMES - 5);
}

static void test_the_best_line_ends_when_the_score_says(void **state) {
    uint64_t seed = 3;
    for (int game = 0; game < GAMES; game++) {
        df_board board = random_board(7, 6, 16 + game / 2, &seed);
        int score = solved_score(*state, &board);
        int plies =
            score ? 2 * df_score_distance(&board, score) - (score > 0) : 42 - board.now.discs;
        df_color mover = df_board_to_move(&board);
        df_moves line;
        assert_int_equal(df_best_line(*state, &board, NULL, &line), DF_OK);
        assert_int_equal(line.count, plies);
        for (int ply = 0; ply < line.count; ply++) {
            assert_int_equal(df_board_play(&board, line.columns[ply]), DF_OK);
        }
        assert_true(df_board_is_over(&board));
        assert_int_equal(df_board_winner(&board), score > 0   ? mover
                                                  : score < 0 ? other_color(mover)
                                                              : DF_NO_COLOR);
    }
}

static void assert_never_wrong(const df_analysis *partial, const df_analysis *exact) {
    for (int column = 0; column < exact->width; column++) {
        const df_column *claim = &partial->columns[column];
        const df_verdict *truth = &exact->columns[column].verdict;
        if (claim->playable) {
            assert_true(claim->verdict.lower <= truth->lower &&
                        truth->lower <= claim->verdict.upper);
            assert_true(claim->verdict.outcome == DF_UNKNOWN ||
                        claim->verdict.outcome == truth->outcome);
            assert_true(truth->outcome != DF_LOSS || claim->verdict.safe_for < truth->distance);
            assert_true(!claim->best || exact->columns[column].best);
        }
    }
}

/* Even one node at a time, with a table of one bucket, every call gets there in the end. */
static void test_slices_reach_the_same_answers(void **state) {
    uint64_t seed = 4;
    long stops = 0;
    for (int game = 0; game < 12; game++) {
        df_solver *sliced = searching_solver(NULL, 1 + game % 2, 64);
        df_request slice = game % 3 ? (df_request){.nodes = game % 3 == 1 ? 1 : 5000}
                                    : (df_request){.seconds = 1e-9};
        df_board board = random_board(7, 6, 21, &seed);
        df_analysis exact = analysed(*state, &board, DF_GOAL_SCORE);
        df_analysis partial;
        for (; df_analyze(sliced, &board, &slice, &partial) == DF_LIMIT_REACHED; stops++) {
            assert_never_wrong(&partial, &exact);
        }
        assert_memory_equal(&partial.position, &exact.position, sizeof exact.position);
        for (int column = 0; column < 7; column++) {
            assert_memory_equal(&partial.columns[column].verdict, &exact.columns[column].verdict,
                                sizeof(df_verdict));
        }
        df_moves whole;
        df_moves line;
        assert_int_equal(df_best_line(*state, &board, NULL, &whole), DF_OK);
        for (; df_best_line(sliced, &board, &slice, &line) == DF_LIMIT_REACHED; stops++) {
        }
        assert_int_equal(line.count, whole.count);
        assert_memory_equal(line.columns, whole.columns, whole.count * sizeof *whole.columns);
        df_solver_free(sliced);
    }
    assert_true(stops > 1000);
}

static bool stop_at_first_report(const df_progress *progress, void *context) {
    *(df_analysis *)context = *progress->analysis;
    return false;
}

static void test_immediate_results_come_before_any_search(void **state) {
    df_board board = board_after("121212");
    df_analysis first;
    df_analysis last;
    df_request request = {.on_progress = stop_at_first_report, .context = &first};
    uint64_t nodes = df_solver_nodes(*state);
    assert_int_equal(df_analyze(*state, &board, &request, &last), DF_CANCELLED);
    assert_int_equal(df_solver_nodes(*state), nodes);
    char text[DF_VERDICT_TEXT_SIZE];
    assert_string_equal(df_column_text(&first, 0, text), "Win in 1");
    assert_true(first.columns[0].best);
    assert_string_equal(df_column_text(&first, 1, text), "Working");
    assert_string_equal(df_column_text(&first, 2, text), "Trap: loss in 1");
}

static void test_a_lost_position_has_a_best_defence(void **state) {
    df_board board = board_after("44553");
    df_analysis analysis = analysed(*state, &board, DF_GOAL_SCORE);
    char text[DF_VERDICT_TEXT_SIZE];
    assert_string_equal(df_column_text(&analysis, 1, text), "Best defence: loss in 1");
}

static void test_a_column_that_takes_no_disc_says_why(void **state) {
    char text[DF_VERDICT_TEXT_SIZE];
    df_board board = board_after("444444");
    df_analysis analysis;
    df_analyze(*state, &board, &(df_request){.nodes = 1}, &analysis);
    assert_string_equal(df_column_text(&analysis, 3, text), "Full");
    board = board_after("1212121");
    analysis = analysed(*state, &board, DF_GOAL_SCORE);
    assert_string_equal(df_column_text(&analysis, 3, text), "Game over");
}

static void test_a_board_too_hard_shows_its_horizon(void **state) {
    df_board board = sized_board_after(10, 10, "");
    df_analysis analysis;
    assert_int_equal(df_analyze(*state, &board, &(df_request){.nodes = 200000}, &analysis),
                     DF_LIMIT_REACHED);
    for (int column = 0; column < 10; column++) {
        char text[DF_VERDICT_TEXT_SIZE];
        assert_non_null(strstr(df_column_text(&analysis, column, text), "No loss within"));
    }
}

static void test_cancelling_holds_until_resumed(void **state) {
    df_board board = board_after("52753311433677442");
    df_verdict verdict;
    df_solver_clear(*state);
    df_solver_cancel(*state);
    assert_int_equal(df_solve(*state, &board, NULL, &verdict), DF_CANCELLED);
    assert_int_equal(df_solve(*state, &board, NULL, &verdict), DF_CANCELLED);
    df_solver_resume(*state);
    assert_int_equal(df_solve(*state, &board, NULL, &verdict), DF_OK);
}

static void test_absurd_arguments_are_refused(void **state) {
    df_solver *solver;
    assert_int_equal(df_solver_new(&(df_solver_options){.threads = -1}, &solver),
                     DF_ERROR_ARGUMENT);
    assert_int_equal(df_solver_new(&(df_solver_options){.variant = "z80"}, &solver),
                     DF_ERROR_UNSUPPORTED);
    assert_int_equal(df_solver_new(&(df_solver_options){.memory_bytes = SIZE_MAX}, &solver),
                     DF_ERROR_MEMORY);
    assert_null(solver);
    df_board board = board_after("121212");
    df_verdict verdict;
    assert_int_equal(df_solve(*state, &board, &(df_request){.seconds = -1}, &verdict),
                     DF_ERROR_ARGUMENT);
    assert_int_equal(df_solve(*state, &board, &(df_request){.seconds = NAN}, &verdict),
                     DF_ERROR_ARGUMENT);
}

static int make_solver(void **state) {
    *state = searching_solver(NULL, 1, SMALL_TABLE);
    return 0;
}

static int free_solver(void **state) {
    df_solver_free(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_known_scores),
        cmocka_unit_test(test_a_mirror_image_scores_the_same),
        cmocka_unit_test(test_a_score_is_the_best_of_its_columns),
        cmocka_unit_test(test_the_only_column_left_for_a_known_score_needs_no_search),
        cmocka_unit_test(test_the_best_line_ends_when_the_score_says),
        cmocka_unit_test(test_slices_reach_the_same_answers),
        cmocka_unit_test(test_immediate_results_come_before_any_search),
        cmocka_unit_test(test_a_lost_position_has_a_best_defence),
        cmocka_unit_test(test_a_column_that_takes_no_disc_says_why),
        cmocka_unit_test(test_a_board_too_hard_shows_its_horizon),
        cmocka_unit_test(test_cancelling_holds_until_resumed),
        cmocka_unit_test(test_absurd_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}

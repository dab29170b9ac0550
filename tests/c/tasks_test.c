#include <string.h>

#include "support/coaching.h"

static df_board game_of(const char *moves, int width, int height) {
    df_board board;
    df_board_reset(&board, width, height, DF_RED);
    for (; *moves; moves++) {
        assert_int_equal(df_board_play(&board, *moves - '1'), DF_OK);
    }
    return board;
}

static df_solver *small_solver(bool no_book) {
    df_solver *solver;
    df_solver_options options = {.threads = 1, .memory_bytes = 8 << 20, .no_book = no_book};
    assert_int_equal(df_solver_new(&options, &solver), DF_OK);
    return solver;
}

static void the_bot_has_a_limit_wherever_a_move_could_take_long(void **state) {
    (void)state;
    df_solver *with_book = small_solver(false);
    df_solver *without = small_solver(true);
    for (int width = DF_MIN_SIDE; width <= DF_MAX_SIDE; width++) {
        for (int height = DF_MIN_SIDE; height <= DF_MAX_SIDE; height++) {
            df_board board = game_of("", width, height);
            double unaided = width * height <= 30 ? 0 : 2;
            double expected = width == 7 && height == 6 ? 0 : unaided;
            assert_true(df_move_seconds(with_book, &board) == expected);
            assert_true(df_move_seconds(NULL, &board) == expected);
            assert_true(df_move_seconds(without, &board) == unaided);
        }
    }
    df_solver_free(with_book);
    df_solver_free(without);
}

static void a_turn_plays_both_moves_and_shows_how_the_game_ended(void **state) {
    df_choice reply;
    df_board board = game_of("1212", 5, 4);
    assert_int_equal(df_play_turn(*state, &board, 0, 6, 1, NULL, &reply), DF_OK);
    assert_true(reply.column == 0 && reply.proven && board.now.discs == 6);
    assert_int_equal(df_board_ending(&board), DF_NOT_ENDED);

    board = game_of("121212", 7, 6);
    assert_int_equal(df_play_turn(*state, &board, 0, 6, 1, NULL, &reply), DF_OK);
    assert_true(reply.column == DF_NO_COLUMN && df_board_winner(&board) == DF_RED);
    assert_string_equal(df_ending_name(df_board_ending(&board)), "four");

    board = game_of("121212", 7, 6);
    assert_int_equal(df_play_turn(NULL, &board, 6, 1, 1, NULL, &reply), DF_OK);
    assert_true(reply.column == 1 && df_board_winner(&board) == DF_GOLD);

    board = game_of("121221213434434", 4, 4);
    assert_int_equal(df_play_turn(*state, &board, DF_NO_COLUMN, 6, 1, NULL, &reply), DF_OK);
    assert_string_equal(df_ending_name(df_board_ending(&board)), "full_board");
    assert_int_equal(df_play_turn(*state, &board, DF_NO_COLUMN, 6, 1, NULL, &reply),
                     DF_ERROR_GAME_OVER);
}

static void a_refused_turn_leaves_the_board(void **state) {
    df_choice reply;
    df_board board = game_of("444444", 7, 6);
    assert_int_equal(df_play_turn(*state, &board, 3, 2, 1, NULL, &reply), DF_ERROR_COLUMN_FULL);
    assert_int_equal(df_play_turn(*state, &board, 7, 2, 1, NULL, &reply), DF_ERROR_NO_SUCH_COLUMN);
    assert_int_equal(df_play_turn(*state, &board, 0, 7, 1, NULL, &reply), DF_ERROR_ARGUMENT);
    assert_int_equal(df_play_turn(NULL, &board, 0, 6, 1, NULL, &reply), DF_ERROR_ARGUMENT);
    assert_true(board.now.discs == 6 && reply.column == DF_NO_COLUMN);
}

static void an_analysis_has_its_line_only_when_it_is_whole(void **state) {
    df_analysis analysis;
    df_moves line;
    df_board board = game_of("4455", 7, 6);
    assert_int_equal(df_analyze_with_line(*state, &board, NULL, &analysis, &line), DF_OK);
    assert_true(line.count == 3 && analysis.columns[line.columns[0]].best);

    board = game_of("", 10, 10);
    df_request brief = {.nodes = 1000};
    assert_int_equal(df_analyze_with_line(*state, &board, &brief, &analysis, &line),
                     DF_LIMIT_REACHED);
    assert_true(line.count == 0 && analysis.width == 10);
}

static void a_review_in_slices_judges_as_single_moves_do(void **state) {
    df_solver *solver = small_solver(true);
    uint64_t seed = 3;
    df_board game = bot_game(6, 4, 16, &seed);
    df_review *review;
    assert_int_equal(df_review_new(&game, &(df_review_options){.first_move = 2}, &review), DF_OK);
    assert_int_equal(df_review_unjudged(review), 14);
    int slices = 1;
    while (df_review_step(solver, review, &(df_request){.nodes = 2000}) != DF_OK) {
        slices++;
    }
    assert_true(slices > 1 && df_review_unjudged(review) == 0);
    for (int index = 0; index < 16; index++) {
        const df_move_review *move = &df_review_moves(review)[index];
        df_move_review alone;
        assert_int_equal(df_review_move(*state, &game, index, NULL, &alone), DF_OK);
        assert_true(move->player == alone.player && move->cell.row == alone.cell.row);
        assert_int_equal(move->judgement, index < 2 ? DF_UNJUDGED : alone.judgement);
        assert_int_equal(move->better, index < 2 ? DF_NO_COLUMN : alone.better);
    }
    df_review_free(review);
    df_solver_free(solver);
}

/* Nobody can judge the first moves on this board, and the last wins at once. */
static void moves_out_of_reach_stay_unjudged(void **state) {
    df_board game = game_of("1212121", 10, 10);
    const df_review_options ways[] = {
        {.move_seconds = 0.01}, {.move_seconds = 0.01, .give_up_early = true}, {0}};
    for (int way = 0; way < 3; way++) {
        df_review *review;
        df_request request = {.nodes = ways[way].move_seconds > 0 ? 0 : 5000};
        assert_int_equal(df_review_new(&game, &ways[way], &review), DF_OK);
        assert_int_equal(df_review_run(*state, review, &request), DF_LIMIT_REACHED);
        assert_int_equal(df_review_moves(review)[6].judgement, DF_BEST_MOVE);
        assert_int_equal(df_review_moves(review)[0].judgement, DF_UNJUDGED);
        assert_int_equal(df_review_step(*state, review, NULL), DF_OK);
        df_review_free(review);
    }
    df_review *review;
    assert_int_equal(df_review_new(&game, &(df_review_options){.first_move = 8}, &review),
                     DF_ERROR_ARGUMENT);
}

static void a_verdict_code_holds_what_the_text_says(void **state) {
    (void)state;
    static const struct {
        df_column column;
        const char *name;
        int moves;
        const char *text;
    } cases[] = {
        {{true, true, {5, 5, DF_WIN, 3, 9}}, "win", 3, "Win in 3"},
        {{true, false, {1, 5, DF_WIN, 9, 9}}, "win", 9, "Win in at most 9"},
        {{true, false, {0, 0, DF_DRAW, 0, 9}}, "draw", 0, "Safe: a draw"},
        {{true, false, {-5, -5, DF_LOSS, 2, 1}}, "trap", 2, "Trap: loss in 2"},
        {{true, true, {-3, -3, DF_LOSS, 4, 3}}, "best_defence", 4, "Best defence: loss in 4"},
        {{true, false, {-9, -1, DF_LOSS, 6, 1}}, "loss", 6, "Loss in at most 6"},
        {{true, false, {0, 5, DF_UNKNOWN, 0, 9}}, "at_least_draw", 0, "At least a draw"},
        {{true, false, {-4, 5, DF_UNKNOWN, 0, 3}}, "no_loss_within", 3, "No loss within 3 moves"},
        {{true, false, {-5, 5, DF_UNKNOWN, 0, 2}}, "working", 0, "Working"},
        {{0}, "game_over", 0, "Game over"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        df_analysis analysis = {.width = 4, .position.lower = -3, .columns = {cases[index].column}};
        char text[DF_VERDICT_TEXT_SIZE];
        int moves;
        bool at_most;
        assert_string_equal(df_verdict_name(df_column_code(&analysis, 0, &moves, &at_most)),
                            cases[index].name);
        assert_string_equal(df_column_text(&analysis, 0, text), cases[index].text);
        assert_int_equal(moves, cases[index].moves);
        assert_int_equal(at_most, strstr(text, "at most") != NULL);
    }
}

static void cells_have_names_on_every_board(void **state) {
    (void)state;
    assert_string_equal(df_cell_name((df_cell){3, 0}), "D1");
    assert_string_equal(df_cell_name((df_cell){9, 9}), "J10");
    assert_string_equal(df_cell_name((df_cell){0, 10}), "?");
    assert_string_equal(df_column_name(9), "J");
    assert_string_equal(df_column_name(-1), "?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_has_a_limit_wherever_a_move_could_take_long),
        cmocka_unit_test(a_turn_plays_both_moves_and_shows_how_the_game_ended),
        cmocka_unit_test(a_refused_turn_leaves_the_board),
        cmocka_unit_test(an_analysis_has_its_line_only_when_it_is_whole),
        cmocka_unit_test(a_review_in_slices_judges_as_single_moves_do),
        cmocka_unit_test(moves_out_of_reach_stay_unjudged),
        cmocka_unit_test(a_verdict_code_holds_what_the_text_says),
        cmocka_unit_test(cells_have_names_on_every_board),
    };
    return cmocka_run_group_tests(tests, open_shared_solver, close_shared_solver);
}

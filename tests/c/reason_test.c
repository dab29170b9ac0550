/* DROPFOUR_REASON_POSITIONS sets how many 7x6 positions are proven; `make prove-coach` takes
 * 10,000. */
#include <stdlib.h>
#include <string.h>

#include "board/random.h"
#include "support/reason_proof.h"

enum { CODE_COUNT = DF_REASON_TAKES_STRONGEST_CELL + 1 };

static void prove_columns(df_solver *solver, const df_board *board, const df_request *request,
                          int counts[CODE_COUNT]) {
    for (int column = 0; column < df_board_width(board); column++) {
        if (df_board_can_play(board, column)) {
            df_reason reason;
            char text[DF_SENTENCE_SIZE];
            df_status status = df_explain(solver, board, column, request, &reason);
            if (request && status == DF_LIMIT_REACHED) {
                continue;
            }
            assert_int_equal(status, DF_OK);
            prove_reason(solver, board, column, &reason);
            df_reason_text(&reason, text);
            assert_true(text[0] == 'A' + column && text[strlen(text) - 1] == '.');
            counts[reason.code]++;
        }
    }
}

static void every_reason_given_is_true(void **state) {
    const char *asked = getenv("DROPFOUR_REASON_POSITIONS");
    int positions = asked ? atoi(asked) : 600;
    int fewest_discs = asked ? 0 : 16;
    int counts[CODE_COUNT] = {0};
    uint64_t seed = 1;
    for (int index = 0; index < positions; index++) {
        df_board board =
            bot_game(7, 6, fewest_discs + random_below(&seed, 38 - fewest_discs), &seed);
        prove_columns(*state, &board, NULL, counts);
    }
    assert_null(df_reason_name((df_reason_code)CODE_COUNT));
    for (int code = 0; code < CODE_COUNT; code++) {
        print_message("%-24s %6d\n", df_reason_name(code), counts[code]);
        assert_true(counts[code] > 0);
    }
}

static void reasons_are_true_on_every_size(void **state) {
    int counts[CODE_COUNT] = {0};
    uint64_t seed = 2;
    for (int width = DF_MIN_SIDE; width <= DF_MAX_SIDE; width++) {
        for (int height = DF_MIN_SIDE; height <= DF_MAX_SIDE; height++) {
            df_board board = sized_board_after(width, height, "");
            for (df_choice choice; df_bot_move(NULL, &board, 3, seed, NULL, &choice) == DF_OK;) {
                board = played(&board, choice.column);
            }
            for (int back = 0; back < 6; back++) {
                df_board_undo(&board);
                prove_columns(*state, &board, &(df_request){.nodes = 5000}, counts);
            }
        }
    }
    assert_true(counts[DF_REASON_COMPLETES_FOUR] > 30 && counts[DF_REASON_WINS_BY_ZUGZWANG] > 0);
}

static void sentences_name_the_cells_and_the_sides(void **state) {
    static const struct {
        const char *moves;
        char column;
        df_theme theme;
        const char *text;
    } CASES[] = {
        {"121212", 'A', DF_THEME_FOUR, "A4 completes four in a row."},
        {"121212", 'G', DF_THEME_FOUR, "G1 passes up four in a row at A4."},
        {"12121", 'G', DF_THEME_BLOCK, "G1 fails to block red's four in a row at A4."},
        {"4455", 'C', DF_THEME_DOUBLE_THREAT,
         "C1 gives red two threats at once, at B1 and F1, and gold can block only one."},
        {"44553", 'F', DF_THEME_DOUBLE_THREAT,
         "F1 blocks one threat, but red completes four at B1."},
        {"445", 'E', DF_THEME_DOUBLE_THREAT,
         "E2 lets red play C1, with two threats at once, at B1 and F1."},
        {"", 'A', DF_THEME_OPENING,
         "A1 is a weak cell: it lies on 3 of red's possible lines of four, and the better move, "
         "D1, on 7."},
        {"", 'C', DF_THEME_OPENING,
         "C1 leaves D1 free, a best move for either side: now gold takes it and draws."},
        {"", 'D', DF_THEME_OPENING,
         "D1 wins, and lies on 7 of red's possible lines of four, more than any other drop."},
        {"4655", 'C', DF_THEME_FORCING,
         "C1 wastes a threat: gold has to block at B1, and then wins."},
        {"445", 'C', DF_THEME_BLOCK,
         "C1 takes the cell in which red was ready to start a forced win."},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        df_board board = board_after(CASES[index].moves);
        df_reason reason;
        char text[DF_SENTENCE_SIZE];
        assert_int_equal(df_explain(*state, &board, CASES[index].column - 'A', NULL, &reason),
                         DF_OK);
        assert_string_equal(df_reason_text(&reason, text), CASES[index].text);
        prove_reason(*state, &board, CASES[index].column - 'A', &reason);
        assert_int_equal(reason.theme, CASES[index].theme);
    }
}

static void slices_reach_the_same_reason(void **state) {
    df_solver *small;
    assert_int_equal(
        df_solver_new(&(df_solver_options){.threads = 1, .memory_bytes = 1 << 20, .no_book = true},
                      &small),
        DF_OK);
    uint64_t seed = 3;
    int stops = 0;
    for (int round = 0; round < 20; round++) {
        df_board board = random_board(7, 6, 16, &seed);
        int column = round % 7;
        df_reason whole;
        df_reason sliced;
        char text[DF_SENTENCE_SIZE];
        char expected[DF_SENTENCE_SIZE];
        df_status status = df_explain(*state, &board, column, NULL, &whole);
        while (df_explain(small, &board, column, &(df_request){.nodes = 50}, &sliced) != status) {
            assert_string_equal(df_reason_text(&sliced, text), "No reason is proven yet.");
            assert_true(++stops < 100000);
        }
        assert_string_equal(df_reason_text(&sliced, text), df_reason_text(&whole, expected));
        assert_memory_equal(&sliced.play, &whole.play, sizeof whole.play);
    }
    assert_true(stops > 20);
    df_solver_free(small);
}

static void an_impossible_move_is_refused(void **state) {
    df_board full = board_after("111111");
    df_board over = board_after("1212121");
    df_reason reason;
    assert_int_equal(df_explain(*state, &full, 0, NULL, &reason), DF_ERROR_COLUMN_FULL);
    assert_int_equal(df_explain(*state, &full, 7, NULL, &reason), DF_ERROR_NO_SUCH_COLUMN);
    assert_int_equal(df_explain(*state, &full, -1, NULL, &reason), DF_ERROR_NO_SUCH_COLUMN);
    assert_int_equal(df_explain(*state, &over, 3, NULL, &reason), DF_ERROR_GAME_OVER);
    assert_int_equal(reason.outcome, DF_UNKNOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reason_given_is_true),
        cmocka_unit_test(reasons_are_true_on_every_size),
        cmocka_unit_test(sentences_name_the_cells_and_the_sides),
        cmocka_unit_test(slices_reach_the_same_reason),
        cmocka_unit_test(an_impossible_move_is_refused),
    };
    return cmocka_run_group_tests(tests, open_shared_solver, close_shared_solver);
}

#include "support/coaching.h"

typedef struct reviewed {
    df_board game;
    df_move_review moves[DF_STANDARD_WIDTH * DF_STANDARD_HEIGHT];
} reviewed;

/* Valid until the next call. */
static reviewed *review_from(df_solver *solver, df_board game, int from) {
    static reviewed whole;
    whole = (reviewed){.game = game};
    for (int index = game.now.discs - 1; index >= from; index--) {
        assert_int_equal(df_review_move(solver, &game, index, NULL, &whole.moves[index]), DF_OK);
    }
    return &whole;
}

static void assert_finding(const reviewed *whole, int number, df_finding finding,
                           const char *sentence) {
    char text[DF_SENTENCE_SIZE];
    int index = number - 1;
    assert_int_equal(df_finding_at(&whole->game, whole->moves, 0, index), finding);
    assert_string_equal(df_finding_text(finding, &whole->game, index, &whole->moves[index], text),
                        sentence);
}

static void a_blunder_is_found_in_a_game_that_was_already_decided(void **state) {
    reviewed *whole = review_from(*state, board_after("4244146454"), 0);
    assert_finding(whole, 9, DF_FINDING_ALLOWS_SHORT_LOSS,
                   "E1 lets gold win at once; after D6 the win would take 14 moves.");
    assert_finding(whole, 5, DF_FINDING_MISTAKE, "A1 lets gold win in 16, but D4 draws.");
    assert_finding(whole, 2, DF_FINDING_NONE, "");
    assert_true(whole->moves[8].judgement == DF_KEEPS_RESULT && !whole->moves[8].mistake);
    assert_int_equal(df_lesson_move(&whole->game, whole->moves, 0), 4);
    assert_int_equal(df_lost_from_start(&whole->game, whole->moves, 0), DF_NO_COLOR);

    whole = review_from(*state, board_after("44444535332626"), 0);
    assert_finding(whole, 13, DF_FINDING_MISSES_SHORT_WIN, "B2 wins in 15, but A1 wins at once.");
    assert_int_equal(df_lesson_move(&whole->game, whole->moves, 0), -1);
}

static void a_game_lost_from_the_start_has_a_lesson(void **state) {
    reviewed *whole = review_from(*state, board_after("414731572"), 0);
    assert_int_equal(df_lost_from_start(&whole->game, whole->moves, 0), DF_GOLD);
    assert_int_equal(df_lesson_move(&whole->game, whole->moves, 0), 5);
    assert_finding(whole, 6, DF_FINDING_ALLOWS_SHORT_LOSS,
                   "A2 lets red win in 2; after E1 the win would take 9 moves.");

    whole->moves[0].judgement = DF_UNJUDGED;
    assert_int_equal(df_lost_from_start(&whole->game, whole->moves, 0), DF_NO_COLOR);
    assert_int_equal(df_lesson_move(&whole->game, whole->moves, 0), -1);
    assert_int_equal(df_lesson_move(&whole->game, whole->moves, 1), 5);
}

static void the_review_recommends_the_cell_that_its_sentence_names(void **state) {
    df_board game = board_after("46443");
    df_move_review move;
    assert_int_equal(df_review_move(*state, &game, 4, NULL, &move), DF_OK);
    assert_int_equal(move.reason.code, DF_REASON_LEAVES_KEY_CELL);
    assert_int_equal(move.better, move.reason.marks[1].cell.column);
    assert_int_equal(move.better_reason.play.columns[0], move.better);
}

/* The definitions of docs/coach.md, in distances. */
static df_finding expected_finding(const df_board *board, const df_move_review *move) {
    int best = df_score_distance(board, move->score_before);
    int made = df_score_distance(board, move->score_after);
    if (move->before == DF_WIN && best <= 3 && (move->mistake || made >= 2 * best)) {
        return DF_FINDING_MISSES_SHORT_WIN;
    }
    if (move->after == DF_LOSS && made <= 3 && (move->mistake || best >= 2 * made)) {
        return DF_FINDING_ALLOWS_SHORT_LOSS;
    }
    return move->mistake ? DF_FINDING_MISTAKE : DF_FINDING_NONE;
}

/* The move of the game fails, and best moves solve the retry soon. */
static void check_retry(df_solver *solver, df_board board, const df_move_review *move,
                        df_finding finding) {
    df_attempt attempt;
    assert_int_equal(
        df_judge_retry(solver, &board, move->cell.column, finding, 0, 1, NULL, &attempt), DF_OK);
    assert_int_equal(attempt.state == DF_ATTEMPT_FAILED, finding != DF_FINDING_SHOWS_WIN);
    int found = 0;
    do {
        df_moves line;
        assert_int_equal(df_best_line(solver, &board, NULL, &line), DF_OK);
        assert_int_equal(
            df_judge_retry(solver, &board, line.columns[0], finding, found++, 1, NULL, &attempt),
            DF_OK);
        df_board_play(&board, line.columns[0]);
        df_board_play(&board, attempt.reply);
    } while (attempt.state == DF_ATTEMPT_GOES_ON);
    assert_int_equal(attempt.state, DF_ATTEMPT_SOLVED);
    assert_true(found <= DF_LONGEST_RETRY);
    if (finding == DF_FINDING_MISSES_SHORT_WIN || finding == DF_FINDING_SHOWS_WIN) {
        assert_int_equal(df_board_winner(&board), move->player);
    }
}

static df_board played_out(df_solver *solver, df_board game, int level, uint64_t seed) {
    while (!df_board_is_over(&game)) {
        df_choice choice;
        assert_int_equal(df_bot_move(solver, &game, level, seed, NULL, &choice), DF_OK);
        df_board_play(&game, choice.column);
    }
    return game;
}

static void every_lost_game_has_a_lesson_and_every_finding_a_short_retry(void **state) {
    enum { FROM = 16 };
    uint64_t seed = 1;
    int seen[DF_FINDING_SHOWS_WIN + 1] = {0};
    for (int round = 0; round < 90; round++) {
        uint64_t bot_seed = seed;
        df_board game = played_out(*state, bot_game(7, 6, FROM, &seed), 1 + round % 6, bot_seed);
        const df_move_review *moves = review_from(*state, game, FROM)->moves;
        int lesson = df_lesson_move(&game, moves, FROM);
        assert_int_equal(lesson >= FROM, df_board_winner(&game) != DF_NO_COLOR);
        for (df_board board = game; board.now.discs > FROM;) {
            df_board_undo(&board);
            int index = board.now.discs;
            df_finding finding = df_finding_at(&game, moves, FROM, index);
            seen[finding]++;
            if (index == lesson) {
                assert_int_not_equal(finding, DF_FINDING_NONE);
                assert_int_equal(moves[index].player == df_board_winner(&game),
                                 finding == DF_FINDING_SHOWS_WIN);
            }
            bool is_fallback = index == lesson && finding >= DF_FINDING_SHORTENS_DEFENCE;
            assert_int_equal(is_fallback ? DF_FINDING_NONE : finding,
                             expected_finding(&board, &moves[index]));
            if (finding != DF_FINDING_NONE) {
                check_retry(*state, board, &moves[index], finding);
            }
        }
    }
    for (df_finding finding = DF_FINDING_NONE; df_finding_name(finding); finding++) {
        assert_true(seen[finding] > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blunder_is_found_in_a_game_that_was_already_decided),
        cmocka_unit_test(a_game_lost_from_the_start_has_a_lesson),
        cmocka_unit_test(the_review_recommends_the_cell_that_its_sentence_names),
        cmocka_unit_test(every_lost_game_has_a_lesson_and_every_finding_a_short_retry),
    };
    return cmocka_run_group_tests(tests, open_shared_solver, close_shared_solver);
}

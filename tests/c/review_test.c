#include "support/reason_proof.h"

enum { FIRST_REVIEWED = 16 };

/* Where the sentence names a move that the player should have made, it is the better move. */
static void check_one_recommendation(const df_move_review *review) {
    switch (review->reason.code) {
    case DF_REASON_LEAVES_KEY_CELL:
    case DF_REASON_LEAVES_CONTESTED_CELL:
    case DF_REASON_TAKES_WEAK_CELL:
    case DF_REASON_FAILS_TO_BLOCK:
    case DF_REASON_MISSES_FOUR:
    case DF_REASON_MISSES_DOUBLE_THREAT:
    case DF_REASON_MISSES_FORCED_WIN:
    case DF_REASON_MISSES_ZUGZWANG:
        assert_int_equal(review->reason.marks[1].cell.column, review->better);
        break;
    default:
        break;
    }
}

static void check_move(df_solver *solver, const df_board *board, int column,
                       const df_move_review *review) {
    int before = exact_score(solver, board);
    int after = column_score(solver, board, column);
    assert_int_equal(review->player, df_board_to_move(board));
    assert_int_equal(review->cell.column, column);
    assert_int_equal(review->cell.row, df_board_column_height(board, column));
    assert_true(review->score_before == before && review->before == sign_of(before));
    assert_true(review->score_after == after && review->after == sign_of(after));
    assert_int_equal(review->judgement == DF_BEST_MOVE, after == before);
    assert_int_equal(review->judgement == DF_THROWS_WIN, before > 0 && after <= 0);
    assert_int_equal(review->judgement == DF_THROWS_DRAW, before == 0 && after < 0);
    assert_int_equal(review->mistake, review->judgement >= DF_THROWS_WIN);
    if (after == before) {
        assert_int_equal(review->better, -1);
    } else {
        assert_int_equal(column_score(solver, board, review->better), before);
    }
    if (review->mistake) {
        prove_reason(solver, board, column, &review->reason);
        prove_reason(solver, board, review->better, &review->better_reason);
        check_one_recommendation(review);
    }
}

static void every_move_is_judged_as_the_solver_scores_it(void **state) {
    uint64_t seed = 1;
    int seen[DF_THROWS_DRAW + 1] = {0};
    for (int round = 0; round < 40; round++) {
        df_board game = bot_game(7, 6, 30, &seed);
        for (df_board board = game; board.now.discs > FIRST_REVIEWED;) {
            df_board_undo(&board);
            df_move_review review;
            assert_int_equal(df_review_move(*state, &game, board.now.discs, NULL, &review), DF_OK);
            check_move(*state, &board, df_board_move(&game, board.now.discs), &review);
            seen[review.judgement]++;
        }
    }
    assert_int_equal(seen[DF_UNJUDGED], 0);
    for (int judgement = DF_BEST_MOVE; judgement <= DF_THROWS_DRAW; judgement++) {
        assert_true(seen[judgement] > 0);
    }
}

static void a_stopped_review_claims_nothing(void **state) {
    df_board game = sized_board_after(10, 10, "55");
    df_move_review review;
    assert_int_equal(df_review_move(*state, &game, 1, &(df_request){.nodes = 1000}, &review),
                     DF_LIMIT_REACHED);
    assert_true(review.judgement == DF_UNJUDGED && !review.mistake && review.better == -1);
    assert_true(review.before == DF_UNKNOWN && review.after == DF_UNKNOWN);
    assert_true(review.player == DF_GOLD && review.cell.row == 1);
    assert_int_equal(df_review_move(*state, &game, 2, NULL, &review), DF_ERROR_ARGUMENT);
}

static void the_summary_counts_only_moves_with_something_to_lose(void **state) {
    (void)state;
    static const df_move_review MOVES[] = {
        {.player = DF_RED, .judgement = DF_THROWS_WIN, .before = DF_WIN, .mistake = true},
        {.player = DF_GOLD, .judgement = DF_THROWS_DRAW, .before = DF_DRAW, .mistake = true},
        {.player = DF_RED, .judgement = DF_KEEPS_RESULT, .before = DF_WIN},
        {.player = DF_GOLD, .judgement = DF_BEST_MOVE, .before = DF_LOSS},
        {.player = DF_RED, .judgement = DF_BEST_MOVE, .before = DF_WIN},
        {.player = DF_GOLD, .judgement = DF_UNJUDGED, .before = DF_UNKNOWN},
    };
    df_review_summary summary;
    df_summarize_review(MOVES, 5, &summary);
    assert_int_equal(summary.deciding_move, 1);
    assert_true(summary.red.chances == 3 && summary.red.mistakes == 1 &&
                summary.red.accuracy == 66);
    assert_true(summary.gold.chances == 1 && summary.gold.accuracy == 0);
    df_summarize_review(MOVES, 6, &summary);
    assert_true(summary.deciding_move == -1 && summary.gold.chances == 1);
    df_summarize_review(MOVES, 1, &summary);
    assert_int_equal(summary.gold.accuracy, -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_is_judged_as_the_solver_scores_it),
        cmocka_unit_test(a_stopped_review_claims_nothing),
        cmocka_unit_test(the_summary_counts_only_moves_with_something_to_lose),
    };
    return cmocka_run_group_tests(tests, open_shared_solver, close_shared_solver);
}

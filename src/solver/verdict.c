#include "solver/verdict.h"

df_verdict df_verdict_of(const df_board *board, bounds known) {
    df_verdict verdict = {.lower = known.lower, .upper = known.upper, .outcome = outcome_of(known)};
    if (verdict.outcome == DF_WIN || verdict.outcome == DF_LOSS) {
        verdict.distance = df_score_distance(board, known.lower > 0 ? known.lower : known.upper);
    }
    if (!df_board_is_over(board)) {
        int opponent_drops_left = (board->shape.cells - board->now.discs) / 2;
        verdict.safe_for = opponent_drops_left + min_int(known.lower, 0);
    }
    return verdict;
}

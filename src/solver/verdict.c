#include "solver/verdict.h"

#include <stdio.h>

#include "solver/root.h"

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

static const char *loss_label(const df_analysis *analysis, const df_column *column) {
    if (column->best) {
        return "Best defence: loss";
    }
    /* Until some other column is proven better, this one may yet be the best defence. */
    return analysis->position.lower > column->verdict.upper ? "Trap: loss" : "Loss";
}

static bool takes_discs(const df_analysis *analysis) {
    for (int column = 0; column < analysis->width; column++) {
        if (analysis->columns[column].playable) {
            return true;
        }
    }
    return false;
}

const char *df_column_text(const df_analysis *analysis, int column,
                           char text[DF_VERDICT_TEXT_SIZE]) {
    size_t size = DF_VERDICT_TEXT_SIZE;
    if (column < 0 || column >= analysis->width || !analysis->columns[column].playable) {
        snprintf(text, size, takes_discs(analysis) ? "Full" : "Game over");
        return text;
    }
    const df_verdict *verdict = &analysis->columns[column].verdict;
    const char *bound = verdict->lower == verdict->upper ? "" : "at most ";
    if (verdict->outcome == DF_WIN) {
        snprintf(text, size, "Win in %s%d", bound, verdict->distance);
    } else if (verdict->outcome == DF_LOSS) {
        snprintf(text, size, "%s in %s%d", loss_label(analysis, &analysis->columns[column]), bound,
                 verdict->distance);
    } else if (verdict->outcome == DF_DRAW) {
        snprintf(text, size, "Safe: a draw");
    } else if (verdict->lower == 0) {
        snprintf(text, size, "At least a draw");
    } else if (verdict->safe_for > 2) {
        snprintf(text, size, "No loss within %d moves", verdict->safe_for);
    } else {
        snprintf(text, size, "Working");
    }
    return text;
}

#ifndef DF_SOLVER_VERDICT_H
#define DF_SOLVER_VERDICT_H

#include "solver/solver.h"

static inline df_outcome outcome_of(bounds known) {
    if (known.lower > 0) {
        return DF_WIN;
    }
    if (known.upper < 0) {
        return DF_LOSS;
    }
    return known.lower == known.upper ? DF_DRAW : DF_UNKNOWN;
}

/* Spells out bounds on the score of a board, or of one of its columns. */
df_verdict df_verdict_of(const df_board *board, bounds known);

#endif

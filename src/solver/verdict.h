#ifndef DF_SOLVER_VERDICT_H
#define DF_SOLVER_VERDICT_H

#include "solver/solver.h"

/* Spells out bounds on the score of a board, or of one of its columns. */
df_verdict df_verdict_of(const df_board *board, bounds known);

#endif

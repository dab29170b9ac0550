/* Proves a reason from its definition in docs/coach.md, with the solver and a plain grid. */
#ifndef TESTS_SUPPORT_REASON_PROOF_H
#define TESTS_SUPPORT_REASON_PROOF_H

#include "support/coaching.h"

/* Fails the test unless all that the reason says about the column is true. */
void prove_reason(df_solver *solver, const df_board *board, int column, const df_reason *reason);

#endif

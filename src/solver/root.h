/* Narrows the score of a position by one test after another. */
#ifndef DF_SOLVER_ROOT_H
#define DF_SOLVER_ROOT_H

#include "solver/call.h"
#include "solver/verdict.h"

static const bounds NO_BOUNDS = {-SCORE_LIMIT, SCORE_LIMIT};

/* From the rules alone. Where these are not equal, the position is one that the search accepts. */
bounds df_immediate_bounds(const geometry *shape, const position *at);

/* What is known without a search: from the rules, the book and earlier tests. */
bounds df_root_known(df_solver *solver, const position *at);

/* Keeps bounds for `df_root_known`, at least as narrow as those that it gave. */
void df_root_remember(df_solver *solver, const position *at, bounds known);

/* Tests whether the score is at least `target`, unless that is known, and narrows `known`. */
void df_root_test(solver_call *call, const position *at, int target, bounds *known);

/* The cheapest useful test for bounds that are not yet equal. */
int df_root_next_target(const geometry *shape, const position *at, bounds known);
/* The same for a caller who will wait for the outcome, however large the board is. */
int df_root_next_target_in_reach(const geometry *shape, const position *at, bounds known);

/* Tests until the goal is met or the call is stopped. */
bounds df_root_solve(solver_call *call, const position *at, df_goal goal);

static inline bool meets_goal(bounds known, df_goal goal) {
    return goal == DF_GOAL_OUTCOME ? outcome_of(known) != DF_UNKNOWN : known.lower == known.upper;
}

static inline bounds after_test(bounds known, int target, int result) {
    return result >= target ? (bounds){result, known.upper} : (bounds){known.lower, result};
}

static inline bounds intersection(bounds one, bounds other) {
    return (bounds){max_int(one.lower, other.lower), min_int(one.upper, other.upper)};
}

/* The same knowledge, for the other side. */
static inline bounds negated(bounds known) {
    return (bounds){-known.upper, -known.lower};
}

#endif

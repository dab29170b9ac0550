/* The inside of df_planner: which first move and which starting list the learner gets next. */
#ifndef DF_PLAN_PLANNER_H
#define DF_PLAN_PLANNER_H

#include "plan/approaches.h"
#include "plan/learner.h"
#include "plan/plan.h"

struct df_planner {
    df_plan best;
    approach best_approach;
    uint64_t improved_at; /* the learner's effort when `best` last became shorter */

    approach_list approaches;
    int attempts;
    approach current;
    uint64_t attempt_ends; /* at this effort; 0 between attempts */
    learner learner;
};

/* Turns to another board of the same size, keeping the memory. */
void df_planner_reset(df_planner *planner, const df_board *board, uint64_t seed);

/* One short step of the search. False if there is nothing left to look for. */
bool df_planner_step(df_planner *planner, budget *work);

/* Begins an attempt at a list of up to `limit` rules, from one that need not hold. */
void df_planner_attempt(df_planner *planner, approach chosen, const rule_list *list, int limit);
enum { BEGINNINGS = 5 };

/* The same from nothing, or from a usual first rule; `number` picks the way. */
void df_planner_attempt_afresh(df_planner *planner, approach chosen, int number);

#endif

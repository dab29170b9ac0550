/* The inside of df_plan. Library code may copy one by value. */
#ifndef DF_PLAN_PLAN_H
#define DF_PLAN_PLAN_H

#include "board/board.h"
#include "plan/check.h"
#include "words/plans.h"

struct df_plan {
    df_board board;
    df_outcome goal;
    int move; /* or -1 */
    bool has_rules;
    rule_list list;
    plan_ending ending;
};

static inline df_plan no_plan_yet(const df_board *board) {
    return (df_plan){.board = *board, .goal = DF_UNKNOWN, .move = -1};
}

/* The position after the first move, which the plan must have. */
static inline position plan_start(const df_plan *plan) {
    return after_drop(&plan->board.shape, &plan->board.now, plan->move);
}

/* A copy for the caller to free. */
df_status df_plan_hand_over(const df_plan *plan, df_plan **copy);

df_board df_mirror_board(const df_board *board);
df_plan df_mirror_plan(const df_plan *plan);

/* As df_plan_from_code, for the text up to `end`. */
bool df_read_plan_code(const df_board *board, const char *code, const char *end, df_plan *plan);

#endif

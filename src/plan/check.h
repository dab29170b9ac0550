/* The proof of a plan: every reply of the opponent is tried, and no solver is asked. */
#ifndef DF_PLAN_CHECK_H
#define DF_PLAN_CHECK_H

#include "plan/rule.h"

/* That these rules reach the goal from `start`, where the opponent is to move. */
typedef struct plan_claim {
    position start;
    rule_list list;
    bool must_win;
    int deadline; /* the goal is reached by the time that the board holds this many discs */
} plan_claim;

typedef enum check_result { CHECK_HOLDS, CHECK_FAILS, CHECK_UNFINISHED } check_result;

/* Called where every drop of the opponent, who is to move, loses at once. */
typedef void (*ending_callback)(void *context, const position *at);

typedef struct plan_checker {
    geometry shape;
    plan_claim claim;
    bitboard *held; /* positions in which the claim is proven, each marked with `stamp` */
    bitboard stamp;
    uint64_t random;
    uint64_t visits_left;
    ending_callback on_ending; /* may be NULL */
    void *context;
    /* For each rule, the discs that it has answered and the cells that it has named. */
    plan_rule followed[MAX_RULES + 1];
    /* After CHECK_FAILS, the line that breaks the plan: the cell of each disc from the start. */
    bitboard line[DF_MAX_CELLS];
    int line_end;
} plan_checker;

/* The seed only orders the replies. False without memory. */
bool df_checker_open(plan_checker *checker, const geometry *shape, uint64_t seed);
void df_checker_close(plan_checker *checker);

void df_checker_claim(plan_checker *checker, const plan_claim *claim);

/* Looks at up to `visits` positions. A later call for the same claim keeps what was proven. */
check_result df_checker_run(plan_checker *checker, uint64_t visits);

#endif

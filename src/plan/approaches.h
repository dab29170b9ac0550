/* The position's goal, and the first moves that keep it. They are found one at a time. */
#ifndef DF_PLAN_APPROACHES_H
#define DF_PLAN_APPROACHES_H

#include "bot/budget.h"

enum { ANY_MOVE = -1 };

/* A first move, and the score that its plan must keep. */
typedef struct approach {
    int column;
    int target;
} approach;

typedef struct approach_list {
    int only_move; /* or ANY_MOVE */
    df_outcome goal;
    int quick_target; /* the score of a win within a few moves, or 0 */
    /* Each column is asked about for the quick target, and then for the goal. */
    int asked;
    int to_ask;
    int count;
    int quick_count; /* of those, the first ones */
    approach items[2 * DF_MAX_SIDE];
} approach_list;

static inline approach_list no_approaches_yet(void) {
    return (approach_list){.only_move = ANY_MOVE, .goal = DF_UNKNOWN};
}

/* Finds the goal, and one more approach if there is one. A limit only puts that off. */
void df_find_approach(approach_list *list, const df_board *board, budget *work);

#endif

/* Checks a plan on a grid of cells, by the words of docs/plans.md. It shares no code with the
 * library. */
#ifndef TESTS_SUPPORT_PLAIN_PLAN_H
#define TESTS_SUPPORT_PLAIN_PLAN_H

#include "support/reference.h"

enum { PLAIN_MOST_RULES = 32 };

typedef struct plain_rule {
    bool after_any;
    bool takes_above;
    bool after[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE]; /* by column and row */
    bool take[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE];
    bool was_followed; /* in the check */
} plain_rule;

typedef struct plain_plan {
    bool must_win;
    int move;
    int rule_count;
    plain_rule rules[PLAIN_MOST_RULES];
} plain_plan;

/* Whether a disc of `side`, 1 or 2, in this empty cell would make four in a row. */
bool plain_is_threat(const reference_grid *board, int side, int column, int row);
/* A column in which `side` would win at once, or -1. */
int plain_winning_column(const reference_grid *board, int side);

/* The plan is for the side to move. */
bool plain_plan_holds(const reference_grid *board, plain_plan *plan);

#endif

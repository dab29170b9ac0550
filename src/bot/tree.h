/* The shallow search behind levels 1 to 5, in two widths that give the same values. */
#ifndef DF_BOT_TREE_H
#define DF_BOT_TREE_H

#include "bot/columns.h"

enum { TREE_WON = 100000 };

/* Sets of directions, numbered as in direction_shift. */
enum { SEES_NOTHING = 0, SEES_STRAIGHT = 1 << 0 | 1 << 2, SEES_ALL = 15 };

typedef struct tree_question {
    const geometry *shape;
    const position *at;
    unsigned enemy_directions; /* in which the side to move sees its opponent's lines */
    int max_depth;
    column_set candidates;
} tree_question;

/*
 * Values the candidates, or only those that block a four that it sees, and returns which.
 * The narrow one is for boards that fit 64 bits, where it is several times as fast.
 */
column_set df_value_columns_narrow(const tree_question *question, int values[DF_MAX_SIDE]);
column_set df_value_columns_wide(const tree_question *question, int values[DF_MAX_SIDE]);

#endif

/*
 * What each trait of a position is worth when moves are ordered. Only speed depends on these.
 * bench/tune_ordering.c fits them. A seed is a free cell where a disc would make a threat.
 */
#ifndef DF_SEARCH_WEIGHTS_H
#define DF_SEARCH_WEIGHTS_H

#include <stdint.h>

/* What this position shares with the one that formed a habit. The last two imply the second. */
enum { ANYWHERE, SAME_LAST_DROP, SAME_THREATS, SAME_NEIGHBOURS, CONTEXT_COUNT };

typedef enum trait {
    THREAT,           /* a threat of mine, unless just above one of theirs */
    THREAT_ON_MY_ROW, /* ...on a row that zugzwang gives me */
    THREAT_PLAYABLE,
    THREAT_ONE_UP, /* one cell above a playable one */
    THREAT_TWO_UP,
    THREAT_ON_THEIRS, /* just above one of theirs */
    THREAT_SHADED,    /* anywhere above one of theirs */
    THREATS_STACKED,
    SEED_PLAYABLE,
    SEED_ONE_UP,
    SEED_ON_MY_ROW,
    SEED_ON_THEIR_THREAT, /* just above it */
    SEED_BY_THREAT,       /* just above or beneath one of mine */
    SEED_DOUBLE,          /* in two directions */
    VERTICAL_PAIR,
    REPLY,      /* a move of theirs that does not lose at once */
    THEIR_LINE, /* an open line that they have begun */
    THEIR_CELL, /* a free cell on an open line of theirs */
    THEIR_SEED_PLAYABLE,
    DANGER_TO_FOLLOW_UP, /* a line of theirs that this rule does not stop */
    DANGER_TO_WAITING,
    DROP_ON_MY_ROW,
    DROP_HEADROOM,       /* a cell above the drop */
    DROP_ON_LAST,        /* on top of their last disc */
    DROP_BENEATH_THREAT, /* which lets them block it */
    DROP_TWO_BENEATH_THREAT,
    DROP_CENTRALITY, /* a step from the edge */
    SEED_ON_BLOCK,   /* just above the cell where they must block */
    DROP_FILLS,      /* its column */
    ONE_SHORT,       /* an earlier test proved that it scores the target less 1 */
    CEILING_WORK, /* a bit in the cost of an earlier proof that it scores no more than some bound */
    GOOD_HABIT,   /* this and the next are one trait for each context */
    BAD_HABIT = GOOD_HABIT + CONTEXT_COUNT,
    TRAIT_COUNT = BAD_HABIT + CONTEXT_COUNT
} trait;

/* A situation is a sum of these, and has weights of its own. */
enum {
    MUST_WIN = 1,   /* a draw would fail the test */
    MOVES_LAST = 2, /* on a board that fills */
    FAR_FROM_END = 4,
    SITUATION_COUNT = 8,
};

typedef struct move_weights {
    int16_t of[TRAIT_COUNT][SITUATION_COUNT];
} move_weights;

extern const move_weights df_fitted_weights;

#endif

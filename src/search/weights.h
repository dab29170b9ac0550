/*
 * What each trait of a position is worth when moves are ordered. Only speed depends on these.
 * bench/tune_ordering.c fits them. A seed is a free cell where a disc would make a threat.
 */
#ifndef DF_SEARCH_WEIGHTS_H
#define DF_SEARCH_WEIGHTS_H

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
    DROP_HEADROOM,       /* a cell above the drop */
    DROP_ON_LAST,        /* on top of their last disc */
    DROP_BENEATH_THREAT, /* which lets them block it */
    DROP_TWO_BENEATH_THREAT,
    DROP_CENTRALITY, /* a step from the edge */
    TRAIT_COUNT
} trait;

#ifndef TUNABLE
#define TUNABLE static const
#endif

/* For a mover who only has to hold out, and for one who has to win. */
TUNABLE int trait_weights[TRAIT_COUNT][2] = {
    [THREAT] = {144, 111},
    [THREAT_ON_MY_ROW] = {76, 55},
    [THREAT_PLAYABLE] = {47, 21},
    [THREAT_ONE_UP] = {131, 149},
    [THREAT_TWO_UP] = {58, 77},
    [THREAT_ON_THEIRS] = {127, 15},
    [THREAT_SHADED] = {-70, -15},
    [THREATS_STACKED] = {53, 132},
    [SEED_PLAYABLE] = {42, 42},
    [SEED_ONE_UP] = {41, 56},
    [SEED_ON_MY_ROW] = {12, 19},
    [SEED_ON_THEIR_THREAT] = {-23, -62},
    [SEED_BY_THREAT] = {15, 37},
    [SEED_DOUBLE] = {20, 21},
    [VERTICAL_PAIR] = {41, 48},
    [REPLY] = {-33, -20},
    [THEIR_LINE] = {-25, -1},
    [THEIR_CELL] = {-11, -6},
    [THEIR_SEED_PLAYABLE] = {-40, -21},
    [DROP_HEADROOM] = {-14, -16},
    [DROP_ON_LAST] = {44, 26},
    [DROP_BENEATH_THREAT] = {-113, -161},
    [DROP_TWO_BENEATH_THREAT] = {63, 75},
    [DROP_CENTRALITY] = {20, 5},
};

#endif

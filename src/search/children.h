/* A position in the search, and the positions one drop later, a lane for each. */
#ifndef DF_SEARCH_CHILDREN_H
#define DF_SEARCH_CHILDREN_H

#include "search/layout.h"

/* The mover has no win at once, and some drop that does not lose at once. */
typedef struct node {
    word mover;
    word occupied;
    word mover_threats;
    word opponent_threats;
    word drops; /* those that do not lose at once */
    int discs;
} node;

/* "Mine" is the side that has just dropped a disc; "theirs" is to move. */
typedef struct children {
    lanes drop; /* zero in a lane that holds no child */
    lanes mine;
    lanes theirs;
    lanes empty;
    lanes playable;
    lanes my_threats;
    lanes their_threats;
    lanes replies; /* those that do not lose at once */
} children;

HOT children children_of(const layout *board, const node *parent, lanes drop) {
    children next = {.drop = drop};
    lanes occupied = parent->occupied | drop;
    next.mine = parent->mover | drop;
    next.theirs = every_lane(parent->mover ^ parent->occupied);
    next.empty = occupied ^ board->all_cells;
    next.playable = (occupied + board->bottom_row) & board->all_cells;
    next.my_threats = threats_of(board, next.mine, next.empty);
    next.their_threats = parent->opponent_threats & next.empty;

    lanes blocks = next.playable & next.my_threats;
    lanes candidates = blocks | (next.playable & where_zero(blocks));
    next.replies = candidates & ~(next.my_threats >> 1) & where_zero(blocks & (blocks - 1));
    return next;
}

#endif

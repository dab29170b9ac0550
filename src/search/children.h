/* A position in the search, and the positions one drop later, a lane for each. */
#ifndef DF_SEARCH_CHILDREN_H
#define DF_SEARCH_CHILDREN_H

#include "board/position.h"
#include "search/lines.h"

/* The mover has no win at once, and some drop that does not lose at once. */
typedef struct node {
    word mover;
    word occupied;
    word mover_threats;
    word opponent_threats;
    word drops;     /* those that do not lose at once */
    word last_drop; /* 0 at the root */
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

static inline node node_of(const layout *board, const geometry *shape, const position *at) {
    bitboard opponent_threats = threat_cells(shape, opponent_discs(at), at->occupied);
    return (node){
        .mover = to_layout(board, shape, at->mover),
        .occupied = to_layout(board, shape, at->occupied),
        .mover_threats = to_layout(board, shape, threat_cells(shape, at->mover, at->occupied)),
        .opponent_threats = to_layout(board, shape, opponent_threats),
        .drops = to_layout(board, shape, non_losing_drops(shape, at)),
        .discs = at->discs,
    };
}

/* All but the new threats and the replies. */
HOT children placed_children(const layout *board, const node *parent, lanes drop) {
    lanes occupied = every_lane(parent->occupied) | drop;
    return (children){.drop = drop,
                      .mine = every_lane(parent->mover) | drop,
                      .theirs = every_lane(parent->mover ^ parent->occupied),
                      .empty = occupied ^ board->all_cells,
                      .playable = (occupied + board->bottom_row) & board->all_cells,
                      .their_threats = every_lane(parent->opponent_threats) & ~drop};
}

/* A node as the child that it is, in every lane. */
static inline children as_children(const layout *board, const node *at) {
    return (children){.drop = board->bottom_row,
                      .mine = every_lane(at->mover ^ at->occupied),
                      .theirs = every_lane(at->mover),
                      .empty = every_lane(at->occupied) ^ board->all_cells,
                      .playable = (every_lane(at->occupied) + board->bottom_row) & board->all_cells,
                      .my_threats = every_lane(at->opponent_threats),
                      .their_threats = every_lane(at->mover_threats),
                      .replies = every_lane(at->drops)};
}

HOT children children_of(const layout *board, const node *parent, lanes drop) {
    children next = placed_children(board, parent, drop);
    next.my_threats = threats_of(board, next.mine, next.empty);
    lanes blocks = next.playable & next.my_threats;
    lanes candidates = blocks | (next.playable & where_zero(blocks));
    next.replies = candidates & ~(next.my_threats >> 1) & where_zero(but_lowest(blocks));
    return next;
}

#endif

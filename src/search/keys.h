/*
 * Table keys. A key holds what still matters to the game and no more, so that many positions share
 * one, and all of those have the same score. docs/search.md has the proof.
 *
 * Each side has one word. In both, the lowest free cell of every column is set, as a marker.
 * Below it are that side's discs that lie on a line it may still need; above it, its threats.
 */
#ifndef DF_SEARCH_KEYS_H
#define DF_SEARCH_KEYS_H

#include "search/children.h"
#include "search/table.h"

/* The 64-bit words of a key in the table. */
enum { KEY_WORDS = WORD_PARTS + 1 };

typedef struct child_keys {
    lanes mine;
    lanes theirs;
} child_keys;

#ifdef LAYOUT_WIDE

/* The most bits that the first and the second part of a side's word take, if both are to fit. */
enum { FIRST_BITS = 50, SECOND_BITS = 46 };

/* All but 9x10, 10x9 and 10x10. */
HOT bool two_sides_fit(const layout *board) {
    return board->cells < 90;
}

/* The opponent's second part is shared out among the free bits of the other three. */
HOT table_key packed_key(word mine, word theirs) {
    uint64_t rest = theirs[1];
    return (table_key){{mine[0] | rest << FIRST_BITS,
                        theirs[0] | rest >> (64 - FIRST_BITS) << FIRST_BITS,
                        mine[1] | rest >> 2 * (64 - FIRST_BITS) << SECOND_BITS}};
}

#else

HOT bool two_sides_fit(const layout *board) {
    (void)board;
    return true;
}

HOT table_key packed_key(word mine, word theirs) {
    return (table_key){{mine, theirs}};
}

#endif

/* A line through one of a side's own threats adds nothing to that threat. */
HOT lanes side_key(const layout *board, lanes discs, lanes threats, lanes reachable) {
    return (discs & cells_on_lines(board, discs | (reachable & ~threats))) | (threats & reachable);
}

HOT child_keys keys_of(const layout *board, const children *next) {
    lanes markers = (next->empty ^ board->all_cells) + board->bottom_row;
    if (!two_sides_fit(board)) {
        return (child_keys){.mine = markers | next->mine};
    }
    /* Whoever drops on a cell that both sides threaten wins, so none above it is ever filled. */
    lanes reachable = next->empty & ~cells_above(board, next->my_threats & next->their_threats);
    /* The marker would hide a playable threat, which only I can have; its discs stand for it. */
    return (child_keys){
        .mine = markers | side_key(board, next->mine, next->my_threats & ~markers, reachable),
        .theirs = markers | side_key(board, next->theirs, next->their_threats, reachable)};
}

/* A position and its mirror image choose alike, so that they share an entry. */
HOT child_keys smaller_image(const layout *board, child_keys keys) {
    lanes mirrored = mirror_lanes(board, keys.mine);
    lanes flip = less_parts(sum_parts(mirrored), sum_parts(keys.mine));
    return (child_keys){.mine = choose(flip, mirrored, keys.mine),
                        .theirs = choose(flip, mirror_lanes(board, keys.theirs), keys.theirs)};
}

#endif

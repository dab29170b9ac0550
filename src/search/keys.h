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

typedef struct child_keys {
    lanes low;
    lanes high;
} child_keys;

#ifdef LAYOUT_WIDE

/* There is room for one word only, so every disc keeps its colour. */
HOT child_keys keys_of(const layout *board, const children *next) {
    lanes key = ((next->empty ^ board->all_cells) + board->bottom_row) | next->mine;
    lanes mirrored = mirror_lanes(board, key);
    key = mirrored < key ? mirrored : key;
    return (child_keys){.low = (uint64_t)key, .high = key >> 64};
}

#else

/* A line through one of a side's own threats adds nothing to that threat. */
HOT lanes side_key(const layout *board, lanes discs, lanes threats, lanes reachable) {
    return (discs & cells_on_lines(board, discs | (reachable & ~threats))) | (threats & reachable);
}

HOT child_keys keys_of(const layout *board, const children *next) {
    /* Whoever drops on a cell that both sides threaten wins, so none above it is ever filled. */
    lanes reachable = next->empty & ~cells_above(board, next->my_threats & next->their_threats);
    lanes markers = (next->empty ^ board->all_cells) + board->bottom_row;
    /* The marker would hide a playable threat, so its discs stand for it. Only mine can have one.
     */
    lanes low = markers | side_key(board, next->mine, next->my_threats & ~markers, reachable);
    lanes high = markers | side_key(board, next->theirs, next->their_threats, reachable);

    lanes mirrored_low = mirror_lanes(board, low);
    lanes flip = where_less(mirrored_low, low);
    return (child_keys){.low = choose(flip, mirrored_low, low),
                        .high = choose(flip, mirror_lanes(board, high), high)};
}

#endif

#endif

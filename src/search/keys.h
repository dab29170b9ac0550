/* Table keys. Two positions of one size share a key only if they have the same score. */
#ifndef DF_SEARCH_KEYS_H
#define DF_SEARCH_KEYS_H

#include "search/children.h"

typedef struct child_keys {
    lanes low;
    lanes high;
} child_keys;

HOT child_keys keys_of(const layout *board, const children *next) {
    lanes heights = (next->empty ^ board->all_cells) + board->bottom_row;
#ifdef LAYOUT_WIDE
    lanes key = heights | next->mine;
    lanes mirrored = mirror_lanes(board, key);
    key = mirrored < key ? mirrored : key;
    return (child_keys){.low = (uint64_t)key, .high = key >> 64};
#else
    lanes low = heights | (next->mine & cells_on_lines(board, next->mine | next->empty));
    lanes high = next->theirs & cells_on_lines(board, next->theirs | next->empty);
    lanes mirrored_low = mirror_lanes(board, low);
    lanes flip = where_less(mirrored_low, low);
    return (child_keys){.low = choose(flip, mirrored_low, low),
                        .high = choose(flip, mirror_lanes(board, high), high)};
#endif
}

#endif

/*
 * What the static rules have in common. To claim a cell is never to drop directly beneath it, and
 * to take it as soon as the opponent does.
 */
#ifndef DF_SEARCH_CLAIMS_H
#define DF_SEARCH_CLAIMS_H

#include "search/children.h"
#include "search/table.h"

enum { NOTHING_PROVEN = -DF_MAX_CELLS };

/* The opponent's lines that a strategy does not stop. */
typedef struct dangers {
    lanes starts[DIRECTION_COUNT];
} dangers;

HOT lanes where_safe(const dangers *left) {
    return where_zero(left->starts[0] | left->starts[1] | left->starts[2] | left->starts[3]);
}

/* Only these can be claimed. */
HOT lanes unplayable_cells(const children *next) {
    return next->empty & ~next->playable;
}

/* What stays free while the lowest claim of each column stands: all from the cell beneath it up. */
HOT lanes count_frozen(const layout *board, lanes lowest_claims) {
    return count_bits(cells_above(board, lowest_claims >> 1) | lowest_claims >> 1);
}

/*
 * Where one more claim might stop every danger: a cell of `candidates` in each column where the
 * first line of every direction has one. This is a guess, which the rule must check.
 */
HOT lanes crossings(const layout *board, const dangers *left, lanes candidates) {
    lanes found = {0};
    EACH_CROSSING_DIRECTION(direction) {
        lanes starts = left->starts[direction];
        lanes line = line_cells(board, lowest_cell(starts), direction) & candidates;
        candidates &= columns_with(board, line) | where_zero(starts);
        found |= line;
    }
    return lowest_in_columns(board, found & candidates);
}

#endif

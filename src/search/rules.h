/*
 * Static rules: strategies simple enough to judge without a search. Each is for the side that has
 * just moved, and returns a score that it reaches in some lane, or NOTHING_PROVEN. A score beyond
 * `target` is not looked for, but where one comes free it spares the next test a search.
 * docs/search.md has the proofs, which hold on every board size.
 *
 * To claim a cell is never to drop beneath it, and to take it as soon as the opponent does.
 */
#ifndef DF_SEARCH_RULES_H
#define DF_SEARCH_RULES_H

#include "board/score.h"
#include "search/children.h"
#include "search/table.h"

enum { NOTHING_PROVEN = -DF_MAX_CELLS };

/* The rows with at least `count` rows above them. */
HOT lanes rows_beneath(const layout *board, int count) {
    return (board->bottom_row << (count < board->height ? board->height - count : 0)) -
           board->bottom_row;
}

/* Follow-up: claim every unplayable cell of `rows`, which must leave an even number unpaired. */
HOT int follow_up_score(const layout *board, const children *next, lanes in_use, lanes rows,
                        int target) {
    lanes claims = next->empty & ~next->playable & rows;
    lanes claimed_threats = next->my_threats & claims;
    lanes unreachable = cells_above(board, claimed_threats);
    claims &= ~unreachable;

    /* A win scores the target if it leaves this many cells empty. */
    int cells_to_spare = target > 0 ? 2 * target - 2 : 0;
    lanes mine = next->mine | (claims & rows_beneath(board, cells_to_spare));
    lanes theirs = next->theirs | (next->empty & ~claims & ~unreachable);
    lanes danger = line_starts(board, theirs, 0);
    lanes wins = line_starts(board, mine, 0);
    EACH_CROSSING_DIRECTION(direction) {
        lanes my_lines = line_starts(board, mine, direction);
        /* A line that runs above one of mine is completed too late. */
        danger |= line_starts(board, theirs, direction) & ~cells_above(board, my_lines);
        wins |= my_lines;
    }
    lanes safe = in_use & where_zero(danger);
    if (!nonzero_parts(safe)) {
        return NOTHING_PROVEN;
    }
    /* All threats but the winning one stay empty, and so does the cell beneath each. */
    lanes left_empty = count_bits(unreachable) + 2 * count_bits(claimed_threats & claims);
    int by_a_line = nonzero_parts(safe & wins) ? 1 + cells_to_spare / 2 : 0;
    return max_int(by_a_line, highest_count(safe & left_empty) / 2);
}

/*
 * A threat off the top-aligned rows ends its column on the other parity, so with that column's
 * claims moved by one row it turns an odd number of free cells into an even one, and two such
 * threats keep an even number even.
 */
HOT int zugzwang_score(const layout *board, const children *next, int discs, int target) {
    lanes in_use = where_any(next->drop);
    lanes aligned = board->top_aligned_rows;
    lanes levers = next->my_threats & ~next->playable & ~aligned & in_use;
    levers &= ~cells_above(board, levers);

    int proven = NOTHING_PROVEN;
    if ((board->cells - discs) % 2 == 0) {
        proven = follow_up_score(board, next, in_use, aligned, target);
        lanes others = but_lowest(levers);
        if (nonzero_parts(others)) {
            lanes rows = aligned ^ columns_with(board, levers ^ but_lowest(others));
            proven = max_int(proven, follow_up_score(board, next, where_any(others), rows, target));
        }
        return proven;
    }
    for (; nonzero_parts(levers); levers = but_lowest(levers)) {
        lanes rows = aligned ^ columns_with(board, levers ^ but_lowest(levers));
        proven = max_int(proven, follow_up_score(board, next, where_any(levers), rows, target));
    }
    return proven;
}

/*
 * Waiting: claim the opponent's threats and every second cell above them. If that leaves them no
 * line, they cannot win before the cells beneath those claims run out.
 */
HOT int waiting_score(const layout *board, const children *next, int discs) {
    lanes above = cells_above(board, next->their_threats);
    lanes lowest = next->their_threats & ~above;
    lanes claims = lowest;
    for (int rows = 2; rows < (BYTE_COLUMNS ? 6 : DF_MAX_SIDE); rows += 2) {
        claims |= (claims << 1 & above) << 1 & above;
    }
    lanes theirs = next->theirs | (next->empty & ~claims);
    /* A vertical line is met by dropping on top, unless that would be beneath a threat. */
    lanes danger = line_starts(board, theirs, 0) & lowest >> 4;
    EACH_CROSSING_DIRECTION(direction) {
        danger |= line_starts(board, theirs, direction);
    }
    lanes safe = where_any(next->drop) & where_zero(danger);
    if (!nonzero_parts(safe)) {
        return NOTHING_PROVEN;
    }
    int spare = highest_count(safe & count_bits(next->empty & ~(above | lowest | lowest >> 1)));
    return min_int(spare / 2 + 1 - win_score(board->cells, discs), 0);
}

HOT int proven_by_rules(const layout *board, const children *next, int discs, int target) {
    int proven = zugzwang_score(board, next, discs, target);
    return proven >= target || target > 0 ? proven : waiting_score(board, next, discs);
}

#endif

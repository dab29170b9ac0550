/*
 * Static rules: strategies simple enough to judge without a search. Each is for the side that has
 * just moved, and returns lanes that are not zero where it scores `target` or more.
 * docs/search.md has the proofs, which hold on every board size.
 *
 * To claim a cell is never to drop beneath it, and to take it as soon as the opponent does.
 */
#ifndef DF_SEARCH_RULES_H
#define DF_SEARCH_RULES_H

#include "board/score.h"
#include "search/children.h"

/* The rows with at least `count` rows above them. */
HOT lanes rows_beneath(const layout *board, int count) {
    return (board->bottom_row << (count < board->height ? board->height - count : 0)) -
           board->bottom_row;
}

/* Follow-up: claim every unplayable cell of `rows`, which must leave an even number unpaired. */
HOT lanes follow_up_proves(const layout *board, const children *next, lanes rows, int target) {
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
    if (target <= 0) {
        return where_zero(danger);
    }
    /* All threats but the winning one stay empty, and so does the cell beneath each. */
    lanes left_empty = count_bits(unreachable) + 2 * count_bits(claimed_threats & claims);
    return where_zero(danger) & (wins | less_parts(every_part(cells_to_spare + 1), left_empty));
}

/*
 * A threat off the top-aligned rows ends its column on the other parity, so with that column's
 * claims moved by one row it turns an odd number of free cells into an even one, and two such
 * threats keep an even number even.
 */
HOT lanes zugzwang_proves(const layout *board, const children *next, int discs, int target) {
    lanes aligned = board->top_aligned_rows;
    lanes levers = next->my_threats & ~next->playable & ~aligned & where_any(next->drop);
    levers &= ~cells_above(board, levers);

    lanes proven = {0};
    if ((board->cells - discs) % 2 == 0) {
        proven = follow_up_proves(board, next, aligned, target);
        lanes others = but_lowest(levers);
        if (nonzero_parts(others)) {
            lanes pair = levers ^ but_lowest(others);
            proven |= where_any(others) &
                      follow_up_proves(board, next, aligned ^ columns_with(board, pair), target);
        }
        return proven;
    }
    for (; nonzero_parts(levers); levers = but_lowest(levers)) {
        lanes rows = aligned ^ columns_with(board, levers ^ but_lowest(levers));
        proven |= where_any(levers) & follow_up_proves(board, next, rows, target);
    }
    return proven;
}

/*
 * Waiting: claim the opponent's threats and every second cell above them. If that leaves them no
 * line, they cannot win before the cells beneath those claims run out.
 */
HOT lanes waiting_proves(const layout *board, const children *next, int discs, int target) {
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
    int drops_to_outlast = win_score(board->cells, discs) + target;
    int most_frozen = board->cells - discs - 2 * (drops_to_outlast - 1);
    lanes frozen = count_bits(above | lowest | lowest >> 1);
    return where_zero(danger) & less_parts(frozen, every_part(most_frozen + 1));
}

HOT bool rules_prove(const layout *board, const children *next, int discs, int target) {
    lanes in_use = where_any(next->drop);
    return (target <= 0 && nonzero_parts(in_use & waiting_proves(board, next, discs, target))) ||
           nonzero_parts(in_use & zugzwang_proves(board, next, discs, target));
}

#endif

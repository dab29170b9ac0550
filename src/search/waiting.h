/*
 * Waiting: claim a few cells, and answer every other drop on top. If that leaves the opponent no
 * line, they cannot win before the spare cells run out.
 */
#ifndef DF_SEARCH_WAITING_H
#define DF_SEARCH_WAITING_H

#include "search/claims.h"

/* Their lowest threat in each column. One just above a threat of mine is usually answered. */
HOT lanes threats_to_claim(const layout *board, const children *next) {
    return lowest_in_columns(board, next->their_threats & ~(next->my_threats << 1));
}

/* The dangers if `lowest`, at most one cell to a column, and every second cell above are claimed.
 */
HOT dangers waiting_dangers(const layout *board, const children *next, lanes lowest) {
    lanes above = cells_above(board, lowest);
    lanes claims = lowest;
    for (int rows = 2; rows < (BYTE_COLUMNS ? 6 : DF_MAX_SIDE); rows += 2) {
        claims |= (claims << 1 & above) << 1 & above;
    }
    lanes unreachable = cells_above(board, claims & next->my_threats);
    lanes theirs = next->theirs | (next->empty & ~claims & ~unreachable);
    /* To answer these on top would be to drop beneath a claim. */
    lanes unanswered = lowest >> 2;
    lanes answered = next->empty & ~unanswered;

    dangers left = {{line_starts(board, theirs, 0) & unanswered >> 2}};
    /* They get the cell above an answered one only after I have taken that. */
    theirs &= ~((next->my_threats & answered) << 1);
    EACH_CROSSING_DIRECTION(direction) {
        left.starts[direction] = line_starts(board, theirs, direction) &
                                 ~(line_starts(board, next->mine | answered, direction) << 1);
    }
    return left;
}

/* The best score in the `safe` lanes, from how many cells are free when a claim must be given up.
 */
APART int delay_score(const layout *board, const children *next, lanes lowest, lanes safe) {
    lanes frozen = count_frozen(board, lowest);
    /* If the last spare cell is mine, they must first use up a column with an odd frozen part. */
    lanes used_up = frozen;
    for (int row = 2 - board->height % 2; row < board->height; row += 2) {
        int frozen_part = board->height - row + 1;
        used_up = choose(where_any(lowest & shift_up(board->bottom_row, row)),
                         every_part((uint64_t)frozen_part), used_up);
    }
    lanes spare = count_bits(next->empty) - frozen;
    lanes still_free = frozen - (used_up & zero_parts(spare & 1));
    return -(least_count(still_free | ~safe) / 2);
}

/* Claims the opponent's threats, and with `one_more` perhaps another cell that their lines need. */
HOT int waiting_score(const layout *board, const children *next, bool one_more) {
    lanes in_use = where_any(next->drop);
    lanes lowest = threats_to_claim(board, next);
    dangers left = waiting_dangers(board, next, lowest);
    lanes safe = in_use & where_safe(&left);
    int proven = any_set(safe) ? delay_score(board, next, lowest, safe) : NOTHING_PROVEN;
    if (!one_more) {
        return proven;
    }
    lanes cells = crossings(board, &left, in_use & unplayable_cells(next));
    for (; any_set(cells); cells = but_lowest(cells)) {
        lanes more = lowest_in_columns(board, lowest | lowest_cell(cells));
        left = waiting_dangers(board, next, more);
        safe = where_any(cells) & where_safe(&left);
        if (any_set(safe)) {
            proven = max_int(proven, delay_score(board, next, more, safe));
        }
    }
    return proven;
}

#endif

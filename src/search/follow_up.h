/* Follow-up: claim every second row, so that each of the opponent's drops has its answer. */
#ifndef DF_SEARCH_FOLLOW_UP_H
#define DF_SEARCH_FOLLOW_UP_H

#include "search/claims.h"

typedef struct forecast {
    lanes claims; /* without those above a claimed threat, which are never reached */
    dangers left;
} forecast;

/* The outlook if every unplayable cell of `rows` is claimed. */
HOT forecast forecast_of(const layout *board, const children *next, lanes rows) {
    lanes claims = rows & unplayable_cells(next);
    lanes reachable = next->empty & ~cells_above(board, next->my_threats & claims);
    forecast seen = {.claims = claims & reachable};
    lanes mine = next->mine | seen.claims;
    lanes theirs = next->theirs | (reachable & ~claims);
    /* They never get four more discs in a row up a column. */
    seen.left.starts[0] = line_starts(board, theirs, 0) & next->theirs;
    EACH_CROSSING_DIRECTION(direction) {
        /* A line that runs above one of mine is completed too late. */
        seen.left.starts[direction] = line_starts(board, theirs, direction) &
                                      ~cells_above(board, line_starts(board, mine, direction));
    }
    return seen;
}

/*
 * The score in each of the `safe` lanes. Every claimed threat keeps some cells free to the end,
 * and so does a line of claims in other columns; the win itself takes two of them.
 */
APART lanes claims_score(const layout *board, const children *next, lanes claims, lanes safe) {
    lanes threats = next->my_threats & claims;
    lanes by_threats = count_frozen(board, threats);
    lanes frozen = by_threats;
    claims &= ~columns_with(board, threats);
    for (int from_top = 1;; from_top++) {
        lanes lines = crossing_line_starts(board, next->mine | claims) & safe;
        if (!any_set(lines)) {
            return safe & frozen >> 1;
        }
        frozen = choose(where_any(lines), by_threats + (uint64_t)(from_top + 1), frozen);
        claims &= ~shift_down(board->padding_row, from_top);
    }
}

/* The outlook if the opponent lets me have `taken` before `missed`. */
HOT forecast after_race(const layout *board, const children *next, lanes rows, lanes taken,
                        lanes missed) {
    lanes shifted = (rows & ~(taken << 1)) ^ cells_up_to(board, taken);
    return forecast_of(board, next, shifted & ~cells_up_to(board, missed));
}

/*
 * A race: claim the other rows in two columns, each up to a goal, until I have one of the goals.
 * The second goal is `lever` in the lanes that have one, and otherwise the next of `goals`.
 */
APART int race_score(const layout *board, const children *next, lanes rows, lanes goals,
                     lanes lever) {
    int proven = NOTHING_PROVEN;
    lanes has_lever = where_any(lever);
    /* They dare not run to a lever, so the other goal may as well be the highest there is. */
    goals = choose(has_lever, columns_with(board, goals) & board->padding_row >> 2, goals);
    for (;;) {
        lanes goal = lowest_cell(goals);
        goals ^= goal;
        lanes rival = choose(has_lever, lever, lowest_cell(goals));
        lanes safe = where_any(goal) & where_any(rival);
        if (!any_set(safe)) {
            return proven;
        }
        forecast one = after_race(board, next, rows, goal, rival);
        safe &= where_safe(&one.left);
        if (!any_set(safe)) {
            continue;
        }
        forecast other = after_race(board, next, rows, rival, goal);
        safe &= where_safe(&other.left) | has_lever;
        if (any_set(safe)) {
            lanes worse = least_parts(claims_score(board, next, one.claims, safe),
                                      claims_score(board, next, other.claims, safe));
            proven = max_int(proven, highest_count(worse));
        }
    }
}

/* The claims in `rows` must leave an even number of reachable cells unpaired, all playable. */
HOT int follow_up_score(const layout *board, const children *next, lanes in_use, lanes rows,
                        bool may_race) {
    forecast seen = forecast_of(board, next, rows);
    lanes safe = in_use & where_safe(&seen.left);
    int proven = NOTHING_PROVEN;
    if (any_set(safe)) {
        proven = highest_count(claims_score(board, next, seen.claims, safe));
    }
    if (!may_race) {
        return proven;
    }
    lanes settled = columns_with(board, seen.claims & next->my_threats);
    lanes unclaimed = in_use & unplayable_cells(next) & ~rows & ~settled;
    lanes lever = lowest_cell(next->my_threats & unclaimed);
    lanes goals = crossings(board, &seen.left, unclaimed & ~columns_with(board, lever));
    if (any_set(choose(where_any(lever), goals, but_lowest(goals)))) {
        proven = max_int(proven, race_score(board, next, rows, goals, lever));
    }
    return proven;
}

/* A lever, a threat off the top-aligned rows, ends its column on the other parity. */
HOT lanes levers_of(const layout *board, const children *next) {
    return lowest_in_columns(board, next->my_threats & ~next->playable & ~board->top_aligned_rows);
}

/*
 * With its column's claims moved by one row, a lever turns an odd number of free cells into an even
 * one, and two levers keep an even number even.
 */
HOT int zugzwang_score(const layout *board, const children *next, bool is_even, bool may_race) {
    lanes in_use = where_any(next->drop);
    lanes aligned = board->top_aligned_rows;
    lanes levers = levers_of(board, next) & in_use;

    int proven = NOTHING_PROVEN;
    if (is_even) {
        proven = follow_up_score(board, next, in_use, aligned, may_race);
        lanes others = but_lowest(levers);
        if (any_set(others)) {
            lanes rows = aligned ^ columns_with(board, levers ^ but_lowest(others));
            proven = max_int(proven, follow_up_score(board, next, where_any(others), rows, false));
        }
        return proven;
    }
    for (; any_set(levers); levers = but_lowest(levers)) {
        lanes rows = aligned ^ columns_with(board, lowest_cell(levers));
        proven = max_int(proven, follow_up_score(board, next, where_any(levers), rows, may_race));
    }
    return proven;
}

#endif

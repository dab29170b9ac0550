/* Which move to try first: the one whose proof is likely to be smallest. */
#ifndef DF_SEARCH_ORDERING_H
#define DF_SEARCH_ORDERING_H

#include "search/habits.h"
#include "search/rules.h"
#include "search/weights.h"

/*
 * Studying the lines pays only further than this from the end of a test, and sooner where one good
 * move is expected to be enough.
 */
enum { STUDY_PLIES = 10, CUTOFF_STUDY_PLIES = 5 };

/* With more plies left than this, a frame is FAR_FROM_END. */
enum { NEAR_PLIES = 13 };

/* One side's lines that are still open, other than the vertical ones and those already threats. */
typedef struct prospects {
    lanes begun_count;
    lanes cells;
    lanes seeds;
    lanes double_seeds;
} prospects;

HOT prospects prospects_of(const layout *board, lanes discs, lanes free_cells) {
    prospects found = {0};
    EACH_CROSSING_DIRECTION(direction) {
        lanes open = line_starts(board, discs | free_cells, direction);
        lanes either = discs | with_ahead(board, discs, direction, 1);
        lanes both = discs & with_ahead(board, discs, direction, 1);
        lanes two_discs = both | with_ahead(board, both, direction, 2) |
                          (either & with_ahead(board, either, direction, 2));
        lanes seeds = line_cells(board, open & two_discs, direction) & free_cells;
        found.begun_count += count_parts(open & (either | with_ahead(board, either, direction, 2)));
        found.cells |= line_cells(board, open, direction) & free_cells;
        found.double_seeds |= found.seeds & seeds;
        found.seeds |= seeds;
    }
    return found;
}

HOT lanes weigh(trait which, const lanes *weights, lanes cells) {
    return times(count_parts(cells), weights[which]);
}

/* As `weigh`, for at most one cell in each column. */
HOT lanes weigh_columns(trait which, const lanes *weights, lanes cells) {
    return times(count_columns(cells), weights[which]);
}

/* As `weigh`, for what is seldom more than one cell. */
HOT lanes weigh_one(trait which, const lanes *weights, lanes cell) {
    return ~zero_parts(cell) & weights[which];
}

HOT lanes threat_promise(const layout *board, const children *next, lanes my_rows,
                         const lanes *weights) {
    lanes threats = next->my_threats;
    lanes clear = threats & ~(next->their_threats << 1);
    lanes shade = cells_above(board, next->their_threats);
    return weigh(THREAT, weights, clear) + weigh(THREAT_ON_MY_ROW, weights, clear & my_rows) +
           weigh_one(THREAT_PLAYABLE, weights, threats & next->playable) +
           weigh_columns(THREAT_ONE_UP, weights, threats & next->playable << 1) +
           weigh_columns(THREAT_TWO_UP, weights, threats & next->playable << 2) +
           weigh_one(THREAT_ON_THEIRS, weights, threats ^ clear) +
           weigh(THREAT_SHADED, weights, threats & shade) +
           weigh_one(THREATS_STACKED, weights, threats & threats << 1 & ~shade);
}

HOT lanes line_promise(const layout *board, const children *next, lanes my_rows,
                       const lanes *weights) {
    lanes reachable = next->empty & ~cells_above(board, next->my_threats & next->their_threats);
    lanes my_cells = reachable & ~next->my_threats;
    prospects mine = prospects_of(board, next->mine, my_cells);
    prospects theirs = prospects_of(board, next->theirs, reachable & ~next->their_threats);
    lanes by_threats = next->my_threats << 1 | next->my_threats >> 1;
    lanes vertical_pairs = next->mine & next->mine >> 1 & my_cells >> 2 & my_cells >> 3;
    return weigh_columns(SEED_PLAYABLE, weights, mine.seeds & next->playable) +
           weigh_columns(SEED_ONE_UP, weights, mine.seeds & next->playable << 1) +
           weigh(SEED_ON_MY_ROW, weights, mine.seeds & my_rows) +
           weigh_one(SEED_ON_THEIR_THREAT, weights, mine.seeds & next->their_threats << 1) +
           weigh_one(SEED_ON_BLOCK, weights,
                     mine.seeds & (next->my_threats & next->playable) << 1) +
           weigh(SEED_BY_THREAT, weights, mine.seeds & by_threats) +
           weigh(SEED_DOUBLE, weights, mine.double_seeds) +
           weigh(VERTICAL_PAIR, weights, vertical_pairs) +
           weigh_columns(REPLY, weights, next->replies) +
           times(theirs.begun_count, weights[THEIR_LINE]) +
           weigh(THEIR_CELL, weights, theirs.cells) +
           weigh_columns(THEIR_SEED_PLAYABLE, weights, theirs.seeds & next->playable);
}

HOT lanes weigh_dangers(trait which, const lanes *weights, dangers left) {
    return weigh(which, weights, left.starts[1] | left.starts[2] | left.starts[3]);
}

/* How far the static rules are from settling the test. */
HOT lanes rule_promise(const layout *board, const children *next, int situation,
                       const lanes *weights) {
    lanes promise = {0};
    if (situation & (MUST_WIN | MOVES_LAST)) {
        lanes rows = board->top_aligned_rows;
        if (!(situation & MOVES_LAST)) {
            rows ^= columns_with(board, lowest_cell(levers_of(board, next)));
        }
        promise += weigh_dangers(DANGER_TO_FOLLOW_UP, weights, forecast_of(board, next, rows).left);
    }
    if (!(situation & MUST_WIN)) {
        promise += weigh_dangers(DANGER_TO_WAITING, weights,
                                 waiting_dangers(board, next, threats_to_claim(board, next)));
    }
    return promise;
}

HOT lanes drop_promise(const layout *board, const node *parent, lanes drop, const lanes *weights) {
    lanes centrality = {0};
    for (int bit = 0; bit < (BYTE_COLUMNS ? 2 : 3); bit++) {
        centrality |= ~zero_parts(drop & board->centrality[bit]) & (1U << bit);
    }
    return times(centrality, weights[DROP_CENTRALITY]) +
           weigh(DROP_HEADROOM, weights, cells_above(board, drop)) +
           weigh_one(DROP_FILLS, weights, drop & board->padding_row >> 1) +
           weigh_one(DROP_ON_LAST, weights, drop & every_lane(parent->last_drop) << 1) +
           weigh_one(DROP_BENEATH_THREAT, weights, drop & every_lane(parent->mover_threats) >> 1) +
           weigh_one(DROP_TWO_BENEATH_THREAT, weights,
                     drop & every_lane(parent->mover_threats) >> 2);
}

/* What earlier tests, with other targets, found out about a child. */
HOT lanes record_promise(lanes records, int target, const lanes *weights) {
    lanes my_ceiling = records & FIELD_MASK;
    lanes my_floor = records >> FIELD_BITS & FIELD_MASK;
    lanes work = records >> 2 * FIELD_BITS;
    return (zero_parts(my_floor ^ (uint64_t)(SCORE_LIMIT + target - 1)) & weights[ONE_SHORT]) +
           times(work & ~zero_parts(my_ceiling), weights[CEILING_WORK]);
}

HOT lanes habit_promise(const searcher *self, const frame *top, lanes drop, const lanes *weights) {
    lanes promise = {0};
    for (int context = 0; context < CONTEXT_COUNT; context++) {
        const habit *known = habit_in(self, top->habits[context]);
        promise += weigh_one(GOOD_HABIT + context, weights, drop & every_lane(known->good)) +
                   weigh_one(BAD_HABIT + context, weights, drop & every_lane(known->bad));
    }
    return promise;
}

/* Higher for the more promising children. Only the bits that fit a rank count. */
HOT lanes promise_of(const searcher *self, const frame *top, const children *next, lanes records) {
    const layout *board = &self->board;
    bool moves_last = (board->cells - top->at.discs) % 2;
    int situation = (top->target > 0 ? MUST_WIN : 0) + (moves_last ? MOVES_LAST : 0) +
                    (top->plies_left > NEAR_PLIES ? FAR_FROM_END : 0);
    const lanes *weights = self->weights[situation];
    lanes my_rows = moves_last ? board->top_aligned_rows : ~board->top_aligned_rows;
    lanes promise = threat_promise(board, next, my_rows, weights) +
                    drop_promise(board, &top->at, next->drop, weights) +
                    weigh_one(DROP_ON_MY_ROW, weights, next->drop & my_rows) +
                    record_promise(records, top->target, weights) +
                    habit_promise(self, top, next->drop, weights);
    if (top->expects_cutoff && top->plies_left > CUTOFF_STUDY_PLIES) {
        promise += rule_promise(board, next, situation, weights);
    }
    if (top->plies_left > (top->expects_cutoff ? CUTOFF_STUDY_PLIES : STUDY_PLIES)) {
        promise += line_promise(board, next, my_rows, weights);
    }
    return sum_parts(promise) + NEUTRAL_PROMISE;
}

#endif

/* Which move to try first: the one whose proof is likely to be smallest. */
#ifndef DF_SEARCH_ORDERING_H
#define DF_SEARCH_ORDERING_H

#include "search/frame.h"
#include "search/weights.h"

/*
 * Studying the lines pays only further than this from the end of a test, and sooner where one good
 * move is expected to be enough.
 */
enum { STUDY_PLIES = 10, CUTOFF_STUDY_PLIES = 7 };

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

HOT lanes weigh(trait which, bool attacking, lanes cells) {
    return times(count_parts(cells), trait_weights[which][attacking]);
}

/* As `weigh`, for at most one cell. */
HOT lanes weigh_one(trait which, bool attacking, lanes cell) {
    return ~zero_parts(cell) & (uint16_t)trait_weights[which][attacking];
}

HOT lanes threat_promise(const layout *board, const children *next, lanes my_rows, bool attacking) {
    lanes threats = next->my_threats;
    lanes clear = threats & ~(next->their_threats << 1);
    lanes shade = cells_above(board, next->their_threats);
    return weigh(THREAT, attacking, clear) + weigh(THREAT_ON_MY_ROW, attacking, clear & my_rows) +
           weigh_one(THREAT_PLAYABLE, attacking, threats & next->playable) +
           weigh(THREAT_ONE_UP, attacking, threats & next->playable << 1) +
           weigh(THREAT_TWO_UP, attacking, threats & next->playable << 2) +
           weigh(THREAT_ON_THEIRS, attacking, threats ^ clear) +
           weigh(THREAT_SHADED, attacking, threats & shade) +
           weigh_one(THREATS_STACKED, attacking, threats & threats << 1 & ~shade);
}

HOT lanes line_promise(const layout *board, const children *next, lanes my_rows, bool attacking) {
    lanes reachable = next->empty & ~cells_above(board, next->my_threats & next->their_threats);
    lanes my_cells = reachable & ~next->my_threats;
    prospects mine = prospects_of(board, next->mine, my_cells);
    prospects theirs = prospects_of(board, next->theirs, reachable & ~next->their_threats);
    lanes by_threats = next->my_threats << 1 | next->my_threats >> 1;
    lanes vertical_pairs = next->mine & next->mine >> 1 & my_cells >> 2 & my_cells >> 3;
    return weigh(SEED_PLAYABLE, attacking, mine.seeds & next->playable) +
           weigh(SEED_ONE_UP, attacking, mine.seeds & next->playable << 1) +
           weigh(SEED_ON_MY_ROW, attacking, mine.seeds & my_rows) +
           weigh(SEED_ON_THEIR_THREAT, attacking, mine.seeds & next->their_threats << 1) +
           weigh(SEED_BY_THREAT, attacking, mine.seeds & by_threats) +
           weigh(SEED_DOUBLE, attacking, mine.double_seeds) +
           weigh(VERTICAL_PAIR, attacking, vertical_pairs) +
           weigh(REPLY, attacking, next->replies) +
           times(theirs.begun_count, trait_weights[THEIR_LINE][attacking]) +
           weigh(THEIR_CELL, attacking, theirs.cells) +
           weigh(THEIR_SEED_PLAYABLE, attacking, theirs.seeds & next->playable);
}

HOT lanes drop_promise(const layout *board, const node *parent, lanes drop, bool attacking) {
    lanes centrality = {0};
    for (int bit = 0; bit < (BYTE_COLUMNS ? 2 : 3); bit++) {
        centrality |= ~zero_parts(drop & board->centrality[bit]) & (1U << bit);
    }
    return times(centrality, trait_weights[DROP_CENTRALITY][attacking]) +
           weigh(DROP_HEADROOM, attacking, cells_above(board, drop)) +
           weigh_one(DROP_ON_LAST, attacking, drop & every_lane(parent->last_drop) << 1) +
           weigh_one(DROP_BENEATH_THREAT, attacking,
                     drop & every_lane(parent->mover_threats) >> 1) +
           weigh_one(DROP_TWO_BENEATH_THREAT, attacking,
                     drop & every_lane(parent->mover_threats) >> 2);
}

/* From 0 to 65535, higher for the more promising children. */
HOT lanes promise_of(const layout *board, const frame *top, const children *next) {
    bool attacking = top->target > 0;
    bool moves_last = (board->cells - top->at.discs) % 2;
    lanes my_rows = moves_last ? board->top_aligned_rows : ~board->top_aligned_rows;
    lanes promise = threat_promise(board, next, my_rows, attacking) +
                    drop_promise(board, &top->at, next->drop, attacking);
    if (plies_left(board, top) > (top->expects_cutoff ? CUTOFF_STUDY_PLIES : STUDY_PLIES)) {
        promise += line_promise(board, next, my_rows, attacking);
    }
    return (sum_parts(promise) + 0x8000) & 0xFFFF;
}

#endif

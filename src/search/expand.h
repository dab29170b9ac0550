/* The two halves of opening a frame, before and after its wait for the table's memory. */
#ifndef DF_SEARCH_EXPAND_H
#define DF_SEARCH_EXPAND_H

#include "board/score.h"
#include "search/frame.h"
#include "search/keys.h"
#include "search/ordering.h"
#include "search/rules.h"
#include "search/sharing.h"

HOT bool leaves_no_reply(const children *next) {
    return any_set(next->drop & where_zero(next->replies));
}

HOT bool wins_in_two(const layout *board, const node *at) {
    for (word drops = at->drops; has_cells(drops);) {
        children next = children_of(board, at, take_cells(&drops));
        if (leaves_no_reply(&next)) {
            return true;
        }
    }
    return false;
}

/* Whether some drop denies the opponent a win in two. This near the end, a probe costs more. */
HOT bool survives_two(searcher *self, const frame *top) {
    for (int index = 0; index < MAX_CHILDREN; index++) {
        if (top->listed >> index & 1) {
            node child =
                child_node(&top->at, top->drop[index], top->threats[index], top->replies[index]);
            self->nodes++;
            if (!wins_in_two(&self->board, &child)) {
                return true;
            }
        }
    }
    return false;
}

/* Lists the children, unless one of them leaves the opponent without a reply. */
HOT bool list_children(const layout *board, frame *top) {
    top->listed = 0;
    word drops = top->at.drops;
    for (int first = 0; has_cells(drops); first += LANE_COUNT) {
        children next = children_of(board, &top->at, take_cells(&drops));
        if (leaves_no_reply(&next)) {
            return false;
        }
        top->listed |= nonzero_lanes(next.drop) << first;
        store_lanes(top->drop + first, next.drop);
        store_lanes(top->threats + first, next.my_threats);
        store_lanes(top->replies + first, next.replies);
    }
    return true;
}

/* Runs a statement for each vector of listed children. */
#define EACH_VECTOR(top, first)                                                                    \
    for (int(first) = 0; (first) < MAX_CHILDREN && (top)->listed >> (first); (first) += LANE_COUNT)

HOT children listed_children(const layout *board, const frame *top, int first) {
    children next = placed_children(board, &top->at, load_lanes(top->drop + first));
    next.my_threats = load_lanes(top->threats + first);
    next.replies = load_lanes(top->replies + first);
    return next;
}

/* A test with no more plies left than this is decided by the next two drops of a side. */
enum { LAST_PLIES = 3 };

HOT int settle_last_plies(searcher *self, frame *top) {
    int cells = self->board.cells;
    int discs = top->at.discs;
    int soonest_loss = -win_score(cells, discs + 3);
    if (soonest_loss >= top->target || discs >= cells - 2) {
        return soonest_loss;
    }
    if (!list_children(&self->board, top)) {
        return win_score(cells, discs + 2);
    }
    if (top->target > 0) {
        return win_score(cells, discs + 4);
    }
    return survives_two(self, top) ? -win_score(cells, discs + 5) : soonest_loss;
}

/*
 * Returns a bound that settles the frame's test if the position alone gives one. Otherwise it
 * makes the children's keys and asks for their buckets.
 */
APART int expand(searcher *self, frame *top) {
    const layout *board = &self->board;
    int discs = top->at.discs;
    int target = top->target;
    top->nodes_before = self->nodes++;
    top->plies_left = board->cells - discs - (target > 0 ? 2 * target - 1 : 2 - 2 * target);
    if (top->plies_left <= LAST_PLIES) {
        return settle_last_plies(self, top);
    }
    if (!list_children(board, top)) {
        return win_score(board->cells, discs + 2);
    }
    /* The best of all children, so that the result does not depend on the number of lanes. */
    int proven = NOTHING_PROVEN;
    EACH_VECTOR(top, first) {
        children next = listed_children(board, top, first);
        proven =
            max_int(proven, proven_by_rules(board, &next, discs + 1, target, top->expects_cutoff));
        if (proven < target) {
            child_keys keys = keys_of(board, &next);
            keys = BYTE_COLUMNS || top->meets_mirrors ? smaller_image(board, keys) : keys;
            store_lanes(top->my_key + first, keys.mine);
            store_lanes(top->their_key + first, keys.theirs);
        }
    }
    if (proven >= target) {
        return proven;
    }
    for (unsigned rest = top->listed; rest; rest &= rest - 1) {
        int index = __builtin_ctz(rest);
        top->hash[index] = key_hash(child_key(top, index));
        table_prefetch(&self->table, top->hash[index]);
    }
    top->current = NO_CHILD;
    return UNDECIDED;
}

HOT void rank_children(const searcher *self, frame *top, unsigned open, const word *records) {
    const layout *board = &self->board;
    memset(top->rank, 0, sizeof top->rank);
    top->failed = (word){0};
    top->has_habits = false;
    if (!(open & (open - 1))) {
        int index = __builtin_ctz(open);
        top->rank[index] = rank_of(LOWEST_PROMISE, index);
        return;
    }
    find_habits(board, top);
    _Alignas(lanes) word promise[MAX_CHILDREN];
    EACH_VECTOR(top, first) {
        children next = listed_children(board, top, first);
        store_lanes(promise + first, promise_of(self, top, &next, load_lanes(records + first)));
    }
    for (; open; open &= open - 1) {
        int index = __builtin_ctz(open);
        int promised = (int)(part_of(promise[index], 0) & URGENT_PROMISE);
        top->rank[index] = rank_of(max_int(promised, LOWEST_PROMISE), index);
    }
}

/* Returns a bound that settles the frame's test if the table gives one, or else ranks the rest. */
HOT int consult_table(const searcher *self, frame *top) {
    int best = -SCORE_LIMIT;
    unsigned open = 0;
    _Alignas(lanes) word records[MAX_CHILDREN] = {0};
    for (unsigned rest = top->listed; rest; rest &= rest - 1) {
        int index = __builtin_ctz(rest);
        uint64_t record = child_record(self, top, index);
        records[index] = word_with(record, 0);
        bounds child = record_bounds(record);
        if (-child.upper >= top->target) {
            return -child.upper;
        }
        bool refuted = -child.lower < top->target;
        best = max_int(best, refuted ? -child.lower : -SCORE_LIMIT);
        open |= (unsigned)!refuted << index;
    }
    if (!open) {
        return best;
    }
    top->best = best;
    rank_children(self, top, open, records);
    return UNDECIDED;
}

#endif

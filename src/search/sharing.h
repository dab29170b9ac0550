/*
 * Several jobs on one test, after Weill's ABDADA. All start at the root; each marks the positions
 * it is in, and leaves a marked child until last when every child is likely to be needed.
 */
#ifndef DF_SEARCH_SHARING_H
#define DF_SEARCH_SHARING_H

#include "search/frame.h"

/* Nearer to the end of a test than this, a subtree is too small to share. */
enum { MIN_SHARED_PLIES = 14 };

HOT bool is_shared(const searcher *self, const frame *parent) {
    return SHARES_TESTS && parent->plies_left > MIN_SHARED_PLIES && self->busy;
}

HOT _Atomic uint32_t *busy_slot(const searcher *self, uint32_t hash) {
    return &self->busy->slots[(uint64_t)hash * BUSY_SLOTS >> 32];
}

HOT void set_mark(const searcher *self, const frame *parent, bool busy) {
    uint32_t hash = parent->hash[parent->current];
    atomic_store_explicit(busy_slot(self, hash), busy ? hash : 0, memory_order_relaxed);
}

/* The score of the current child, for its own mover, if another job has settled its test. */
HOT int settled_elsewhere(const searcher *self, const frame *parent) {
    int target = 1 - parent->target;
    bounds known = record_bounds(child_record(self, parent, parent->current));
    return known.lower >= target ? known.lower : known.upper < target ? known.upper : UNDECIDED;
}

HOT void defer_current(frame *parent) {
    parent->rank[parent->current] = rank_of(DEFERRED_PROMISE, parent->current);
}

/* Puts the current child, of this rank, at the back if another job is in it. */
HOT bool defer_if_busy(const searcher *self, frame *parent, int rank) {
    uint32_t hash = parent->hash[parent->current];
    bool may_wait = !parent->expects_cutoff && rank >> INDEX_BITS > DEFERRED_PROMISE;
    if (!may_wait || atomic_load_explicit(busy_slot(self, hash), memory_order_relaxed) != hash) {
        return false;
    }
    defer_current(parent);
    return true;
}

/* Cuts a job's stack back to `depth`. Its next step asks the table about the child it left. */
static void abandon_above(const searcher *self, search_job *job, int depth) {
    frame *frames = job->frames;
    for (int each = depth; each < job->depth && is_shared(self, &frames[each]); each++) {
        set_mark(self, &frames[each], false);
    }
    frames[depth].rank[frames[depth].current] = rank_of(URGENT_PROMISE, frames[depth].current);
    job->depth = depth;
}

/* Calls the other jobs of this thread out of the child that one of them has just settled. */
HOT void recall_others(const searcher *self, search_job *jobs, int count, const frame *parent,
                       int depth) {
    for (search_job *job = jobs; job < jobs + count; job++) {
        const frame *theirs = (const frame *)job->frames + depth;
        if (theirs != parent && job->depth > depth &&
            theirs->hash[theirs->current] == parent->hash[parent->current]) {
            abandon_above(self, job, depth);
        }
    }
}

/* Calls a job out of any position that another thread has settled meanwhile. */
static void recall_if_settled(const searcher *self, search_job *job) {
    const frame *frames = job->frames;
    for (int depth = 0; depth < job->depth && is_shared(self, &frames[depth]); depth++) {
        if (settled_elsewhere(self, &frames[depth]) != UNDECIDED) {
            abandon_above(self, job, depth);
        }
    }
}

#endif

/*
 * Null-window, fail-soft negamax on an explicit stack, compiled once for each file in variants/.
 * Between steps, a job's top frame is expanded and waits for its children's buckets.
 */
#include "search/expand.h"
#include "search/journal.h"
#include "search/sharing.h"

HOT int top_rank(const frame *top) {
    int rank = 0;
    for (int index = 0; index < MAX_CHILDREN; index++) {
        rank = max_int(rank, top->rank[index]);
    }
    return rank;
}

/* Takes in the current child's score. Returns the frame's own if that settles its test. */
HOT int accept_score(frame *parent, int child_score) {
    if (-child_score >= parent->target) {
        return -child_score;
    }
    parent->best = max_int(parent->best, -child_score);
    parent->expects_cutoff = false;
    return UNDECIDED;
}

HOT int enter_child(searcher *self, frame *parent) {
    int index = parent->current;
    frame *child = parent + 1;
    child->at = child_node(&parent->at, parent->drop[index], parent->threats[index],
                           parent->replies[index]);
    child->target = 1 - parent->target;
    child->expects_cutoff = !parent->expects_cutoff;
    child->meets_mirrors = parent->meets_mirrors;
    return expand(self, child);
}

HOT void store_child(searcher *self, const search_job *job, const frame *parent, int score) {
    const frame *child = parent + 1;
    bounds proven = {score >= child->target ? score : -SCORE_LIMIT,
                     score >= child->target ? SCORE_LIMIT : score};
    uint64_t nodes = self->nodes - child->nodes_before;
    table_store(&self->table, KEY_WORDS, child_key(parent, parent->current),
                parent->hash[parent->current], proven, nodes);
    if (HAS_JOURNAL && nodes >= self->notable_nodes) {
        tell_journal(self->thread, job, (int)(child - (const frame *)job->frames), proven, nodes);
    }
}

/* Runs a job until it has to wait for memory again, or has its result. */
HOT void step(searcher *self, search_job *jobs, int count, search_job *job) {
    int depth = job->depth;
    frame *top = (frame *)job->frames + depth;
    int score = top->current == NO_CHILD ? consult_table(self, top) : UNDECIDED;
    for (;;) {
        while (score != UNDECIDED) {
            if (depth == 0) {
                job->result = score;
                return;
            }
            top--, depth--;
            store_child(self, job, top, score);
            if (is_shared(self, top)) {
                set_mark(self, top, false);
                recall_others(self, jobs, count, top, depth);
            }
            score = accept_score(top, score);
        }
        int rank = top_rank(top);
        if (!rank) {
            score = top->best;
            continue;
        }
        top->current = rank & INDEX_MASK;
        top->rank[top->current] = 0;
        if (is_shared(self, top)) {
            int settled = settled_elsewhere(self, top);
            if (settled != UNDECIDED) {
                score = accept_score(top, settled);
                continue;
            }
            if (defer_if_busy(self, top, rank)) {
                continue;
            }
            set_mark(self, top, true);
        }
        score = enter_child(self, top);
        top++, depth++;
        if (score == UNDECIDED) {
            job->depth = depth;
            return;
        }
    }
}

/* Without a prefetch instruction, reading all the jobs' buckets in a row overlaps their waits. */
HOT void touch_buckets(const searcher *self, const search_job *jobs, int count) {
    for (const search_job *job = jobs; job < jobs + count; job++) {
        const frame *top = (const frame *)job->frames + job->depth;
        for (unsigned rest = top->listed; rest; rest &= rest - 1) {
            const bucket *home = table_bucket(&self->table, top->hash[__builtin_ctz(rest)]);
            (void)*(const volatile _Atomic uint64_t *)&home->guard;
        }
    }
}

static searcher searcher_for(const search_thread *thread) {
    return (searcher){.board = layout_of(&thread->shape),
                      .table = thread->table,
                      .busy = thread->busy,
                      .nodes = thread->nodes,
                      .notable_nodes = thread->journal ? thread->journal->least_nodes : UINT64_MAX,
                      .thread = thread};
}

static void advance(search_thread *thread, search_job *jobs, int count, uint64_t nodes) {
    searcher self = searcher_for(thread);
    uint64_t until = self.nodes + nodes;
    for (int each = 0; self.busy && each < count; each++) {
        recall_if_settled(&self, &jobs[each]);
    }
    bool running = true;
    while (running && self.nodes < until) {
        if (!HAS_PREFETCH) {
            touch_buckets(&self, jobs, count);
        }
        for (search_job *job = jobs; running && job < jobs + count; job++) {
            step(&self, jobs, count, job);
            running = job->result == JOB_RUNNING;
        }
    }
    thread->nodes = self.nodes;
}

static void start(search_thread *thread, search_job *job, const position *root, int target) {
    searcher self = searcher_for(thread);
    frame *top = job->frames;
    top->at = node_of(&self.board, &thread->shape, root);
    top->target = target;
    top->expects_cutoff = true;
    /* Outside the byte layout an image is dear, so it is made only if the root could be in both. */
    top->meets_mirrors =
        BYTE_COLUMNS || !(mirror_cells(&thread->shape, root->mover) & opponent_discs(root));
    int score = expand(&self, top);
    job->depth = 0;
    job->result = score == UNDECIDED ? JOB_RUNNING : score;
    thread->nodes = self.nodes;
}

const search_build SEARCH_BUILD = {sizeof(frame),
                                   KEY_WORDS,
                                   start,
                                   advance,
                                   HAS_JOURNAL ? remember : NULL,
                                   HAS_JOURNAL ? line : NULL};

/*
 * Null-window, fail-soft negamax on an explicit stack, compiled once for each file in variants/.
 * Between steps, a job's top frame is expanded and waits for its children's buckets.
 */
#include "search/expand.h"
#include "search/journal.h"
#include "search/sharing.h"

/* Takes in the current child's score. Returns the frame's own if that settles its test. */
HOT int accept_score(const searcher *self, frame *parent, int child_score) {
    if (-child_score >= parent->target) {
        if (parent->has_habits) {
            learn_habits(self, parent);
        }
        return -child_score;
    }
    parent->failed |= parent->drop[parent->current];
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
            score = accept_score(self, top, score);
        }
        int rank = highest_of(top->rank, RANK_COUNT);
        if (!rank) {
            score = top->best;
            continue;
        }
        top->current = rank & INDEX_MASK;
        top->rank[top->current] = 0;
        if (is_shared(self, top)) {
            int settled = settled_elsewhere(self, top);
            if (settled != UNDECIDED) {
                score = accept_score(self, top, settled);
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

HOT void prepare(searcher *self, search_thread *thread) {
    self->board = layout_of(&thread->shape);
    self->table = thread->table;
    self->habits = thread->habits;
    self->busy = thread->busy;
    self->nodes = thread->nodes;
    self->notable_nodes = thread->journal ? thread->journal->least_nodes : UINT64_MAX;
    self->thread = thread;
}

HOT void spread_weights(searcher *self, const move_weights *weights) {
    for (int situation = 0; situation < SITUATION_COUNT; situation++) {
        for (int which = 0; which < TRAIT_COUNT; which++) {
            self->weights[situation][which] = every_part((uint16_t)weights->of[which][situation]);
        }
    }
}

static void advance(search_thread *thread, search_job *jobs, int count, uint64_t nodes) {
    searcher self;
    prepare(&self, thread);
    spread_weights(&self, thread->weights);
    uint64_t until = self.nodes + nodes;
    for (int each = 0; SHARES_TESTS && self.busy && each < count; each++) {
        recall_if_settled(&self, &jobs[each]);
    }
    bool running = true;
    while (running && self.nodes < until) {
        for (search_job *job = jobs; running && job < jobs + count; job++) {
            step(&self, jobs, count, job);
            running = job->result == JOB_RUNNING;
        }
    }
    thread->nodes = self.nodes;
}

static void start(search_thread *thread, search_job *job, const position *root, int target) {
    searcher self;
    prepare(&self, thread);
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

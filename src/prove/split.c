/*
 * Chooses jobs. A "yes" needs one good drop and a "no" needs every drop refuted, so only a
 * position that is expected to give a "no" has work to share out. As in the young brothers' rule,
 * that is first expected once a drop has been refuted; from there on the answers alternate.
 */
#include <stdlib.h>
#include <string.h>

#include "board/error.h"
#include "prove/session.h"

/* The search that finds the first refutations, and the one that asks for a position's best drop. */
enum { OPENING_NODES = 1 << 22, PROBE_NODES = 1 << 16 };

typedef enum expectation { UNSURE, YES, NO } expectation;

typedef struct draft {
    question asked;
    expectation expected;
    bool whole; /* it cannot be split */
} draft;

typedef struct plan {
    df_proof *proof;
    draft *jobs; /* room for DF_MAX_SIDE more than were asked for */
    int count;
    df_status status; /* DF_OK unless a probe was stopped */
} plan;

/* The drop that the search tries first, or -1 if that search was enough. */
static int favourite_drop(plan *self, const question *asked) {
    df_solver *solver = self->proof->solver;
    df_status status = df_session_search(self->proof, asked, PROBE_NODES);
    uint8_t columns[DF_MAX_CELLS];
    if (status != DF_LIMIT_REACHED) {
        self->status = status;
        return -1;
    }
    return solver->build->line(&solver->search, solver->jobs.jobs, columns) ? columns[0] : -1;
}

/* Writes the jobs that can stand for one, and returns their count; 0 if it must stay whole. */
static int parts_of(plan *self, draft job, draft parts[DF_MAX_SIDE]) {
    const ledger *facts = &self->proof->contents.facts;
    for (;;) {
        branch branches[DF_MAX_SIDE];
        int count = df_ledger_branches(facts, &job.asked.at, branches);
        int open = 0;
        int refuted = 0;
        for (const branch *next = branches; next < branches + count; next++) {
            question reply = df_question_after(&facts->shape, &job.asked, next->column);
            if (!decides(next->known, reply.target)) {
                parts[open++] = (draft){.asked = reply, .expected = YES};
            } else if (next->entry != NO_ENTRY) {
                refuted += facts->entries[next->entry].work >= NOTABLE_WORK;
            }
        }
        if (job.expected == NO || refuted >= (job.expected == YES ? open : 1)) {
            return open;
        }
        bool is_new = df_ledger_find(facts, &job.asked.at) == NO_ENTRY;
        int column = job.expected == UNSURE && is_new ? -1 : favourite_drop(self, &job.asked);
        if (column < 0) {
            return 0;
        }
        job.asked = df_question_after(&facts->shape, &job.asked, column);
        job.expected = job.expected == YES ? NO : UNSURE;
    }
}

/* The job with the fewest discs is likely to be the longest. */
static draft *longest_to_split(const plan *self) {
    draft *longest = NULL;
    for (draft *job = self->jobs; job < self->jobs + self->count; job++) {
        if (!job->whole && (!longest || job->asked.length < longest->asked.length)) {
            longest = job;
        }
    }
    return longest;
}

static void split_jobs(plan *self, int wanted) {
    for (draft *job;
         self->status == DF_OK && self->count < wanted && (job = longest_to_split(self));) {
        draft parts[DF_MAX_SIDE];
        int count = parts_of(self, *job, parts);
        if (count == 0 && df_question_is_open(&self->proof->contents.facts, &job->asked)) {
            job->whole = true;
            continue;
        }
        size_t later = (size_t)(self->jobs + self->count - (job + 1));
        memmove(job + count, job + 1, later * sizeof *job);
        memcpy(job, parts, (size_t)count * sizeof *job);
        self->count += count - 1;
    }
}

static void drop_needless_jobs(plan *self) {
    int kept = 0;
    for (int each = 0; each < self->count; each++) {
        if (df_question_is_open(&self->proof->contents.facts, &self->jobs[each].asked)) {
            self->jobs[kept++] = self->jobs[each];
        }
    }
    self->count = kept;
}

df_status df_proof_split(df_proof *proof, df_solver *solver, int count,
                         void (*on_job)(const char *name), df_error *error) {
    plan self = {.proof = proof, .jobs = calloc((size_t)count + DF_MAX_SIDE, sizeof(draft))};
    df_status status = self.jobs ? df_session_begin(proof, solver, error) : refuse_memory(error);
    if (!self.jobs || status != DF_OK) {
        free(self.jobs);
        return status;
    }
    while (self.status == DF_OK && self.count == 0 && !df_session_is_finished(proof)) {
        question root = df_session_question(proof);
        self.status = df_session_search(proof, &root, OPENING_NODES);
        if (self.status == DF_LIMIT_REACHED) {
            self.status = DF_OK;
            self.jobs[self.count++] = (draft){.asked = root, .expected = UNSURE};
            split_jobs(&self, count);
            drop_needless_jobs(&self);
        }
    }
    status = df_session_end(proof, self.status);
    for (int each = 0; status == DF_OK && each < self.count; each++) {
        char name[PROOF_JOB_NAME_SIZE];
        df_question_name(&self.jobs[each].asked, name);
        on_job(name);
    }
    free(self.jobs);
    return status;
}

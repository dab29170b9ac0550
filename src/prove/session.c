/* Passes facts between a solver and the folder: into the table, and out of the search's journal. */
#include "prove/session.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "board/error.h"
#include "board/score.h"
#include "solver/platform.h"

static const double JUDGE_SECONDS = 1;

/* Notes bounds on the position `length` drops after the one that is being searched. */
static void note(void *context, const uint8_t *columns, int length, bounds proven, uint64_t nodes) {
    df_proof *proof = context;
    const question *asked = proof->asked;
    pthread_mutex_lock(&proof->lock);
    ledger *facts = &proof->contents.facts;
    position at = facts->entries[ROOT_ENTRY].at;
    int32_t number = ROOT_ENTRY;
    for (int ply = 0; number != NO_ENTRY && ply < asked->length + length; ply++) {
        int column = ply < asked->length ? asked->columns[ply] : columns[ply - asked->length];
        number = df_ledger_reach(facts, &at, column);
        at = after_drop(&facts->shape, &at, column);
    }
    if (number == NO_ENTRY) {
        proof->fault = DF_ERROR_MEMORY;
    } else if (!df_ledger_narrow(facts, number, proven, work_of(nodes | 1))) {
        proof->fault = DF_ERROR_INPUT;
    }
    pthread_mutex_unlock(&proof->lock);
}

static void seed_table(df_proof *proof) {
    const ledger *facts = &proof->contents.facts;
    df_solver *solver = proof->solver;
    for (const entry *each = facts->entries; each < facts->entries + facts->count; each++) {
        int score;
        if (each->work && !obvious_score(&facts->shape, &each->at, &score)) {
            solver->build->remember(&solver->search, &each->at, each->known,
                                    (uint64_t)1 << (each->work - 1));
        }
    }
    proof->seeded_buckets = solver->search.table.count;
}

static void count_effort(df_proof *proof, int root_target) {
    effort *own = &proof->contents.own;
    uint64_t nodes = df_solver_nodes(proof->solver);
    clock_t tick = CLOCKS_PER_SEC / 1000;
    clock_t milliseconds = (clock() - proof->counted_clock) / tick;
    own->nodes += nodes - proof->counted_nodes;
    own->milliseconds += (uint64_t)milliseconds;
    own->target_milliseconds *= own->target == root_target;
    own->target_milliseconds += (uint64_t)milliseconds;
    own->target = root_target;
    proof->counted_nodes = nodes;
    proof->counted_clock += milliseconds * tick;
}

/* Takes in what other processes have proven, and lets go of what was not worth saving. */
static df_status reread(df_proof *proof, df_error *error) {
    folder_contents fresh;
    df_status status = df_folder_read(proof->task, proof->path, &fresh, error);
    if (status == DF_OK) {
        df_ledger_release(&proof->contents.facts);
        proof->contents = fresh;
        seed_table(proof);
    }
    return status;
}

static df_status save(df_proof *proof) {
    if (proof->fault == DF_OK && !df_ledger_deduce(&proof->contents.facts)) {
        proof->fault = DF_ERROR_INPUT;
    }
    if (proof->fault != DF_OK) {
        return df_refuse(proof->error, proof->fault, "%s; %s is as it was last saved",
                         proof->fault == DF_ERROR_INPUT ? "the search contradicts the folder"
                                                        : df_status_text(proof->fault),
                         proof->path);
    }
    question asked = df_session_question(proof);
    proof->saved_at = df_clock_seconds();
    return df_folder_write(proof->path, &proof->contents, &asked, proof->error);
}

df_status df_session_begin(df_proof *proof, df_solver *solver, df_error *error) {
    const proof_task *task = proof->task;
    if (mkdir(task->folder, 0777) != 0 && errno != EEXIST) {
        return df_refuse(error, DF_ERROR_IO, "cannot make the folder %s: %s", task->folder,
                         strerror(errno));
    }
    df_status status = df_claim_file(proof->path, "proven", &proof->claim, error);
    if (status != DF_OK) {
        return status;
    }
    proof->solver = solver;
    proof->error = error;
    proof->counted_nodes = df_solver_nodes(solver);
    proof->counted_clock = clock();
    df_solver_use_size(solver, &task->board->shape);
    /* The last holder of the claim may have saved since the folder was opened. */
    status = reread(proof, error);
    status = status == DF_OK ? save(proof) : status;
    if (status != DF_OK) {
        df_release_claim(&proof->claim);
        return status;
    }
    proof->journal = (search_journal){(uint64_t)1 << (NOTABLE_WORK - 1), note, proof};
    solver->search.journal = &proof->journal;
    return DF_OK;
}

df_status df_session_end(df_proof *proof, df_status status) {
    df_status saved = status == DF_OK || status == DF_CANCELLED ? save(proof) : status;
    df_release_claim(&proof->claim);
    proof->solver->search.journal = NULL;
    return saved == DF_OK ? status : saved;
}

/* One call of the solver, and why it was stopped. */
typedef struct watch {
    df_proof *proof;
    df_status stop;
} watch;

/* False if saving failed or other processes have made the search needless. */
static bool keep_books(watch *self, double now) {
    df_proof *proof = self->proof;
    count_effort(proof, root_target_of(proof->asked));
    if (proof->seeded_buckets != proof->solver->search.table.count) {
        seed_table(proof);
    }
    if (now - proof->saved_at < proof->task->save_seconds) {
        return true;
    }
    self->stop = save(proof);
    if (self->stop == DF_OK) {
        reread(proof, NULL); /* a file that is still being copied in can wait for the next time */
    }
    bool goes_on = self->stop == DF_OK && df_question_is_open(&proof->contents.facts, proof->asked);
    self->stop = goes_on ? DF_CANCELLED : self->stop;
    return goes_on;
}

static bool on_search_progress(const df_progress *searched, void *context) {
    (void)searched;
    watch *self = context;
    df_proof *proof = self->proof;
    double now = df_clock_seconds();
    pthread_mutex_lock(&proof->lock);
    bool goes_on = keep_books(self, now);
    pthread_mutex_unlock(&proof->lock);
    if (!goes_on || !proof->task->on_progress) {
        return goes_on;
    }
    if (now - proof->judged_at >= JUDGE_SECONDS) {
        proof->progress = df_proof_progress(proof);
        proof->judged_at = now;
    }
    return proof->task->on_progress(&proof->progress, proof->task->context);
}

df_status df_session_search(df_proof *proof, const question *asked, uint64_t nodes) {
    df_board board = *proof->task->board;
    for (int ply = 0; ply < asked->length; ply++) {
        df_board_play(&board, asked->columns[ply]);
    }
    proof->asked = asked;
    watch guard = {proof, DF_CANCELLED};
    df_request request = {.nodes = nodes, .on_progress = on_search_progress, .context = &guard};
    df_verdict verdict;
    uint64_t nodes_before = df_solver_nodes(proof->solver);
    df_status status = df_solve_at_least(proof->solver, &board, asked->target, &request, &verdict);
    if (status == DF_OK) {
        note(proof, NULL, 0, (bounds){verdict.lower, verdict.upper},
             df_solver_nodes(proof->solver) - nodes_before);
    }
    count_effort(proof, root_target_of(asked));
    if (proof->fault != DF_OK) {
        return save(proof);
    }
    return status == DF_CANCELLED ? guard.stop : status;
}

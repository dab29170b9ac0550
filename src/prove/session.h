/* The inside of df_proof: one process's work on a folder. */
#ifndef DF_PROVE_SESSION_H
#define DF_PROVE_SESSION_H

#include <pthread.h>
#include <time.h>

#include "bookgen/bookgen.h"
#include "prove/folder.h"

/* A search of 2^20 nodes, a fraction of a second, is worth an entry in the ledger. */
enum { NOTABLE_WORK = 21 };

struct df_proof {
    const proof_task *task;
    char path[BOOKGEN_PATH_SIZE]; /* of this process's own file */
    question job;                 /* if the task names one */

    pthread_mutex_t lock; /* over these two, which every searching thread may write */
    folder_contents contents;
    df_status fault;

    /* The rest is set between df_session_begin and df_session_end. */
    df_solver *solver;
    df_error *error;
    file_claim claim;
    search_journal journal;
    const question *asked; /* what the solver is searching */
    uint32_t seeded_buckets;
    uint64_t counted_nodes;
    clock_t counted_clock;
    double saved_at;
    double judged_at;
    proof_progress progress;
};

/* The job, or else the root's next test. */
question df_session_question(const df_proof *proof);
bool df_session_is_finished(const df_proof *proof);

/* Claims the process's own file, and gives the solver what the folder knows. */
df_status df_session_begin(df_proof *proof, df_solver *solver, df_error *error);
/* Saves, however the work went. Returns `status` unless that fails. */
df_status df_session_end(df_proof *proof, df_status status);

/*
 * Searches for at most `nodes`, or 0 for no limit, and saves as it goes. DF_OK if the question is
 * then answered or no longer needed.
 */
df_status df_session_search(df_proof *proof, const question *asked, uint64_t nodes);

#endif

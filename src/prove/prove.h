/*
 * Proofs that keep their progress in a folder and split into independent jobs. For the program;
 * not part of the stable interface. docs/proofs.md describes the folder.
 */
#ifndef DF_PROVE_PROVE_H
#define DF_PROVE_PROVE_H

#include "dropfour.h"

enum { PROOF_MAX_JOBS = 100000, PROOF_JOB_NAME_SIZE = DF_MAX_CELLS + 8 };

typedef struct df_proof df_proof;

/* Sums are over every file in the folder. */
typedef struct proof_progress {
    df_verdict verdict;
    bool finished;      /* the goal is met; for a job, it is done or no longer needed */
    int target;         /* the test under way: whether the score is at least this */
    double share_done;  /* of that test; an estimate */
    double cpu_seconds; /* spent on that test */
    double all_cpu_seconds;
    uint64_t all_nodes;
} proof_progress;

typedef struct proof_task {
    const df_board *board;
    df_goal goal;
    const char *folder;
    const char *job;     /* a name from df_proof_split, or NULL for the whole proof */
    double save_seconds; /* between two saves */
    /* Optional. Runs on the calling thread, ten times a second; false stops the work. */
    bool (*on_progress)(const proof_progress *progress, void *context);
    void *context;
} proof_task;

/* Reads the folder, which need not exist yet, and writes nothing. The task must outlive this. */
df_status df_proof_open(const proof_task *task, df_proof **proof, df_error *error);
void df_proof_close(df_proof *proof);

proof_progress df_proof_progress(df_proof *proof);

/* Searches until finished. DF_CANCELLED, with the work saved, if it was stopped. */
df_status df_proof_run(df_proof *proof, df_solver *solver, df_error *error);

/*
 * Names about `count` jobs that the proof is expected to need next, in the order in which one
 * process would do them. It searches a little to choose them, and names none once finished.
 */
df_status df_proof_split(df_proof *proof, df_solver *solver, int count,
                         void (*on_job)(const char *name), df_error *error);

#endif

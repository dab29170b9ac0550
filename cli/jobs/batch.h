/* Answers positions on every core, and prints the answers in the order of the positions. */
#ifndef CLI_JOBS_BATCH_H
#define CLI_JOBS_BATCH_H

#include "io/text.h"
#include "jobs/input.h"

typedef struct job {
    df_board *board;
    bool has_board; /* false for a refused record, whose cause is in `problem` */
    bool has_history;
    origin where;
    text out;     /* for standard output */
    text problem; /* for standard error; if it is not empty, the batch has failed */
} job;

/* Runs on any thread, beside other calls. */
typedef void (*job_handler)(df_solver *solver, job *task, const void *context);

typedef struct batch batch;

batch *batch_start(df_solver *solver, job_handler handle, const void *context);
/* `prefix` is the start of the job's output, or NULL. */
void batch_add(batch *jobs, const df_record *record, const origin *where, const text *prefix);
/* No more is coming for now. A position that is alone gets every thread, before this returns. */
void batch_idle(batch *jobs);
/* Waits for the answers, frees the batch and returns the exit status. */
int batch_finish(batch *jobs);

#endif

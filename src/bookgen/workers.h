/* Solving a shard's positions on every thread, over one table. */
#ifndef DF_BOOKGEN_WORKERS_H
#define DF_BOOKGEN_WORKERS_H

#include "bookgen/shard.h"

typedef struct build_task {
    uint64_t order;
    uint64_t rank;
    uint32_t index; /* among the shard's scores */
} build_task;

typedef struct workforce workforce;

/* The workers take the tasks in turn and fill in the shard. NULL if none can start. */
workforce *df_workers_start(df_solver *solver, const ranking *ranks, const build_task *tasks,
                            size_t count, shard *piece);
/* Waits a while, updates `solved` and `nodes`, and says whether every task is done. */
bool df_workers_wait(workforce *force, int milliseconds, build_progress *progress);
/* Copies the scores as they stand. */
void df_workers_snapshot(workforce *force, int8_t *scores);
/* Stops whatever is still running, and frees the workforce. */
void df_workers_finish(workforce *force, build_progress *progress);

#endif

/* The jobs that one thread interleaves, and the memory for their stacks. */
#ifndef DF_SOLVER_JOBS_H
#define DF_SOLVER_JOBS_H

#include "search/search.h"

/* Enough to cover a wait for main memory. */
enum { MAX_JOBS = 6 };

typedef struct job_set {
    search_job jobs[MAX_JOBS];
    void *stacks;
} job_set;

/* Reserves stacks that serve every board size. */
bool df_jobs_reserve(job_set *set, const search_variant *variant);
void df_jobs_release(job_set *set);

#endif

/* Runs one test of the search on as many threads as it deserves. */
#ifndef DF_SOLVER_TEAM_H
#define DF_SOLVER_TEAM_H

#include "solver/call.h"

/* As search_job.result. After JOB_RUNNING, the call's status says why. */
int df_team_test(solver_call *call, const position *root, int target);

#endif

/* The solver that the options ask for. */
#ifndef CLI_JOBS_ENGINE_H
#define CLI_JOBS_ENGINE_H

#include "args/command.h"
#include "io/platform.h"

typedef struct engine {
    df_solver *solver;
    df_book *book; /* from --book */
} engine;

/* Fails with the cause if the memory or the book cannot be had. Ctrl-C cancels the solver. */
engine open_engine(const invocation *call);
void close_engine(engine *opened);

/* A request with --time-limit, that shows progress after a second and stops on Ctrl-C. */
df_request make_request(const invocation *call, df_goal goal);

/* Why a search ended early, such as "the time limit was reached". */
const char *stop_reason(df_status status);

/* An empty board of --size and --first. */
df_board *new_board(const invocation *call);

#endif

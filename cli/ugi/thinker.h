/*
 * Answers `go` in the background. One thread searches and another watches the clock, so a move goes
 * out in time even when the search is held up.
 */
#ifndef CLI_UGI_THINKER_H
#define CLI_UGI_THINKER_H

#include "args/command.h"
#include "ugi/go.h"

typedef struct thinker thinker;

typedef struct assignment {
    df_solver *solver;
    int level;
    uint64_t seed;
    limits plan;
    double started; /* when the command arrived */
} assignment;

thinker *thinker_new(const invocation *call);
/* Stops any search first. */
void thinker_free(thinker *self);

/* Sends exactly one `bestmove`, in due course. The game is not over, and no move is owed. */
void thinker_go(thinker *self, const df_board *board, const assignment *task);
void thinker_stop(thinker *self);
/* Stops only a search that waits for `stop`. */
void thinker_stop_infinite(thinker *self);
bool thinker_owes_move(thinker *self);
/* Returns once no move is owed. Stops a search that waits for `stop`. */
void thinker_await_move(thinker *self);
/* Likewise, and until the solver is no longer in use. */
void thinker_await_rest(thinker *self);

#endif

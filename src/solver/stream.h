/*
 * Solves many positions on one thread, several at a time. Independent searches hide each other's
 * waits for memory without repeating any work, so this beats solving them one after another.
 */
#ifndef DF_SOLVER_STREAM_H
#define DF_SOLVER_STREAM_H

#include "board/position.h"
#include "dropfour/solver.h"

typedef struct position_stream {
    /* Gives the next position and a ticket for it, or false at the end. */
    bool (*next)(void *context, position *at, size_t *ticket);
    /* Answers come in any order, each with the nodes searched since the one before. */
    void (*solved)(void *context, size_t ticket, int score, uint64_t nodes);
    void *context;
} position_stream;

/* Returns DF_OK at the end of the stream, or DF_CANCELLED with some tickets unanswered. */
df_status df_solve_stream(df_solver *solver, const geometry *shape, const position_stream *stream);

#endif

/* What the solver sees of the search, whichever build of it runs. */
#ifndef DF_SEARCH_SEARCH_H
#define DF_SEARCH_SEARCH_H

#include "board/position.h"
#include "search/table.h"
#include "search/weights.h"

enum { JOB_RUNNING = 1000 };

/*
 * One test of whether a position's score is at least a target. It keeps its own stack, so it can
 * be put down and taken up again at no cost.
 */
typedef struct search_job {
    void *frames; /* the caller's: search_build.frame_bytes for each cell of the board */
    int depth;
    /* JOB_RUNNING, a lower bound on the score of `target` or more, or a smaller upper bound. */
    int result;
} search_job;

/* Several jobs on one test repeat some work, which only a prefetch or a thread repays. */
enum { SHARES_TESTS = HAS_PREFETCH };

enum { BUSY_SLOTS = 4096 };

/* Hashes of the positions that some job is searching. Only the order of moves depends on it. */
typedef struct busy_marks {
    _Atomic uint32_t slots[BUSY_SLOTS];
} busy_marks;

/* Hears, on any thread, of bounds that took long to prove, with the drops from the test's root. */
typedef struct search_journal {
    uint64_t least_nodes;
    void (*note)(void *context, const uint8_t *columns, int length, bounds proven, uint64_t nodes);
    void *context;
} search_journal;

enum { HABIT_BITS = 11 };

/* What the order of moves has learnt (habits.h), in any layout. All zeros know nothing. */
typedef struct habit_room {
    _Alignas(16) unsigned char bytes[32];
} habit_room;

/* What the jobs of one thread have in common. */
typedef struct search_thread {
    geometry shape;
    table table;
    const move_weights *weights;
    busy_marks *busy; /* set when several jobs, on any threads, share one test */
    uint64_t nodes;   /* never goes back: a subtree's work is the difference of two readings */
    const search_journal *journal; /* optional */
    habit_room habits[1 << HABIT_BITS];
} search_thread;

typedef struct search_build {
    size_t frame_bytes;
    int key_words;
    /* The game is not over, the mover has no win at once, and some drop does not lose at once. */
    void (*start)(search_thread *thread, search_job *job, const position *root, int target);
    /*
     * Works on running jobs in turn, each while the others wait for memory, until one of them has
     * its result or about `nodes` positions are searched.
     */
    void (*advance)(search_thread *thread, search_job *jobs, int count, uint64_t nodes);
    /* The rest serves long proofs, and is left out of WebAssembly. */
    /* Stores bounds on a position that `start` would accept, as if `nodes` had proven them. */
    void (*remember)(const search_thread *thread, const position *at, bounds known, uint64_t nodes);
    /* Writes the drops that a running job is in, and returns their count. */
    int (*line)(const search_thread *thread, const search_job *job, uint8_t *columns);
} search_build;

enum { FRAME_ALIGNMENT = 64 };

/* The builds for one instruction set, one for each way of laying a board out in words. */
typedef struct search_variant {
    const char *name;
    bool (*runs_here)(void);
    const search_build *bytes;  /* up to 8x7: a byte for each column */
    const search_build *packed; /* other boards that fit 64 bits */
    const search_build *wide;   /* the rest, in 128 bits */
} search_variant;

/* The variants that this processor can run, fastest first; NULL past the last. */
const search_variant *df_search_variant(int index);
const search_build *df_search_build(const search_variant *variant, const geometry *shape);

#endif

/* What the solver sees of the search, whichever build of it runs. */
#ifndef DF_SEARCH_SEARCH_H
#define DF_SEARCH_SEARCH_H

#include "board/position.h"
#include "search/table.h"

/* How far a stopped search had come in one position on its path. */
typedef struct trail_step {
    bitboard mover; /* these four are in the search's own layout */
    bitboard occupied;
    bitboard refuted_drops;
    bitboard current_drop;
    int target;
    int best; /* the highest score that the refuted drops allow */
} trail_step;

enum { BUSY_SLOTS = 4096 };

/* Hashes of the positions that some thread is searching. Only the order of moves depends on it. */
typedef struct busy_marks {
    _Atomic uint32_t slots[BUSY_SLOTS];
} busy_marks;

/* One thread's share of a search. The caller fills in all but the trail, which starts zeroed. */
typedef struct search_thread {
    table table;
    busy_marks *busy; /* NULL when the thread works alone */
    uint64_t nodes;
    uint64_t poll_at; /* the node count at which to call `poll` */
    /* Returns false to stop the search; otherwise it moves poll_at on. */
    bool (*poll)(struct search_thread *thread);
    void *owner;
    trail_step trail[DF_MAX_CELLS]; /* by number of discs */
} search_thread;

enum { SEARCH_STOPPED = 1000 };

typedef struct search_build {
    /*
     * Tests whether the score is at least `target`. A result of `target` or more is a lower bound
     * on the score, and a smaller one an upper bound. After SEARCH_STOPPED, the same test on the
     * same thread goes on from its trail.
     *
     * The game is not over, the mover has no win at once, and some drop does not lose at once.
     */
    int (*test)(search_thread *thread, const geometry *shape, const position *root, int target);
    /* What the static rules alone prove, under the same conditions, for the tests to check. */
    int (*static_lower_bound)(const geometry *shape, const position *root, int column, int target);
} search_build;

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

/*
 * A table that grows with the work, since touching a page for the first time costs as much as
 * thousands of nodes. It begins in a small block of its own, moves to ever more of the main
 * block, and ends on all of it. Solvers that share the main block may be at different stages: they
 * then look for a key in different buckets, which costs hits but never gives a wrong one.
 */
#ifndef DF_SOLVER_GROWTH_H
#define DF_SOLVER_GROWTH_H

#include "search/table_memory.h"

typedef struct growing_table {
    table_memory starter;
    table_memory main;
    bool owns_main;
    uint32_t touched; /* the main block's buckets whose pages are in memory */
} growing_table;

/* With `main` in place, points the view at the first stage. False if memory cannot be had. */
bool df_growth_begin(growing_table *memory, table *view);
void df_growth_release(growing_table *memory);

/*
 * Call this between slices of a search, with the `nodes` that need room. It touches one page at
 * most, so that limits are still kept. Returns whether the view has changed.
 */
bool df_growth_step(growing_table *memory, table *view, uint64_t nodes);

static inline bool is_on_starter(const growing_table *memory) {
    return memory->starter.block != NULL;
}

#endif

#include "solver/growth.h"

enum {
    STARTER_BUCKETS = (1 << 20) / sizeof(bucket),
    SMALL_BUCKETS = (8 << 20) / sizeof(bucket),
    MIDDLE_BUCKETS = (32 << 20) / sizeof(bucket),
    PAGE_BUCKETS = HUGE_PAGE_BYTES / sizeof(bucket),
    /*
     * A stage is outgrown when it has seen this many nodes for each bucket. A crowded table still
     * keeps what was costly, but only one job can work on the starter.
     */
    NODES_PER_BUCKET = 6,
    NODES_PER_STARTER_BUCKET = 4,
};

bool df_growth_begin(growing_table *memory, table *view) {
    const table_memory *first = &memory->main;
    if (memory->main.count > 8 * STARTER_BUCKETS) {
        if (!df_table_reserve(&memory->starter, STARTER_BUCKETS * sizeof(bucket))) {
            return false;
        }
        first = &memory->starter;
    }
    view->buckets = first->buckets;
    view->count = first->count;
    return true;
}

void df_growth_release(growing_table *memory) {
    df_table_release(&memory->starter);
    if (memory->owns_main) {
        df_table_release(&memory->main);
    }
}

/* A write that changes nothing, whoever else is using the bucket. */
static void touch(bucket *home) {
    uint64_t unused = 0;
    atomic_compare_exchange_strong(&home->guard, &unused, 0);
}

static uint32_t next_stage(uint32_t count, uint32_t whole) {
    uint32_t stage = count < SMALL_BUCKETS ? SMALL_BUCKETS : MIDDLE_BUCKETS;
    return count < stage && 2 * stage < whole ? stage : whole;
}

bool df_growth_step(growing_table *memory, table *view, uint64_t nodes) {
    uint64_t load = is_on_starter(memory) ? NODES_PER_STARTER_BUCKET : NODES_PER_BUCKET;
    if (view->count == memory->main.count || nodes < view->count * load) {
        return false;
    }
    uint32_t count = next_stage(view->count, memory->main.count);
    if (memory->touched < count) {
        touch(memory->main.buckets + memory->touched);
        uint32_t left = count - memory->touched;
        memory->touched += left < PAGE_BUCKETS ? left : PAGE_BUCKETS;
        return false;
    }
    table outgrown = *view;
    view->buckets = memory->main.buckets;
    view->count = count;
    df_table_copy(&outgrown, view);
    df_table_release(&memory->starter);
    return true;
}

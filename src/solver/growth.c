#include "solver/growth.h"

enum {
    STARTER_BUCKETS = (1 << 20) / sizeof(bucket),
    MIDDLE_BUCKETS = (16 << 20) / sizeof(bucket),
    PAGE_BUCKETS = HUGE_PAGE_BYTES / sizeof(bucket),
    /* A stage is outgrown when it has seen this many nodes for each bucket. */
    NODES_PER_BUCKET = 4,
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

bool df_growth_step(growing_table *memory, table *view, uint64_t nodes) {
    if (view->count == memory->main.count || nodes < (uint64_t)view->count * NODES_PER_BUCKET) {
        return false;
    }
    bool by_middle = is_on_starter(memory) && memory->main.count > 4 * MIDDLE_BUCKETS;
    uint32_t count = by_middle ? MIDDLE_BUCKETS : memory->main.count;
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

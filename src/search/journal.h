/* How a long proof takes bounds out of the search, and puts them back in a later run. */
#ifndef DF_SEARCH_JOURNAL_H
#define DF_SEARCH_JOURNAL_H

#include "search/frame.h"
#include "search/keys.h"

static int list_drops(const geometry *shape, const frame *frames, int depth, uint8_t *columns) {
    layout board = layout_of(shape);
    for (int ply = 0; ply < depth; ply++) {
        columns[ply] = (uint8_t)(count_cells(frames[ply + 1].at.last_drop - 1) / board.stride);
    }
    return depth;
}

static int line(const search_thread *thread, const search_job *job, uint8_t *columns) {
    return list_drops(&thread->shape, job->frames, job->depth, columns);
}

__attribute__((cold)) static void tell_journal(const search_thread *thread, const search_job *job,
                                               int depth, bounds proven, uint64_t nodes) {
    uint8_t columns[DF_MAX_CELLS];
    list_drops(&thread->shape, job->frames, depth, columns);
    thread->journal->note(thread->journal->context, columns, depth, proven, nodes);
}

static void remember(const search_thread *thread, const position *at, bounds known,
                     uint64_t nodes) {
    layout board = layout_of(&thread->shape);
    node now = node_of(&board, &thread->shape, at);
    children same = as_children(&board, &now);
    child_keys keys = keys_of(&board, &same);
    frame holder;
    store_lanes(holder.key_low, keys.low);
    store_lanes(holder.key_high, keys.high);
    table_key key = child_key(&holder, 0);
    table_store(&thread->table, key, key_hash(key), known, nodes);
}

#endif

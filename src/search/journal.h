/* How a long proof takes bounds out of the search, and puts them back in a later run. */
#ifndef DF_SEARCH_JOURNAL_H
#define DF_SEARCH_JOURNAL_H

#include "search/frame.h"
#include "search/keys.h"

static int list_drops(const geometry *shape, const frame *frames, int depth, uint8_t *columns) {
    layout board = layout_of(shape);
    uint64_t rows = (1U << board.height) - 1;
    for (int ply = 0; ply < depth; ply++) {
        for (int column = 0; column < board.width; column++) {
            if (has_cells(frames[ply + 1].at.last_drop & column_word(&board, column, rows))) {
                columns[ply] = (uint8_t)column;
            }
        }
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
    /* Which image a test looks for depends on its root. */
    for (int image = 0; image < 2; image++) {
        word mine[LANE_COUNT];
        word theirs[LANE_COUNT];
        store_lanes(mine, image ? mirror_lanes(&board, keys.mine) : keys.mine);
        store_lanes(theirs, image ? mirror_lanes(&board, keys.theirs) : keys.theirs);
        table_key key = packed_key(mine[0], theirs[0]);
        table_store(&thread->table, KEY_WORDS, key, key_hash(key), known, nodes);
    }
}

#endif

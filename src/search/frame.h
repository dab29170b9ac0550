/* One level of a job's stack: a position, and what is known about its children. */
#ifndef DF_SEARCH_FRAME_H
#define DF_SEARCH_FRAME_H

#include "search/keys.h"
#include "search/search.h"

enum {
    MAX_CHILDREN = (MAX_COLUMNS + LANE_COUNT - 1) / LANE_COUNT * LANE_COUNT,
    /* A rank is a child's promise above its index. */
    INDEX_BITS = 4,
    INDEX_MASK = (1 << INDEX_BITS) - 1,
    /* In place of a score: the children have yet to decide. */
    UNDECIDED = -SCORE_LIMIT - 1,
    NO_CHILD = -1,
};

typedef struct frame {
    _Alignas(FRAME_ALIGNMENT) word drop[MAX_CHILDREN];
    word threats[MAX_CHILDREN];
    word replies[MAX_CHILDREN];
    word my_key[MAX_CHILDREN];
    word their_key[MAX_CHILDREN];
    node at;
    uint64_t nodes_before;
    uint32_t hash[MAX_CHILDREN];
    int rank[MAX_CHILDREN]; /* 0 unless the child is still to be searched */
    unsigned listed;        /* a bit for each index that holds a child */
    int target;
    int best;    /* the highest score that the refuted children allow */
    int current; /* the child in the next frame; NO_CHILD until the table is consulted */
    bool expects_cutoff;
    bool meets_mirrors; /* the test may reach both a position and its mirror image */
} frame;

/* What a search needs at hand. */
typedef struct searcher {
    layout board;
    table table;
    busy_marks *busy;
    uint64_t nodes;
    uint64_t notable_nodes; /* for the journal */
    const search_thread *thread;
} searcher;

HOT table_key child_key(const frame *parent, int index) {
    return packed_key(parent->my_key[index], parent->their_key[index]);
}

HOT bounds probe_child(const searcher *self, const frame *parent, int index) {
    return table_probe(&self->table, KEY_WORDS, child_key(parent, index), parent->hash[index]);
}

HOT node child_node(const node *parent, word drop, word threats, word replies) {
    return (node){.mover = parent->mover ^ parent->occupied,
                  .occupied = parent->occupied | drop,
                  .mover_threats = parent->opponent_threats & ~drop,
                  .opponent_threats = threats,
                  .drops = replies,
                  .last_drop = drop,
                  .discs = parent->discs + 1};
}

/* How many more discs can drop before the test is decided. */
HOT int plies_left(const layout *board, const frame *top) {
    int spare_cells = top->target > 0 ? 2 * top->target - 1 : 2 - 2 * top->target;
    return board->cells - top->at.discs - spare_cells;
}

#endif

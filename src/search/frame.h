/* One level of a job's stack: a position, and what is known about its children. */
#ifndef DF_SEARCH_FRAME_H
#define DF_SEARCH_FRAME_H

#include "search/keys.h"
#include "search/search.h"

enum {
    MAX_CHILDREN = (MAX_COLUMNS + LANE_COUNT - 1) / LANE_COUNT * LANE_COUNT,
    /* A rank is 16 bits: a child's promise above its index. */
    INDEX_BITS = 4,
    INDEX_MASK = (1 << INDEX_BITS) - 1,
    RANK_COUNT = (MAX_COLUMNS + 7) / 8 * 8,
    DEFERRED_PROMISE = 1,
    LOWEST_PROMISE = 2,
    URGENT_PROMISE = UINT16_MAX >> INDEX_BITS,
    NEUTRAL_PROMISE = URGENT_PROMISE / 2,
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
    word failed; /* the drops that have been searched in vain */
    uint64_t nodes_before;
    uint32_t hash[MAX_CHILDREN];
    uint16_t rank[RANK_COUNT]; /* 0 unless the child is still to be searched */
    unsigned listed;           /* a bit for each index that holds a child */
    int target;
    int plies_left; /* how many more discs can drop before the test is decided */
    int best;       /* the highest score that the refuted children allow */
    int current;    /* the child in the next frame; NO_CHILD until the table is consulted */
    uint16_t habits[CONTEXT_COUNT]; /* their slots */
    bool has_habits;
    bool expects_cutoff;
    bool meets_mirrors; /* the test may reach both a position and its mirror image */
} frame;

/* What a search needs at hand. */
typedef struct searcher {
    layout board;
    lanes weights[SITUATION_COUNT][TRAIT_COUNT]; /* in the low 16 bits of every part */
    table table;
    habit_room *habits;
    busy_marks *busy;
    uint64_t nodes;
    uint64_t notable_nodes; /* for the journal */
    const search_thread *thread;
} searcher;

HOT uint16_t rank_of(int promise, int index) {
    return (uint16_t)(promise << INDEX_BITS | index);
}

HOT table_key child_key(const frame *parent, int index) {
    return packed_key(parent->my_key[index], parent->their_key[index]);
}

HOT uint64_t child_record(const searcher *self, const frame *parent, int index) {
    return table_record(&self->table, KEY_WORDS, child_key(parent, index), parent->hash[index]);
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

#endif

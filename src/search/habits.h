/*
 * The drops that have lately settled a test, and those that were tried in vain before them. Like
 * positions tend to want the same drop, and giving it to them leads to more transpositions.
 */
#ifndef DF_SEARCH_HABITS_H
#define DF_SEARCH_HABITS_H

#include "search/frame.h"

typedef struct habit {
    word good;
    word bad;
} habit;

_Static_assert(sizeof(habit) <= sizeof(habit_room), "a habit fits its room");

HOT habit *habit_in(const searcher *self, unsigned slot) {
    return (habit *)self->habits + slot;
}

/* Adds a set of cells to a hash. */
HOT uint64_t hash_with(uint64_t hash, word cells) {
    for (int part = 0; part < WORD_PARTS; part++) {
        hash = (hash + part_of(cells, part)) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return hash;
}

/* The sides differ in the last bit. Contexts that share a slot only blur each other's advice. */
HOT uint16_t habit_slot(const node *at, uint64_t hash) {
    return (uint16_t)(hash >> (64 - HABIT_BITS) ^ (at->discs & 1));
}

/* Finds the slot for each way in which other positions can be like this one. */
HOT void find_habits(const layout *board, frame *top) {
    const node *at = &top->at;
    lanes last = every_lane(at->last_drop);
    word nearby = first_word(columns_with(board, last | with_ahead(board, last, HORIZONTAL, 1) |
                                                     with_behind(board, last, HORIZONTAL, 1)));
    uint64_t answered = hash_with(0, at->last_drop);
    uint64_t threats = hash_with(hash_with(answered, at->mover_threats), at->opponent_threats);
    uint64_t neighbours = hash_with(answered, (at->occupied & nearby) + (at->mover & nearby));
    top->habits[ANYWHERE] = habit_slot(at, 0);
    top->habits[SAME_LAST_DROP] = habit_slot(at, answered);
    top->habits[SAME_THREATS] = habit_slot(at, threats);
    top->habits[SAME_NEIGHBOURS] = habit_slot(at, neighbours);
    top->has_habits = true;
}

/* The current child has settled the frame's test. */
HOT void learn_habits(const searcher *self, const frame *top) {
    word drop = top->drop[top->current];
    for (int context = 0; context < CONTEXT_COUNT; context++) {
        habit *known = habit_in(self, top->habits[context]);
        known->good = (known->good & ~top->failed) | drop;
        known->bad = (known->bad | top->failed) & ~drop;
    }
}

#endif

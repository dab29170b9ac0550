/* The turns that a list of rules is learnt from, and what a rule would do on each of them. */
#ifndef DF_PLAN_EXAMPLES_H
#define DF_PLAN_EXAMPLES_H

#include "plan/rule.h"

enum { EXAMPLE_WORDS = 8, MAX_EXAMPLES = 64 * EXAMPLE_WORDS, NO_EXAMPLE = -1 };

/* A turn that the rules must decide: the player can neither win at once nor has to block. */
typedef struct example {
    bitboard key; /* of the position */
    bitboard last_disc;
    bitboard safe;
    bitboard good; /* the safe cells that keep the goal */
    bitboard parent_key;
    bitboard parent_move;
    int parent; /* the last example on the way here, or NO_EXAMPLE */
    int breaks; /* how often it has gone wrong again after it was mended */
} example;

/* A bit for each example. */
typedef struct example_set {
    uint64_t words[EXAMPLE_WORDS];
} example_set;

typedef struct rule_effect {
    example_set applies;
    example_set wrong; /* it applies, and names a cell that is not good */
} rule_effect;

/*
 * The latest examples; a new one replaces the oldest. They are also kept by cell, so that a rule is
 * tried on all of them in a few operations.
 */
typedef struct example_window {
    int added;
    example examples[MAX_EXAMPLES];
    example_set in_use;
    rule_effect taking[BITBOARD_BITS];
    rule_effect taking_above;
    example_set after[BITBOARD_BITS];
} example_window;

static inline int example_count(const example_window *window) {
    return window->added < MAX_EXAMPLES ? window->added : MAX_EXAMPLES;
}

static inline bool set_has(const example_set *set, int index) {
    return set->words[index / 64] >> index % 64 & 1;
}

/* Counts in bytes across all the words, since a build for any processor has no bit count to use. */
static inline int set_size(const example_set *set) {
    uint64_t bytes = 0;
    for (int word = 0; word < EXAMPLE_WORDS; word++) {
        uint64_t pairs = set->words[word] - (set->words[word] >> 1 & 0x5555555555555555U);
        uint64_t nibbles = (pairs & 0x3333333333333333U) + (pairs >> 2 & 0x3333333333333333U);
        bytes += (nibbles + (nibbles >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    }
    uint64_t shorts = (bytes & 0x00FF00FF00FF00FFU) + (bytes >> 8 & 0x00FF00FF00FF00FFU);
    return (int)(shorts * 0x0001000100010001U >> 48);
}

/* Returns the index of the new example. */
int df_examples_add(example_window *window, const example *added);

rule_effect df_examples_try(const example_window *window, const plan_rule *rule);

/* The examples that the rules lead to. Of those, `newest_broken` is one that they get wrong. */
example_set df_examples_reached(const example_window *window, const rule_list *list,
                                int *newest_broken);

#endif

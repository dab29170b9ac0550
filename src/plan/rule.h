/* What a plan means: the cells among which its player may choose. docs/plans.md defines it. */
#ifndef DF_PLAN_RULE_H
#define DF_PLAN_RULE_H

#include "board/position.h"

enum { MAX_RULES = 16, BITBOARD_BITS = 128 };

#define AFTER_ANY_CELL ((bitboard)0)
#define TAKE_CELL_ABOVE ((bitboard)0)

typedef struct plan_rule {
    bitboard after; /* must hold the opponent's last disc, unless it is AFTER_ANY_CELL */
    bitboard take;  /* or TAKE_CELL_ABOVE, for the cell on top of that disc */
} plan_rule;

typedef struct rule_list {
    int count;
    plan_rule rules[MAX_RULES];
} rule_list;

static inline bitboard lowest_cell(bitboard cells) {
    return cells & -cells;
}

/* Where the lowest cell of a set that is not empty lies in the word. */
static inline int bit_index(bitboard cells) {
    uint64_t low = (uint64_t)cells;
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(cells >> 64));
}

/* Differs between any two positions of a board, since no sum carries out of its column. */
static inline bitboard key_of(const position *at) {
    return at->mover + at->occupied;
}

/* A place for the key in an array of 2^bits. */
static inline size_t hash_of(bitboard key, int bits) {
    uint64_t folded = (uint64_t)key ^ (uint64_t)(key >> 64) * 0xBF58476D1CE4E5B9U;
    return (size_t)(folded * 0x9E3779B97F4A7C15U >> (64 - bits));
}

/* The cell must be playable. */
static inline position after_taking(const position *at, bitboard cell) {
    return (position){at->mover ^ at->occupied, at->occupied | cell, at->discs + 1};
}

/* The playable cells that are not directly beneath one of the opponent's threats. */
static inline bitboard safe_cells(bitboard playable, bitboard opponent_threats) {
    return playable & ~(opponent_threats >> 1);
}

/* The cells in which the opponent would win at once. */
static inline bitboard blocks(const geometry *shape, const position *at) {
    return threat_cells(shape, opponent_discs(at), at->occupied) & playable_cells(shape, at);
}

/* The safe cells that a rule names; none if it does not apply. */
static inline bitboard rule_cells(const plan_rule *rule, bitboard last_disc, bitboard safe) {
    if (rule->after != AFTER_ANY_CELL && !(rule->after & last_disc)) {
        return 0;
    }
    return (rule->take == TAKE_CELL_ABOVE ? last_disc << 1 : rule->take) & safe;
}

/* The index of the first rule that applies, or the count of rules. Its cells go into `cells`. */
static inline int first_rule(const rule_list *list, bitboard last_disc, bitboard safe,
                             bitboard *cells) {
    int index = 0;
    *cells = 0;
    while (index < list->count && !(*cells = rule_cells(&list->rules[index], last_disc, safe))) {
        index++;
    }
    return index;
}

#endif

/* Sets of columns, and choosing from them. */
#ifndef DF_BOT_COLUMNS_H
#define DF_BOT_COLUMNS_H

#include "board/position.h"
#include "board/random.h"
#include "dropfour/solver.h"

/* Bit n stands for column n. */
typedef unsigned column_set;

static inline column_set only_column(int column) {
    return 1U << column;
}

static inline column_set columns_of(const geometry *shape, bitboard cells) {
    column_set columns = 0;
    for (int column = 0; column < shape->width; column++) {
        columns |= column_bits(shape, cells, column) ? only_column(column) : 0;
    }
    return columns;
}

static inline column_set open_columns(const geometry *shape, const position *at) {
    return columns_of(shape, playable_cells(shape, at));
}

static inline column_set best_columns(const df_analysis *analysis) {
    column_set columns = 0;
    for (int column = 0; column < analysis->width; column++) {
        const df_column *entry = &analysis->columns[column];
        columns |= entry->playable && entry->best ? only_column(column) : 0;
    }
    return columns;
}

/* -1 for the empty set. */
static inline int central_column(const geometry *shape, column_set columns) {
    for (int rank = 0; rank < shape->width; rank++) {
        int column = column_by_centrality(shape->width, rank);
        if (columns & only_column(column)) {
            return column;
        }
    }
    return -1;
}

/* The set must not be empty. */
static inline int random_column(column_set columns, uint64_t *random) {
    for (int skipped = random_below(random, __builtin_popcount(columns)); skipped > 0; skipped--) {
        columns &= columns - 1;
    }
    return __builtin_ctz(columns);
}

/* A stream of numbers that depends on the seed and on the position, and on nothing else. */
static inline uint64_t seed_for_position(uint64_t seed, const position *at) {
    bitboard key = at->mover + at->occupied;
    seed = random_next(&seed) ^ (uint64_t)key;
    return random_next(&seed) ^ (uint64_t)(key >> 64);
}

#endif

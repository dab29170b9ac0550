/*
 * Where cells lie in a bitboard. A column takes height + 1 bits; its top bit is padding that stays
 * clear, so no shift carries a line from one column into the next. On 7x6:
 *
 *     .  .  .  .  .  .  .
 *     5 12 19 26 33 40 47
 *     4 11 18 25 32 39 46      A step up is 1, a step right is 7,
 *     3 10 17 24 31 38 45      and the diagonals are 6 and 8.
 *     2  9 16 23 30 37 44
 *     1  8 15 22 29 36 43
 *     0  7 14 21 28 35 42
 */
#ifndef DF_BOARD_GEOMETRY_H
#define DF_BOARD_GEOMETRY_H

#include "dropfour/board.h"

/* Wide enough for 10x10. */
__extension__ typedef unsigned __int128 bitboard;

enum { DIRECTION_COUNT = 4 };

typedef struct geometry {
    int width;
    int height;
    int stride; /* bits per column */
    int cells;
    bitboard bottom_row;
    bitboard all_cells;
} geometry;

static inline bool size_is_supported(int width, int height) {
    return width >= DF_MIN_SIDE && width <= DF_MAX_SIDE && height >= DF_MIN_SIDE &&
           height <= DF_MAX_SIDE;
}

static inline geometry geometry_of(int width, int height) {
    geometry shape = {
        .width = width, .height = height, .stride = height + 1, .cells = width * height};
    for (int column = 0; column < width; column++) {
        shape.bottom_row |= (bitboard)1 << (column * shape.stride);
    }
    shape.all_cells = (shape.bottom_row << height) - shape.bottom_row;
    return shape;
}

static inline bitboard cell_bit(const geometry *shape, int column, int row) {
    return (bitboard)1 << (column * shape->stride + row);
}

static inline bitboard column_cells(const geometry *shape, int column) {
    return (((bitboard)1 << shape->height) - 1) << (column * shape->stride);
}

/* One column's cells as a small number, the bottom row in bit 0. */
static inline unsigned column_bits(const geometry *shape, bitboard cells, int column) {
    return (unsigned)(cells >> (column * shape->stride)) & ((1U << shape->height) - 1);
}

/* The shift of one step: up, down and right, right, up and right. */
static inline int direction_shift(const geometry *shape, int direction) {
    return direction == 0 ? 1 : shape->stride + direction - 2;
}

static inline int count_cells(bitboard cells) {
    return __builtin_popcountll((uint64_t)cells) + __builtin_popcountll((uint64_t)(cells >> 64));
}

/* The lowest-numbered cell of a set that is not empty. */
static inline df_cell first_cell(const geometry *shape, bitboard cells) {
    uint64_t low = (uint64_t)cells;
    int index = low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(cells >> 64));
    return (df_cell){.column = index / shape->stride, .row = index % shape->stride};
}

static inline bitboard mirror_cells(const geometry *shape, bitboard cells) {
    bitboard mirrored = 0;
    for (int column = 0; column < shape->width; column++) {
        mirrored = mirrored << shape->stride | column_bits(shape, cells, column);
    }
    return mirrored;
}

/* Columns from the centre outwards: D, C, E, B, F, A, G. */
static inline int column_by_centrality(int width, int rank) {
    int centre = width / 2;
    return rank % 2 ? centre - (rank + 1) / 2 : centre + rank / 2;
}

#endif

/* A position without its history, and the rules of the game on it. */
#ifndef DF_BOARD_POSITION_H
#define DF_BOARD_POSITION_H

#include "board/geometry.h"

typedef struct position {
    bitboard mover; /* the discs of the side to move */
    bitboard occupied;
    int discs;
} position;

static inline bitboard opponent_discs(const position *at) {
    return at->mover ^ at->occupied;
}

/* The lowest free cell of every column that has one. */
static inline bitboard playable_cells(const geometry *shape, const position *at) {
    return (at->occupied + shape->bottom_row) & shape->all_cells;
}

/* Where a disc would land; no cell if the column is full. */
static inline bitboard landing_cell(const geometry *shape, const position *at, int column) {
    return playable_cells(shape, at) & column_cells(shape, column);
}

static inline int column_height(const geometry *shape, const position *at, int column) {
    return __builtin_popcount(column_bits(shape, at->occupied, column));
}

/* The column must have room. The addition carries into its lowest free cell. */
static inline position after_drop(const geometry *shape, const position *at, int column) {
    return (position){
        .mover = at->mover ^ at->occupied,
        .occupied = at->occupied | (at->occupied + cell_bit(shape, column, 0)),
        .discs = at->discs + 1,
    };
}

/* The column's top disc must belong to the side that moved last. */
static inline position before_drop(const geometry *shape, const position *at, int column) {
    int row = column_height(shape, at, column) - 1;
    bitboard occupied = at->occupied ^ cell_bit(shape, column, row);
    return (position){.mover = at->mover ^ occupied, .occupied = occupied, .discs = at->discs - 1};
}

static inline position mirror_position(const geometry *shape, const position *at) {
    return (position){.mover = mirror_cells(shape, at->mover),
                      .occupied = mirror_cells(shape, at->occupied),
                      .discs = at->discs};
}

static inline bool same_position(const position *one, const position *other) {
    return one->mover == other->mover && one->occupied == other->occupied;
}

/* The first cell of every four in a row along one shift. */
static inline bitboard four_starts(bitboard discs, int shift) {
    bitboard pairs = discs & discs >> shift;
    return pairs & pairs >> 2 * shift;
}

static inline bool has_four(const geometry *shape, bitboard discs) {
    int stride = shape->stride;
    return (four_starts(discs, 1) | four_starts(discs, stride - 1) | four_starts(discs, stride) |
            four_starts(discs, stride + 1)) != 0;
}

/* The cells that complete four of `discs` along one shift, in a word of any width. */
#define COMPLETING_CELLS(discs, shift)                                                             \
    (((discs) << (shift) & (discs) << 2 * (shift) &                                                \
      ((discs) << 3 * (shift) | (discs) >> (shift))) |                                             \
     ((discs) >> (shift) & (discs) >> 2 * (shift) &                                                \
      ((discs) >> 3 * (shift) | (discs) << (shift))))

/* The free cells, playable or not, that would give `discs` four in a row. */
static inline bitboard threat_cells(const geometry *shape, bitboard discs, bitboard occupied) {
    /* Most boards fit in one machine word, where a shift is several times as fast. */
    bool fits_one_word = shape->all_cells <= UINT64_MAX;
    bitboard threats = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int shift = direction_shift(shape, direction);
        threats |= fits_one_word ? COMPLETING_CELLS((uint64_t)discs, shift)
                                 : COMPLETING_CELLS(discs, shift);
    }
    return threats & shape->all_cells & ~occupied;
}

/* The cells where the side to move wins at once. */
static inline bitboard winning_drops(const geometry *shape, const position *at) {
    return threat_cells(shape, at->mover, at->occupied) & playable_cells(shape, at);
}

/* The drops after which the opponent has no win at once. Ignores the mover's own wins. */
static inline bitboard non_losing_drops(const geometry *shape, const position *at) {
    bitboard threats = threat_cells(shape, opponent_discs(at), at->occupied);
    bitboard drops = playable_cells(shape, at);
    bitboard blocks = drops & threats;
    if (blocks & (blocks - 1)) {
        return 0;
    }
    return (blocks ? blocks : drops) & ~(threats >> 1);
}

/* Whether the side that moved last has won. */
static inline bool position_is_lost(const geometry *shape, const position *at) {
    return has_four(shape, opponent_discs(at));
}

static inline bool position_is_over(const geometry *shape, const position *at) {
    return at->discs == shape->cells || position_is_lost(shape, at);
}

#endif

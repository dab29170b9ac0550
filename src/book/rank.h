/*
 * Numbering the boards of one layer, that is, of one disc count, so that a book needs no keys.
 *
 * Columns are taken from the outside in (A, G, B, F, C, E, D), and a column's place in that order
 * is its slot. A profile is the heights by slot; of a profile and its mirror image only the
 * lexicographically greater is numbered. A colouring has a bit per disc, slot by slot and bottom
 * up, set for the side to move. Both are numbered in ascending order, and
 *
 *     rank = profile number * colourings per profile + colouring number.
 */
#ifndef DF_BOOK_RANK_H
#define DF_BOOK_RANK_H

#include "board/position.h"

enum { BOOK_MAX_DEPTH = 24 };

typedef struct ranking {
    geometry shape;
    uint32_t binomial[BOOK_MAX_DEPTH + 1][BOOK_MAX_DEPTH + 1];
    /* The ways to put some discs into the slots from one on: all, and with mirrors merged. */
    uint32_t fillings[DF_MAX_SIDE + 1][BOOK_MAX_DEPTH + 1];
    uint32_t merged_fillings[DF_MAX_SIDE + 1][BOOK_MAX_DEPTH + 1];
} ranking;

void df_ranking_init(ranking *ranks, int width, int height);

static inline int slot_column(int width, int slot) {
    return slot % 2 ? width - 1 - slot / 2 : slot / 2;
}

static inline uint32_t profile_count(const ranking *ranks, int discs) {
    return ranks->merged_fillings[0][discs];
}

static inline uint32_t colouring_count(const ranking *ranks, int discs) {
    return ranks->binomial[discs][discs / 2];
}

static inline uint64_t rank_count(const ranking *ranks, int discs) {
    return (uint64_t)profile_count(ranks, discs) * colouring_count(ranks, discs);
}

/* A position and its mirror image have the same rank. */
uint64_t df_rank_of(const ranking *ranks, const position *at);

/* Steps through a layer far faster than finding each rank's board afresh. */
typedef struct rank_cursor {
    const ranking *ranks;
    uint64_t rank;
    position at;
    uint32_t colouring;
    uint32_t colourings_left; /* in this profile, after this one */
    uint8_t heights[DF_MAX_SIDE];
    bool symmetric_profile;
} rank_cursor;

/* The cursor may stand past the layer's last rank, where only `rank` has a meaning. */
rank_cursor df_cursor_at(const ranking *ranks, int discs, uint64_t rank);
void df_cursor_advance(rank_cursor *cursor);

/* A symmetric profile holds both mirror images of a board. This is the one with the higher rank. */
bool df_cursor_is_mirror_copy(const rank_cursor *cursor);

/* Whether dropping discs in turn can build the board, were play to go on after a four. */
bool df_can_be_stacked(const geometry *shape, const position *at);
bool df_cursor_can_be_stacked(const rank_cursor *cursor);

#endif

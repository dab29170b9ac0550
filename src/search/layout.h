/*
 * Where the search puts the cells of a board in a word, and steps from cell to cell.
 *
 * The wide layout has the even columns in a word's first part and the odd ones, a bit higher, in
 * its second. No bit then ever moves from one part into the other: a step of two columns is a plain
 * shift, and a step of one exchanges the parts and shifts each.
 */
#ifndef DF_SEARCH_LAYOUT_H
#define DF_SEARCH_LAYOUT_H

#include "search/lanes.h"

enum { MOST_STEPS = 3 };

typedef struct layout {
    lanes bottom_row;
    lanes all_cells;
    lanes padding_row;      /* just above the top row */
    lanes top_aligned_rows; /* the top row and every second one below it */
    lanes centrality[3];    /* bit n of each column's nearness to the centre */
#ifdef LAYOUT_WIDE
    lanes ahead[DIRECTION_COUNT - 1][MOST_STEPS]; /* each part's shift for 1 to 3 steps */
    lanes behind[DIRECTION_COUNT - 1][MOST_STEPS];
#endif
    int width;
    int height;
    int cells;
    int stride;
} layout;

/* The bottom row's cell moved up, or several of them. */
static inline word column_word(const layout *board, int column, uint64_t rows) {
    int part = column % WORD_PARTS;
    return word_with(rows << (column / WORD_PARTS * board->stride + part), part);
}

static inline layout layout_of(const geometry *shape) {
    layout board = {.width = shape->width,
                    .height = shape->height,
                    .cells = shape->cells,
                    .stride = BYTE_COLUMNS ? 8 : shape->stride};
    uint64_t rows = (1U << board.height) - 1;
    word bottom_row = {0};
    word centrality[3] = {0};
    for (int column = 0; column < board.width; column++) {
        int from_edge = column < board.width - column ? column : board.width - 1 - column;
        bottom_row |= column_word(&board, column, 1);
        for (int bit = 0; bit < 3; bit++) {
            centrality[bit] |= column_word(&board, column, from_edge >> bit & 1 ? rows : 0);
        }
    }
    for (int bit = 0; bit < 3; bit++) {
        board.centrality[bit] = every_lane(centrality[bit]);
    }
    board.bottom_row = every_lane(bottom_row);
    board.padding_row = board.bottom_row << board.height;
    board.all_cells = board.padding_row - board.bottom_row;
    for (int row = board.height - 1; row >= 0; row -= 2) {
        board.top_aligned_rows |= board.bottom_row << row;
    }
#ifdef LAYOUT_WIDE
    for (int slope = -1; slope <= 1; slope++) {
        lanes one = every_lane((word){1 + slope, board.stride - 1 + slope});
        lanes *ahead = board.ahead[slope + 1];
        ahead[0] = one;
        ahead[1] = sum_parts(one);
        ahead[2] = one + ahead[1];
        for (int steps = 0; steps < MOST_STEPS; steps++) {
            board.behind[slope + 1][steps] = swap_parts(ahead[steps]);
        }
    }
#endif
    return board;
}

static inline word to_layout(const layout *board, const geometry *shape, bitboard cells) {
    word converted = {0};
    for (int column = 0; column < board->width; column++) {
        converted |= column_word(board, column, column_bits(shape, cells, column));
    }
    return converted;
}

/* Directions are numbered as in direction_shift. */
enum { HORIZONTAL = 2 };

#define EACH_DIRECTION(direction)                                                                  \
    _Pragma("GCC unroll 4") for (int(direction) = 0; (direction) < DIRECTION_COUNT; (direction)++)

/* All but the vertical one. */
#define EACH_CROSSING_DIRECTION(direction)                                                         \
    _Pragma("GCC unroll 3") for (int(direction) = 1; (direction) < DIRECTION_COUNT; (direction)++)

#ifdef LAYOUT_WIDE

/* The cells that have one of `cells` this many steps ahead of them. */
HOT lanes with_ahead(const layout *board, lanes cells, int direction, int steps) {
    return direction == 0
               ? cells >> steps
               : (steps % 2 ? swap_parts(cells) : cells) >> board->ahead[direction - 1][steps - 1];
}

HOT lanes with_behind(const layout *board, lanes cells, int direction, int steps) {
    return direction == 0
               ? cells << steps
               : (steps % 2 ? swap_parts(cells) : cells) << board->behind[direction - 1][steps - 1];
}

HOT lanes mirror_lanes(const layout *board, lanes cells) {
    lanes level = cells >> every_lane((word){0, 1});
    lanes reversed = {0};
    for (int pair = 0; 2 * pair < board->width; pair++) {
        reversed = reversed << board->stride | (level & ((1U << board->stride) - 1));
        level >>= board->stride;
    }
    /* An even width turns even columns into odd ones. With an odd width, the odd ones are fewer. */
    return board->width % 2 ? reversed >> every_lane((word){0, board->stride - 1})
                            : swap_parts(reversed) << every_lane((word){0, 1});
}

#else

/* A constant in the byte layout, so that its shifts are immediates. */
HOT int shift_of(const layout *board, int direction) {
    return direction == 0 ? 1 : (BYTE_COLUMNS ? 8 : board->stride) + direction - 2;
}

HOT lanes with_ahead(const layout *board, lanes cells, int direction, int steps) {
    return shift_down(cells, steps * shift_of(board, direction));
}

HOT lanes with_behind(const layout *board, lanes cells, int direction, int steps) {
    return shift_up(cells, steps * shift_of(board, direction));
}

HOT lanes mirror_lanes(const layout *board, lanes cells) {
#ifdef LAYOUT_BYTES
    return shift_down(reverse_bytes(cells), 64 - 8 * board->width);
#else
    word first_column = ((word)1 << board->stride) - 1;
    lanes mirrored = {0};
    for (int column = 0; column < board->width; column++) {
        mirrored = shift_up(mirrored, board->stride) | (cells & first_column);
        cells = shift_down(cells, board->stride);
    }
    return mirrored;
#endif
}

#endif

#endif

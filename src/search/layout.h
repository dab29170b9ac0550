/* The board as the search lays it out, and lines and columns on it, for all lanes at once. */
#ifndef DF_SEARCH_LAYOUT_H
#define DF_SEARCH_LAYOUT_H

#include "search/lanes.h"

typedef struct layout {
    int width;
    int height;
    int cells;
    int stride;
    word bottom_row;
    word all_cells;
    word padding_row;      /* just above the top row */
    word top_aligned_rows; /* the top row and every second one below it */
    word centrality[3];    /* bit n of each column's nearness to the centre */
} layout;

/* A constant in the byte layout, so that its shifts are immediates. */
HOT int stride_of(const layout *board) {
    return BYTE_COLUMNS ? 8 : board->stride;
}

HOT int shift_of(const layout *board, int direction) {
    return direction == 0 ? 1 : stride_of(board) + direction - 2;
}

static inline layout layout_of(const geometry *shape) {
    layout board = {.width = shape->width,
                    .height = shape->height,
                    .cells = shape->cells,
                    .stride = BYTE_COLUMNS ? 8 : shape->stride};
    for (int column = 0; column < board.width; column++) {
        word bottom = (word)1 << column * board.stride;
        int from_edge = column < board.width - column ? column : board.width - 1 - column;
        board.bottom_row |= bottom;
        for (int bit = 0; bit < 3; bit++) {
            board.centrality[bit] |= from_edge >> bit & 1 ? (bottom << board.height) - bottom : 0;
        }
    }
    board.padding_row = board.bottom_row << board.height;
    board.all_cells = board.padding_row - board.bottom_row;
    for (int row = board.height - 1; row >= 0; row -= 2) {
        board.top_aligned_rows |= board.bottom_row << row;
    }
    return board;
}

static inline word to_layout(const layout *board, const geometry *shape, bitboard cells) {
    word converted = 0;
    for (int column = 0; column < board->width; column++) {
        converted |= (word)column_bits(shape, cells, column) << column * board->stride;
    }
    return converted;
}

#define EACH_DIRECTION(direction)                                                                  \
    _Pragma("GCC unroll 4") for (int(direction) = 0; (direction) < DIRECTION_COUNT; (direction)++)

/* All but the vertical one. */
#define EACH_CROSSING_DIRECTION(direction)                                                         \
    _Pragma("GCC unroll 3") for (int(direction) = 1; (direction) < DIRECTION_COUNT; (direction)++)

/* The first cell of every line of four within `cells`, along one shift. */
HOT lanes line_starts(lanes cells, int shift) {
    lanes pairs = cells & cells >> shift;
    return pairs & pairs >> 2 * shift;
}

HOT lanes line_cells(lanes starts, int shift) {
    lanes pairs = starts | starts << shift;
    return pairs | pairs << 2 * shift;
}

/* Every cell of every line of four within `cells`. */
HOT lanes cells_on_lines(const layout *board, lanes cells) {
    lanes covered = {0};
    EACH_DIRECTION(direction) {
        int shift = shift_of(board, direction);
        covered |= line_cells(line_starts(cells, shift), shift);
    }
    return covered;
}

/* The cells of `empty` that would give `discs` four in a row. */
HOT lanes threats_of(const layout *board, lanes discs, lanes empty) {
    lanes threats = discs << 1 & discs << 2 & discs << 3;
    EACH_CROSSING_DIRECTION(direction) {
        int shift = shift_of(board, direction);
        lanes behind = discs << shift;
        lanes ahead = discs >> shift;
        threats |= behind & discs << 2 * shift & (discs << 3 * shift | ahead);
        threats |= ahead & discs >> 2 * shift & (discs >> 3 * shift | behind);
    }
    return threats & empty;
}

/* In each column, the cells above the lowest of `marks`. The borrow stops at that cell. */
HOT lanes cells_above(const layout *board, lanes marks) {
    lanes stops = marks | board->padding_row;
    return ~(stops ^ (stops - board->bottom_row)) & board->all_cells;
}

/* Every cell of the columns that hold one of `marks`. */
HOT lanes columns_with(const layout *board, lanes marks) {
    lanes carries = (marks + board->all_cells) & board->padding_row;
    return carries - (carries >> board->height);
}

HOT lanes mirror_lanes(const layout *board, lanes cells) {
#ifdef LAYOUT_BYTES
    return reverse_bytes(cells) >> (64 - 8 * board->width);
#else
    word first_column = ((word)1 << board->stride) - 1;
    lanes mirrored = {0};
    for (int column = 0; column < board->width; column++) {
        mirrored = mirrored << board->stride | (cells & first_column);
        cells >>= board->stride;
    }
    return mirrored;
#endif
}

#endif

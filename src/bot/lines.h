/* Lines of four, one direction at a time. */
#ifndef DF_BOT_LINES_H
#define DF_BOT_LINES_H

#include "board/position.h"

/* How many lines of four on the empty board pass through a cell. */
static inline int lines_through(const geometry *shape, bitboard cell) {
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int shift = direction_shift(shape, direction);
        bitboard starts = cell | cell >> shift | cell >> 2 * shift | cell >> 3 * shift;
        count += count_cells(starts & four_starts(shape->all_cells, shift));
    }
    return count;
}

/* Rows 1, 3, 5 and so on, as players count them. */
static inline bitboard odd_rows(const geometry *shape) {
    return shape->bottom_row * (0x155U & ((1U << shape->height) - 1));
}

#endif

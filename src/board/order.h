/* Finding an order in which two players, taking turns, could have stacked a board's columns. */
#ifndef DF_BOARD_ORDER_H
#define DF_BOARD_ORDER_H

#include "dropfour/board.h"

/* Bit r of a column is set if the disc in row r belongs to the second player. */
typedef struct stacks {
    int width;
    int heights[DF_MAX_SIDE];
    unsigned second_player[DF_MAX_SIDE];
} stacks;

/*
 * Writes the column of each move. Wins are the caller's concern. DF_ERROR_INPUT proves that there
 * is no order. DF_LIMIT_REACHED needs more states than a 7x6 board has.
 */
df_status df_find_order(const stacks *board, uint8_t moves[DF_MAX_CELLS]);

#endif

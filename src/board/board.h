/* The inside of df_board. Library code may copy one by value. */
#ifndef DF_BOARD_BOARD_H
#define DF_BOARD_BOARD_H

#include "board/position.h"

struct df_board {
    geometry shape;
    position now;
    df_color first;
    uint8_t moves[DF_MAX_CELLS];
};

static inline df_color other_color(df_color color) {
    return color == DF_RED ? DF_GOLD : DF_RED;
}

#endif

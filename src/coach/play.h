/* Best play that a person can follow: of equal moves, it takes the threat and makes the block. */
#ifndef DF_COACH_PLAY_H
#define DF_COACH_PLAY_H

#include "bot/budget.h"

/* A best column of a game that is not over, given its exact score. */
int df_clearest_column(budget *work, const df_board *board, int score);

/* `column`, whose exact score is given, and then best play to the end of the game. */
df_moves df_clearest_line(budget *work, const df_board *board, int column, int score);

static inline df_board board_along(const df_board *board, const df_moves *line, int count) {
    df_board later = *board;
    for (int index = 0; index < count; index++) {
        df_board_play(&later, line->columns[index]);
    }
    return later;
}

static inline df_cell cell_of_drop(const df_board *board, int column) {
    return (df_cell){.column = column, .row = df_board_column_height(board, column)};
}

/* Why df_board_play would refuse the move, or DF_OK. */
static inline df_status move_status(const df_board *board, int column) {
    df_board copy = *board;
    return df_board_play(&copy, column);
}

#endif

/* A game: its size, who began, and the moves so far. */
#ifndef DROPFOUR_BOARD_H
#define DROPFOUR_BOARD_H

#include "status.h"

enum {
    DF_STANDARD_WIDTH = 7,
    DF_STANDARD_HEIGHT = 6,
    DF_MIN_SIDE = 4,
    DF_MAX_SIDE = 10,
    DF_MAX_CELLS = DF_MAX_SIDE * DF_MAX_SIDE,
    DF_MAX_WINNING_LINES = 4, /* one in each direction through the last disc */
};

typedef enum df_color { DF_NO_COLOR = 0, DF_RED = 1, DF_GOLD = 2 } df_color;

typedef struct df_cell {
    int column;
    int row;
} df_cell;

/* A straight run of four or more cells, from one end to the other. */
typedef struct df_line {
    int length;
    df_cell cells[DF_MAX_SIDE];
} df_line;

typedef struct df_board df_board;

/* Makes an empty board. Each side is DF_MIN_SIDE to DF_MAX_SIDE, or else DF_ERROR_SIZE. */
DF_API df_status df_board_new(int width, int height, df_color first, df_board **board);
DF_API df_status df_board_clone(const df_board *source, df_board **board);
DF_API void df_board_free(df_board *board);

/* Empties the board and gives it this size and first player. */
DF_API df_status df_board_reset(df_board *board, int width, int height, df_color first);
DF_API void df_board_copy(df_board *target, const df_board *source);

/* A refused move or undo leaves the board as it was. */
DF_API df_status df_board_play(df_board *board, int column);
DF_API df_status df_board_undo(df_board *board);
DF_API bool df_board_can_play(const df_board *board, int column);

DF_API int df_board_width(const df_board *board);
DF_API int df_board_height(const df_board *board);
DF_API int df_board_move_count(const df_board *board);
/* The column of move `index`, from 0, or -1 if there is no such move. */
DF_API int df_board_move(const df_board *board, int index);
/* The discs in a column, which is the row where the next one lands; -1 off the board. */
DF_API int df_board_column_height(const df_board *board, int column);
/* DF_NO_COLOR for an empty cell and off the board. */
DF_API df_color df_board_cell(const df_board *board, int column, int row);

DF_API df_color df_board_first(const df_board *board);
/* In a finished game, the side that would have moved next. */
DF_API df_color df_board_to_move(const df_board *board);
DF_API bool df_board_is_over(const df_board *board);
/* DF_NO_COLOR while the game goes on, and in a draw. */
DF_API df_color df_board_winner(const df_board *board);
/* Writes every winning line at its full length and returns how many there are. */
DF_API int df_board_winning_lines(const df_board *board, df_line lines[DF_MAX_WINNING_LINES]);

/*
 * A score is for the side to move. 0 is a draw; a win whose last disc drops onto a board holding
 * m discs scores (cells + 1 - m) / 2; a loss is the negative of the opponent's win.
 * Returns the N of "win in N" or "loss in N": the winner's own drops from now on. 0 for a draw.
 */
DF_API int df_score_distance(const df_board *board, int score);

#endif

/* For tests of the bot and the coach: a shared solver, plausible games, and the rules on a plain
 * grid, which shares no code with what it checks. */
#ifndef TESTS_SUPPORT_COACHING_H
#define TESTS_SUPPORT_COACHING_H

#include "support/testing.h"

/* Group fixtures: each test's state is a one-thread solver. */
int open_shared_solver(void **state);
int close_shared_solver(void **state);

int exact_score(df_solver *solver, const df_board *board);
/* Both are for the side that plays the column, which must be open. */
int column_score(df_solver *solver, const df_board *board, int column);
df_outcome column_outcome(df_solver *solver, const df_board *board, int column);
int sign_of(int score);

df_board played(const df_board *board, int column);

/* A seeded game between low levels that has `discs` discs and is not over. */
df_board bot_game(int width, int height, int discs, uint64_t *seed);

typedef struct plain_grid {
    int width;
    int height;
    int heights[DF_MAX_SIDE];
    df_color cells[DF_MAX_SIDE][DF_MAX_SIDE]; /* by column, then row */
} plain_grid;

plain_grid plain_grid_of(const df_board *board);
plain_grid plain_drop(const plain_grid *grid, df_color color, int column);
bool plain_is_open(const plain_grid *grid, int column);
/* Whether the cell is free and would give `color` four in a row. */
bool plain_is_threat(const plain_grid *grid, df_color color, df_cell cell);
bool plain_drop_wins(const plain_grid *grid, df_color color, int column);
int plain_count_wins(const plain_grid *grid, df_color color);
/* Asserts that the line is straight, four or longer, and all of `color` but for the free `gap`. */
void assert_line_lacks_only(const plain_grid *grid, const df_line *line, df_color color,
                            df_cell gap);

#endif

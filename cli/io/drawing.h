/* Boards and verdicts for a person to read. With `color` they hold terminal escape codes. */
#ifndef CLI_IO_DRAWING_H
#define CLI_IO_DRAWING_H

#include "io/text.h"

/* The grid with its labels. */
void draw_board(text *out, const df_board *board, bool color);
/* "Red" or "Gold". */
void draw_side(text *out, df_color side, bool color);
/* A line such as "The game is over: Red has won with A1 A2 A3 A4." */
void draw_result(text *out, const df_board *board, bool color);
/* df_column_text, for a search that has stopped and so is no longer "Working". */
const char *final_column_text(const df_analysis *analysis, int column,
                              char buffer[DF_VERDICT_TEXT_SIZE]);
/* A line for whose turn it is and how the game stands, and a line for each column. */
void draw_analysis(text *out, const df_board *board, const df_analysis *analysis, bool color);

#endif

/* Boards drawn as text, over several lines or on one. */
#ifndef DF_NOTATION_GRID_H
#define DF_NOTATION_GRID_H

#include "notation/lines.h"
#include "notation/reading.h"

/* Each returns false, having changed nothing, if the input is not of its kind. */

/* Reads the grid that starts on the current line, and drops its lines. */
bool df_take_grid(line_queue *lines, reading *target);
/* Reads a whole board from one line: a UCI row, a list of cells, or rows with slashes between. */
bool df_read_flat_board(reading *target, span text);
bool df_read_slashed_rows(reading *target, span text);

#endif

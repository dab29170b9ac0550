/* A board as the discs of each column from the bottom up, with nothing for the cells above them. */
#ifndef DF_IMPORT_STACKS_H
#define DF_IMPORT_STACKS_H

#include "import/grid.h"
#include "import/lines.h"

/* Gaps of `parting` lie between the columns. */
bool df_take_stacks(picture *drawn, const reading *target, stretch all, int parting);
/* A line for each column, as "Column 1: R, Y" and "Column 2: empty". */
bool df_find_stacks(line_queue *lines, int start, const reading *target, drawing *found);

#endif

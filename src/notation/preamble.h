/* What comes before positions: titles, comments and a table's headings. */
#ifndef DF_NOTATION_PREAMBLE_H
#define DF_NOTATION_PREAMBLE_H

#include "notation/table.h"

/* A line that is skipped without a word: blank, a comment, a code fence or a rule. */
bool df_is_filler(span line);

/*
 * Looks for a table's headings in the first lines, and opens the table. A table without a column
 * of positions is refused as a whole, since its rows could pass for moves.
 */
df_status df_find_table(table *sheet, line_queue *lines, reading *target);

/* Drops the current line, with a note, if it is a title above a position. */
bool df_skip_title(line_queue *lines, reading *target);

/* Drops lines that hold no position, and remembers any size that they name. */
void df_skip_lines(line_queue *lines, int count, reading *target);
/* Notes a record whose size is not that one. */
void df_check_titled_size(reading *target);

#endif

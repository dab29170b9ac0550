/* A whole board on one line or in a JSON array: one list of cells, rows, columns or planes. */
#ifndef DF_IMPORT_FLAT_H
#define DF_IMPORT_FLAT_H

#include "import/marks.h"

bool df_is_board_line(const reading *target, span text);
df_status df_read_board_line(reading *target, span text);

/* Whether the array is one board, rather than moves or a list of records. */
bool df_is_json_board(const reading *target, span array);
df_status df_read_json_board(reading *target, span array);

/* A row of a data set, which may be a copy of the UCI one with digits for cells. */
df_status df_read_data_row(reading *target, const picture *drawn);
/* The separator, if the line is a row of the UCI data set, even a damaged one; else 0. */
char df_uci_separator(const reading *target, span text);

#endif

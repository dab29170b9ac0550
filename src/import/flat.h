/* A whole board on one line or in a JSON array: rows, one list of cells, stacks or planes. */
#ifndef DF_IMPORT_FLAT_H
#define DF_IMPORT_FLAT_H

#include "import/grid.h"
#include "import/json.h"

/* Whether the grid's one line is a board. An array `may_be_list` of boards that look like planes.
 */
bool df_shape_line(grid *block, bool may_be_list, drawing *found);
df_status df_read_drawing(reading *target, drawing *found);

/* A quick test for the usual game in JSON, which has too many high columns for cells or labels. */
static inline bool is_array_of_moves(span text) {
    return starts_with(text, "[") && last_char(text) == ']' &&
           has_only(json_inside(text), ", 123456789") &&
           count_char(text, '3') + count_char(text, '4') + count_char(text, '5') > 3;
}

/* Whether the array is one board, rather than moves or a list of records. */
bool df_is_json_board(const reading *target, span array);
df_status df_read_json_board(reading *target, span array);

/* A row of a data set, which may be a copy of the UCI one with digits for cells. */
df_status df_read_data_row(reading *target, const picture *drawn);
/* The separator, if the line is a row of the UCI data set, even a damaged one; else 0. */
char df_uci_separator(const reading *target, span text);

#endif

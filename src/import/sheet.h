/* A table in CSV or its kin: headings, then in each row a position in one column or in one for each
 * cell. */
#ifndef DF_IMPORT_SHEET_H
#define DF_IMPORT_SHEET_H

#include "import/fields.h"
#include "notation/details.h"

typedef struct cell_columns {
    int count; /* 0 where one column holds the position */
    int width; /* if their headings name the cells, as a1 to g6; else 0 */
    int columns[DF_MAX_CELLS +
                1]; /* then those of a1, a2 and so on; else in the order of the text */
} cell_columns;

typedef struct sheet {
    bool is_open;
    int column;
    cell_columns cells;
    int detail_columns[DETAIL_COUNT]; /* -1 for those that it lacks */
    bool counts_from_0;               /* by a remark in the heading of the positions */
    fields headings;
    fields current;
} sheet;

/*
 * Looks for headings in the first lines, and opens the sheet. One without a column of positions is
 * refused as a whole, since its rows could pass for moves.
 */
df_status df_find_sheet(sheet *rows, line_queue *lines, reading *target);
/* Gives the headings of the UCI data set to rows that came without them. The sheet stays closed. */
void df_name_uci_columns(sheet *rows, const reading *target, char separator);

/* Reads the current row and drops its lines. False if it holds nothing, like a blank row. */
bool df_take_sheet_row(sheet *rows, line_queue *lines, reading *target);

#endif

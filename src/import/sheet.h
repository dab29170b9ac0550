/* A table in CSV or its kin: headings, then a position in each row. */
#ifndef DF_IMPORT_SHEET_H
#define DF_IMPORT_SHEET_H

#include "import/lines.h"
#include "notation/details.h"

/* A row, split into its fields. */
typedef struct fields {
    buffer text;     /* each field ends with NUL */
    buffer pointers; /* to the fields */
    df_row row;
} fields;

static inline span field_of(df_row row, int column) {
    return trimmed(
        span_of(row.fields && column >= 0 && column < row.count ? row.fields[column] : ""));
}

/* An open quote ends with the line. False if the fields are too many, or memory ran out. */
bool df_split_fields(fields *out, span line, char separator);
/* Takes the row that starts on the current line, and drops its lines. */
df_status df_take_fields(fields *out, line_queue *lines, df_row headings, reading *target);
void df_free_fields(fields *all);

/* A column for each cell: in the order a1, a2 and so on if they are named so, else by number. */
typedef struct cell_columns {
    int count; /* 0 where one column holds the position */
    int width; /* 0 unless they are named */
    int columns[DF_MAX_CELLS + 1];
} cell_columns;

bool df_find_named_cells(cell_columns *cells, df_row headings);
bool df_find_numbered_cells(cell_columns *cells, df_row headings);
void df_read_cells(const cell_columns *cells, df_row row, reading *target);
/* The headings of the UCI data set, for rows that came without them. */
void df_name_uci_columns(fields *headings, const reading *target, char separator);

typedef struct sheet {
    bool is_open;
    bool is_arff; /* so that % opens a comment */
    int column;   /* of the positions, or -1 */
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
void df_find_sheet(sheet *rows, line_queue *lines, reading *target);
/* Reads the current row and drops its lines. False if it holds nothing, like a blank row. */
bool df_take_sheet_row(sheet *rows, line_queue *lines, reading *target);

#endif

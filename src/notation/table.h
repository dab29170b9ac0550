/* CSV and its kin: a row of headings, then a position in one column of each row. */
#ifndef DF_NOTATION_TABLE_H
#define DF_NOTATION_TABLE_H

#include "notation/details.h"
#include "notation/lines.h"

typedef struct fields {
    buffer text;     /* each field ends with NUL */
    buffer pointers; /* to the fields */
    df_row row;
} fields;

typedef struct table {
    bool is_open;
    char separator; /* 0 if there is only one column */
    int column;
    int detail_columns[DETAIL_COUNT]; /* -1 for those that the table lacks */
    bool counts_from_0;               /* by a remark in the heading of the positions */
    fields headings;
    fields current;
} table;

/* An open quote ends with the line. False if the fields are too many, or memory ran out. */
bool df_split_fields(fields *out, span line, char separator);
void df_free_fields(fields *row);

/* How likely the line is a table's headings: 0 if it is not, and more for a better column. */
int df_rate_headings(table *sheet, const reading *target, span line);
/* Takes the current line as the headings. */
df_status df_open_table(table *sheet, line_queue *lines, reading *target);
/* Reads the current row and drops its lines. False if it holds nothing, like a blank row. */
bool df_take_table_row(table *sheet, line_queue *lines, reading *target);
void df_free_table(table *sheet);

#endif

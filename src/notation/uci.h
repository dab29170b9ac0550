/* Rows of the UCI data set as a table, whose position is spread over a column for each cell. */
#ifndef DF_NOTATION_UCI_H
#define DF_NOTATION_UCI_H

#include "notation/table.h"

typedef struct uci_table {
    char separator; /* 0 unless the input starts with UCI headings or a UCI row */
    bool has_own_headings;
    fields headings;
    fields current;
} uci_table;

/* The headings that some copies of the data set have. */
bool df_is_uci_headings(span line);
/* Whether the line is those headings, or a row. */
bool df_is_uci_line(const reading *target, span line);
/* Opens the table if the line is its headings or one of its rows. */
void df_detect_uci_table(uci_table *sheet, const reading *target, span line);
/* Splits the line into `current`, and returns the part of it that holds the position. */
span df_split_uci_row(uci_table *sheet, reading *target, const text_line *line);
void df_free_uci_table(uci_table *sheet);

#endif

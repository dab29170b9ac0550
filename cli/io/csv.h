/* Writing CSV fields. */
#ifndef CLI_IO_CSV_H
#define CLI_IO_CSV_H

#include "io/text.h"

/* Quotes the field where needed, and keeps a spreadsheet from running it as a formula. */
void append_csv_field(text *out, const char *field, char separator);

/* Exactly `count` fields, each followed by the separator. Surplus ones join the last. */
void append_csv_row(text *out, df_row row, int count, char separator);

#endif

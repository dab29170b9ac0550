/* A row of CSV, split into its fields. */
#ifndef DF_IMPORT_FIELDS_H
#define DF_IMPORT_FIELDS_H

#include "import/lines.h"
#include "notation/reading.h"

typedef struct fields {
    buffer text;     /* each field ends with NUL */
    buffer pointers; /* to the fields */
    df_row row;
} fields;

/* An open quote ends with the line. False if the fields are too many, or memory ran out. */
bool df_split_fields(fields *out, span line, char separator);
/* Takes the row that starts on the current line, and drops its lines. */
df_status df_take_fields(fields *out, line_queue *lines, df_row headings, reading *target);
void df_free_fields(fields *all);

static inline span field_of(df_row row, int column) {
    return trimmed(
        span_of(row.fields && column >= 0 && column < row.count ? row.fields[column] : ""));
}

#endif

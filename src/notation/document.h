/* JSON in a stream: where a document ends, and the records within it. */
#ifndef DF_NOTATION_DOCUMENT_H
#define DF_NOTATION_DOCUMENT_H

#include "notation/lines.h"
#include "notation/reading.h"

typedef struct document {
    buffer text;
    span values;         /* not yet read */
    span items;          /* of the list of records being read */
    const char *counted; /* the place whose line number is known */
    uint64_t line;
} document;

bool df_starts_document(span line);
/* Gathers the document that starts on the current line, and drops its lines. */
df_status df_take_document(line_queue *lines, document *json, reading *target);
/* Reads the next record and tells its line. False if there is none. */
bool df_next_in_document(document *json, reading *target, uint64_t *line);

#endif

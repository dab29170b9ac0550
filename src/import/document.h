/* JSON in a stream: where a document ends, and the records within it. */
#ifndef DF_IMPORT_DOCUMENT_H
#define DF_IMPORT_DOCUMENT_H

#include "import/lines.h"
#include "notation/reading.h"

typedef struct document {
    buffer text;
    span values;         /* not yet read */
    span items;          /* of the list of records being read */
    const char *counted; /* up to where the lines are counted */
    uint64_t line;
    bool is_board;    /* its first value, which is then no list of records */
    bool is_assigned; /* to a name in source code, so that what follows its value is code too */
} document;

/* The line from where a document starts, which may be after "board = np.array("; or nothing. */
span df_document_start(span line);
/* Gathers the document that starts on the current line, and drops its lines. */
df_status df_take_document(line_queue *lines, document *json, reading *target);
/* Whether that document is an array of one board. Any words after it are then left out. */
bool df_holds_one_board(document *json, const reading *target);
/* Reads the next record and tells its line. False if there is none. */
bool df_next_in_document(document *json, reading *target, uint64_t *line);

#endif

/* Detects the form of each record in a stream, and hands it to the code for that form. */
#ifndef DF_IMPORT_RECORDS_H
#define DF_IMPORT_RECORDS_H

#include "import/document.h"
#include "import/move_lines.h"
#include "import/scene.h"
#include "import/sheet.h"

typedef struct record_stream {
    uint64_t line; /* where the last record starts */
    bool has_row;  /* it is rows.current */
    bool has_records;
    bool sought_sheet;
    bool in_run_of_games; /* the last line was a game by itself */
    bool allows_title;
    uint64_t board_end;    /* the number of the line below the last drawing */
    uint64_t below_rule;   /* and below the last rule that was skipped */
    uint64_t barren_lines; /* no board starts on the lines up to this one */
    line_style style;
    scene ahead;
    document json;
    sheet rows;
    line_queue lines;
} record_stream;

/* Reads a position or a refusal into `target`. False at the end. */
bool df_read_record(record_stream *in, reading *target);
void df_free_stream(record_stream *in);

#endif

/* A board drawn over several lines: the block of rows that are alike. */
#ifndef DF_IMPORT_DRAWING_H
#define DF_IMPORT_DRAWING_H

#include "import/lines.h"
#include "import/rows.h"

typedef struct drawing {
    int end;                 /* the index of the line after its last row */
    message_code assumption; /* to be noted, if the picture is read */
    df_message fault;        /* why its rows make no picture */
    picture drawn;
} drawing;

/* Whether a drawing starts on line `start`. */
bool df_find_drawing(line_queue *lines, int start, const reading *target, drawing *found);

#endif

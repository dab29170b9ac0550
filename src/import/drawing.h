/* A board drawn over several lines: the block of rows that are alike. */
#ifndef DF_IMPORT_DRAWING_H
#define DF_IMPORT_DRAWING_H

#include "import/lines.h"
#include "import/rows.h"

typedef struct drawing {
    int end;           /* the index of the line after its last row */
    bool may_be_games; /* its lines are games too */
    df_message fault;  /* why its rows make no picture */
    picture drawn;
} drawing;

/* Whether a drawing starts on line `start`. `width` is that which its column labels suggest. */
bool df_find_drawing(line_queue *lines, int start, const reading *target, int width,
                     drawing *found);

#endif

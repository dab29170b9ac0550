/* A board drawn over several lines, or as planes that follow each other. */
#ifndef DF_IMPORT_DRAWING_H
#define DF_IMPORT_DRAWING_H

#include "import/grid.h"
#include "import/lines.h"

typedef enum drawing_kind {
    NO_DRAWING,
    DRAWN_ON_ONE_LINE,
    DRAWN_IN_ROWS,
    DRAWN_AS_PLANES
} drawing_kind;

/* What starts on line `start`. `is_first` says that no record came before it. */
drawing_kind df_find_drawing(line_queue *lines, int start, const reading *target, bool is_first,
                             drawing *found);

#endif

/* Rows whose empty cells are spaces, so that only its place on the line tells a disc's column. */
#ifndef DF_IMPORT_SPACES_H
#define DF_IMPORT_SPACES_H

#include "import/marks.h"

/* Where the cells lie. What the labels do not say, the first rows that fit do. */
typedef struct ruler {
    int width;
    int first;    /* the place of the first label, if they have a `step` */
    int step;     /* from one label to the next, or 0 */
    int length;   /* within a frame, or 0 */
    int phase;    /* one more than the place of a disc within its step, or 0 */
    bool is_bare; /* some row has no frame or number, so that an empty one may have been lost */
} ruler;

/* By the column labels that the line starts with. It has no width if there are none. */
ruler df_ruler_of(span text);
/* Puts the cells of the line's rows at `out`, if it has any that fit. */
stretch df_cut_by_place(mark *out, int room, span text, ruler *places);

#endif

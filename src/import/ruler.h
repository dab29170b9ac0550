/* Rows whose empty cells are spaces, so that only its place on the line tells a disc's column. */
#ifndef DF_IMPORT_RULER_H
#define DF_IMPORT_RULER_H

#include "notation/picture.h"

/* Where the cells lie on a line. Without column labels only their number is known. */
typedef struct ruler {
    int width;
    int first;
    int step; /* or 0 */
} ruler;

/* Each sets `places.width` cells, if the line fits. */

/* Such as "|   X O       |", with the cells spread evenly within the frame. */
bool df_cut_framed_row(mark *cells, span text, ruler places);
/* With each disc right above or below its label. */
bool df_cut_labelled_row(mark *cells, span text, ruler places);

#endif

/* A board drawn with symbols: which is which disc, which way is up, and a game that reaches it. */
#ifndef DF_NOTATION_PICTURE_H
#define DF_NOTATION_PICTURE_H

#include "notation/reading.h"
#include "notation/symbols.h"

typedef struct picture {
    int lines;         /* 1 for a list of all cells, whose size must be the expected one */
    int length;        /* of a line. A picture of more than DF_MAX_CELLS is refused unread. */
    bool is_array;     /* from a program, so that a line may be a column */
    bool is_by_column; /* for certain. If its marks are x, o and b, it is from UCI and x began. */
    mark marks[DF_MAX_CELLS]; /* in the order of the text */
} picture;

/*
 * Takes the usual reading if it obeys gravity and the counts. Failing that, it tries each order of
 * the cells with each symbol as the empty one, and takes the legal board if there is just one.
 */
df_status df_read_picture(reading *target, const picture *drawn);

/* The rows from the top and the side to move, as in "7/7/7/7/3y3/3r3 r". */
bool df_is_fen(span text);
df_status df_read_fen(reading *target, span text);

/* df_board_from_cells, with the refusal as a message. */
df_status df_reconstruct(df_board *board, int width, int height, const uint8_t *cells,
                         df_color first, df_diagnosis *diagnosis, df_message *refusal);

#endif

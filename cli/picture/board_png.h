/* A board as a PNG picture, with column labels and any winning line. */
#ifndef CLI_PICTURE_BOARD_PNG_H
#define CLI_PICTURE_BOARD_PNG_H

#include "io/text.h"

/* `verdicts` may be NULL. A last move that was only worked out from a board should not be shown. */
void append_board_png(text *out, const df_board *board, bool shows_last_move,
                      const df_analysis *verdicts);

#endif

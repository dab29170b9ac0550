/* Games written as their moves: numbers, letters, cells and links. */
#ifndef DF_NOTATION_MOVES_H
#define DF_NOTATION_MOVES_H

#include "notation/reading.h"

/* Empties the board, with the size and first player known so far. */
df_status df_begin_game(reading *target);
/* Plays a column number as it was written, counting from `lowest`. */
df_status df_play_number(reading *target, int number, int lowest);
/* Plays on from the board as it is. */
df_status df_play_moves(reading *target, span text);
/* Reads a whole game, as moves or as a link. */
df_status df_read_game(reading *target, span text);

/* The number of a label such as "12." at the start of the text, or -1. */
int df_move_label(span text);

bool df_is_number(span text);
df_status df_read_number_as_moves(reading *target, span text);

bool df_is_link(span text);
df_status df_read_link(reading *target, span text);

#endif

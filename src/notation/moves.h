/* Games written as their moves: numbers, letters, cells and links. */
#ifndef DF_NOTATION_MOVES_H
#define DF_NOTATION_MOVES_H

#include "notation/details.h"
#include "notation/pattern.h"

/* Two numbers in brackets, with all that may part them from the next two. */
#define PAIR_PATTERN "([[( \n]*%d+[, \n]+%d+[ \n]*&[)%]][)%],; \t\n]*)"

/* Empties the board, with the size and first player known so far. */
df_status df_begin_game(reading *target);
/* Plays a column number as it was written, counting from `lowest`. */
df_status df_play_number(reading *target, int number, int lowest);
/* Plays exactly one move, which is a number, a letter or a cell, perhaps in quotes. */
df_status df_play_column(reading *target, span column);
/* Plays on from the board as it is. */
df_status df_play_moves(reading *target, span text);
/* Reads a whole game, as moves or as a link. */
df_status df_read_game(reading *target, span text);

/* For moves that name their player. `players` starts empty, and keeps the two names. */
df_status df_check_player(reading *target, span players[2], span name);
/* After the last of them: the first name says which colour began, if it is one. */
df_status df_settle_first(reading *target, const span players[2]);

/* The number of a label such as "12." at the start of the text, or -1. */
int df_move_label(span text);

bool df_is_link(span text);
bool df_is_link_to_game(span text);
df_status df_read_link(reading *target, span text);

/* Keeps a link's parameter, if it is about the size, the rules, the numbering or the history. */
void df_keep_parameter(reading *target, details *given, entry parameter);

#endif

/* Boards drawn with symbols: which symbol is which disc, and the game that reaches the board. */
#ifndef DF_NOTATION_SYMBOLS_H
#define DF_NOTATION_SYMBOLS_H

#include "notation/reading.h"

enum { SYMBOL_BLANK = ' ', SYMBOL_TEN = '0' + 10, NO_SYMBOL = 0 };

/* One character for a cell's text, such as "x", "-1", "2.0" or "null"; NO_SYMBOL for other words.
 */
char df_symbol_of(span cell);
/* The same for a player, but NO_SYMBOL for a colour's name, which means that colour. */
char df_symbol_of_player(span name);
bool df_is_cell_symbol(char symbol);
bool df_is_empty_symbol(char symbol);

typedef struct picture {
    int width;
    int height;
    char symbols[DF_MAX_CELLS]; /* row by row from the top left */
    df_color first;             /* if the input says so */
    df_color to_move;           /* likewise */
    char player_symbol;         /* if it names that player by a symbol */
} picture;

/* For a board that came as one list of `count` cells. */
df_status df_size_flat_picture(reading *target, picture *drawn, int count);
/* For a board whose rows give its size. */
df_status df_size_picture(reading *target, picture *drawn, int width, int height);

df_status df_refuse_ragged_row(reading *target, int index, int cells, int top_cells);

/* Writes the cells as df_board_from_cells takes them. */
df_status df_color_cells(reading *target, const picture *drawn, uint8_t cells[DF_MAX_CELLS]);
df_status df_read_picture(reading *target, const picture *drawn);

#endif

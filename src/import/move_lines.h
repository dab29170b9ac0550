/* Lines of moves in a stream, where a score may follow and a numbered game may run on. */
#ifndef DF_IMPORT_MOVE_LINES_H
#define DF_IMPORT_MOVE_LINES_H

#include "import/lines.h"
#include "notation/reading.h"

/* How earlier lines were written, which decides what "7 2" means. */
typedef enum line_style {
    STYLE_UNKNOWN,
    STYLE_SEPARATED, /* 4 4 5 3 */
    STYLE_PACKED,    /* 4453, or 4453 -2 */
    STYLE_COMMA,     /* 4453,-2 */
} line_style;

/* Without a comment, a label such as "Moves:", or the number of an item in a list of games. */
span df_without_trimmings(span text);
/* Whether the line is a legal game, by itself. Changes nothing. */
bool df_is_game(const reading *target, span text);
/* Whether the line assigns a list of moves that it leaves open, as "int moves[] = {" does. */
bool df_opens_list(span text);
/* Reads the current line and any that continue it, and drops them. */
void df_take_move_lines(line_queue *lines, reading *target, line_style *style);

/* Reads moves that a spreadsheet has treated as a number, 4453.0 or 4.453E+03. False if it is none.
 */
bool df_read_as_number(reading *target, span text);

#endif

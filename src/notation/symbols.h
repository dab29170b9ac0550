/*
 * What people write in a cell, reduced to one character, its symbol. Letters are capitals, N is -1
 * and @ a filled circle; K, W and U are black, white and blue; B is blank, black or blue.
 */
#ifndef DF_NOTATION_SYMBOLS_H
#define DF_NOTATION_SYMBOLS_H

#include "notation/pattern.h"
#include "notation/unicode.h"

#define HOLE_SYMBOLS " ._-*"
/* Of two discs' symbols the earlier is red, and so is one up to K by itself. */
#define DISC_SYMBOLS "RX@01KWBUEON2GY"
/* Those of them that never stand for an empty cell. */
#define SURE_DISC_SYMBOLS "RX@1GY"

enum { BLANK = ' ', NO_SYMBOL = 0 };

/*
 * The symbol of "x", "-1", "2.0", "null", "Cell.RED", an emoji or its shortcode. A character that
 * has no usual meaning gets a symbol of its own. NO_SYMBOL for other words.
 */
char df_symbol_of(span text);
/* One with no usual meaning, for text that is surely a cell. */
char df_own_symbol(span text);

typedef struct mark {
    span text; /* as it was typed */
    char symbol;
    /* For code that finds rows: what parts it from the mark before, and whether it has a use. */
    char gap;
    bool is_taken;
} mark;

static inline mark blank_mark(void) {
    return (mark){span_of(" "), .symbol = BLANK};
}

static inline char symbol_of_character(int ascii) {
    return (char)(is_letter(ascii) ? lower_case(ascii) - 'a' + 'A' : ascii);
}

static inline bool is_usual_symbol(char symbol) {
    return is_among(symbol, HOLE_SYMBOLS DISC_SYMBOLS);
}

/* NO_SYMBOL for "red" and "gold", which are those colours in any picture, and for "player1". */
static inline char symbol_of_player(span name) {
    return (char)(is_one_of(name, "red gold yellow true false") || starts_with(name, "p")
                      ? NO_SYMBOL
                      : df_symbol_of(name));
}

#endif

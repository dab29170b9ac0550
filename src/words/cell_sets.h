/* The sets of cells that a rule of a plan can name in a few words. */
#ifndef DF_WORDS_CELL_SETS_H
#define DF_WORDS_CELL_SETS_H

#include "board/geometry.h"

enum { MAX_LISTED_CELLS = 3 };

/* The cells that a plan can speak of. Rows count as players do: the bottom row is odd. */
typedef struct free_cells {
    geometry shape;
    bitboard all;
    bitboard odd;
    bitboard even;
} free_cells;

typedef enum set_kind {
    SET_COLUMNS,   /* "drop in C or E" */
    SET_ODD,       /* "take an odd cell in A" */
    SET_EVEN,      /* "take an even cell" */
    SET_UP_TO_ROW, /* "drop in C, up to row 4" */
    SET_LISTED,    /* "take C3 or E4" */
} set_kind;

typedef struct set_phrase {
    set_kind kind;
    unsigned columns;       /* a bit for each column that the set touches */
    unsigned other_columns; /* those that have cells of this kind too, and are left out */
} set_phrase;

free_cells df_free_cells(const geometry *shape, bitboard occupied);

/* The shortest true description of a set of free cells that is not empty. */
set_phrase df_phrase_of(const free_cells *free, bitboard cells);

/* "Anywhere but in C" is shorter than the other six columns. */
static inline bool names_exceptions(const set_phrase *phrase) {
    return __builtin_popcount(phrase->other_columns) < __builtin_popcount(phrase->columns) - 1 ||
           (phrase->other_columns == 0 && __builtin_popcount(phrase->columns) > 1);
}

#endif

/* One line of a board drawn as text. */
#ifndef DF_NOTATION_GRID_ROW_H
#define DF_NOTATION_GRID_ROW_H

#include "notation/symbols.h"

typedef enum row_kind {
    ROW_NONE,
    ROW_CELLS,
    ROW_DASHES, /* a frame, or empty cells: the other rows decide */
    ROW_FRAME,
    ROW_LABELS,
} row_kind;

/* Room for a whole board on one line, and for seeing that a line is longer. */
enum { MAX_ROW_SYMBOLS = DF_MAX_CELLS + 16 };

typedef struct grid_row {
    row_kind kind;
    int count;
    char symbols[MAX_ROW_SYMBOLS]; /* row labels and what lies outside a frame included */
    char delimiter;                /* between all cells, such as '|' or ','; else 0 */
    bool is_drawn;                 /* nobody would mean it as moves or as a word */
} grid_row;

/* `width` is needed only where spaces both separate cells and stand for empty ones. */
grid_row df_split_grid_row(span text, int width);

/* One of the two colours is set. */
typedef struct caption {
    df_color first;
    df_color to_move;
    char symbol; /* by which it names the player, if any */
} caption;

/* "Gold began", "X to move" or "Turn: red". Changes nothing if it is none. */
bool df_parse_caption(span text, caption *found);

#endif

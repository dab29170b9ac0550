/* The lines of a drawing while they are being gathered. */
#ifndef DF_IMPORT_BLOCK_H
#define DF_IMPORT_BLOCK_H

#include "import/rows.h"

enum { MAX_ROWS = 2 * DF_MAX_SIDE + 4 };

typedef struct block {
    line_queue *lines;
    const reading *target;
    ruler places; /* for rows that are spaced out */
    int count;
    int rules;  /* a bit for each row that has a rule below it */
    int spoilt; /* the index of a line that looks like a row but is none, or -1 */
    bool is_drawn;
    bool has_gaps;
    bool may_be_games;
    char alphabet[UINT8_MAX + 1];
    drawn_row rows[MAX_ROWS + 1];
} block;

/* False if the line has not come. */
static inline bool cut_line(const block *grid, int index, bool wait, drawn_row *out) {
    const drawn_row *last = grid->count ? &grid->rows[grid->count - 1] : NULL;
    bool may_be_spaced_out = !last || last->is_spaced_out || !(grid->is_drawn || last->is_array);
    *out = df_row_at(grid->lines, index, wait, may_be_spaced_out ? grid->places : (ruler){0});
    return !out->is_missing;
}

/* What lies outside a frame of bars is cut as two blanks. */
static inline int cells_among(const block *grid, int marks) {
    const drawn_row *model = &grid->rows[grid->count / 2];
    bool is_framed = model->delimiter == '|' && char_at(trimmed(model->text), 0) == '|' &&
                     model->marks->symbol == BLANK;
    return marks - (is_framed ? 2 : 0);
}

/* Whether a line beside the rows may be a damaged one. `length` is that of the others, in marks. */
bool df_looks_like_row(const block *grid, int index, int length);
/* A line in or beside `first` to `end` that may hold a row which was not taken; or -1. */
int df_line_of_lost_row(const block *grid, int first, int end);

#endif

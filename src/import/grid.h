/*
 * Lines cut into marks, and the rows among them. A row is any run of marks that could be cells, so
 * it makes no difference whether a board has a line for each row or all of them on one.
 */
#ifndef DF_IMPORT_GRID_H
#define DF_IMPORT_GRID_H

#include "import/spaces.h"

enum { MAX_ROWS = 4 * DF_MAX_SIDE, FEWEST_CELLS = DF_MIN_SIDE * DF_MIN_SIDE };

/* Two rows with their frames, which have run together. */
enum { LONGEST_SLIP = 2 * (DF_MAX_SIDE + 2) };

typedef struct grid_line {
    span text;
    span typed;
    stretch marks;
} grid_line;

typedef struct grid_row {
    stretch cells;
    int line;
} grid_row;

/* The first row below the top one that has another length. */
typedef struct ragged_row {
    int line;
    int number;
    int excess;
} ragged_row;

typedef struct grid {
    const reading *target;
    ruler places; /* has a width only if the empty cells are spaces that nothing parts */
    int labels;   /* how many columns have one */
    int count;    /* of the rows */
    ragged_row ragged;
    int line_count;
    int mark_count;
    grid_row rows[MAX_ROWS];
    grid_line lines[MAX_ROWS];
    mark marks[MAX_MARKS];
} grid;

typedef struct drawing {
    int end;                 /* the index of the line after its last row */
    message_code assumption; /* to be noted, if the picture is read */
    df_message fault;        /* why its rows make no picture */
    picture drawn;
} drawing;

/* They are accounted for, as a row, the labels or a rule. */
static inline void take_marks(stretch part) {
    for (int i = 0; i < part.count; i++) {
        part.marks[i].is_taken = true;
    }
}

void df_start_grid(grid *block, const reading *target, ruler places);
/* Returns how many rows the line adds. There must be room for a line. */
int df_add_line(grid *block, span text, span typed);
bool df_row_is_game(const grid *block, const grid_row *row);
/* Makes a picture of the rows that are alike. False if they do not start on the first line. */
bool df_shape_grid(grid *block, drawing *found);

/* Takes labels and frames off rows of one length. Sets the picture, or else its fault. */
void df_frame_picture(const grid *block, drawing *found);

/*
 * Sets the drawing's end, and a fault if anything beside the rows may be a damaged one. Returns the
 * first line that has a row, good or damaged.
 */
int df_check_rest(const grid *block, drawing *found);

#endif

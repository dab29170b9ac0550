/* One line of a board that is drawn over several. */
#ifndef DF_IMPORT_ROWS_H
#define DF_IMPORT_ROWS_H

#include "import/lines.h"
#include "import/marks.h"
#include "import/ruler.h"

typedef enum row_kind {
    ROW_NONE,
    ROW_CELLS,
    ROW_DASHES, /* a rule, or empty cells: the other rows decide */
    ROW_RULE,
    ROW_LABELS,
} row_kind;

/* With a label and a frame on either side. */
enum { MAX_ROW_MARKS = DF_MAX_SIDE + 5 };

typedef struct drawn_row {
    row_kind kind;
    int line; /* its index among the lines ahead */
    span text;
    char delimiter;
    bool is_missing; /* the line has not come */
    bool is_drawn;   /* nobody would mean it as moves or as a word */
    bool has_words;
    bool is_array;
    bool is_spaced_out; /* spaces are its empty cells, and also part them */
    bool is_bare;       /* and with no frame or number, so that an empty one may have been lost */
    int count;          /* of the marks, or of the labels */
    mark marks[MAX_ROW_MARKS];
} drawn_row;

/* `places` is needed only for a row that is spaced out, and a width of 0 rules that out. */
drawn_row df_row_at(line_queue *lines, int index, bool wait, ruler places);

/* A quick test, for the usual ways to label the columns. */
bool df_may_be_labels(span text);
/* By the column labels above or below the rows that start on a line, or else by the expected width.
 */
ruler df_find_ruler(line_queue *lines, int start, const reading *target);

static inline bool is_row(const drawn_row *each) {
    return each->kind == ROW_CELLS || each->kind == ROW_DASHES;
}

static inline stretch marks_of(const drawn_row *each) {
    return (stretch){each->marks, each->count};
}

/*
 * Takes row numbers and frames off rows of equal length, and returns how many rows are left:
 * none if a margin could be a column. `width` and `height` are the likeliest, for where the rows
 * leave that open.
 */
int df_trim_rows(drawn_row *rows, int count, int width, int height);
void df_drop_mark(drawn_row *each, int index);
void df_drop_outer_blanks(drawn_row *each);
bool df_closes_array(const drawn_row *each);

#endif

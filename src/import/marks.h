/* Cutting a line into the marks that could be cells, whatever stands between and around them. */
#ifndef DF_IMPORT_MARKS_H
#define DF_IMPORT_MARKS_H

#include "notation/picture.h"

/* What parts two marks, from the weakest. A break is "], [", a slash or the like. */
enum { GAP_NONE, GAP_SPACE, GAP_DELIMITER, GAP_BREAK, GAP_PLANE, GAP_WORDS };

/* Room for three planes of the largest board, and for seeing that a line is longer. */
enum { MAX_MARKS = 3 * DF_MAX_CELLS + 8, MAX_CUT_BYTES = 1 << 13 };

typedef struct strip {
    int count;
    int words;      /* that are no marks */
    char delimiter; /* between cells, such as '|' or ','; else 0 */
    bool has_brackets;
    mark marks[MAX_MARKS];
} strip;

/* Neighbouring marks. */
typedef struct stretch {
    const mark *marks;
    int count;
} stretch;

/* A line's marks, parted at its widest gaps. */
typedef struct groups {
    stretch all;
    int count;
    int planes;
    int longest;
    bool is_even;
    stretch each[DF_MAX_CELLS + 1];
} groups;

bool df_is_date(span text);
/* The time of day in a line of a chat or a log, such as "21:04:11,520"; or nothing. */
span df_stamp_of(span line);

static inline bool df_has_row_breaks(span text) {
    return count_char(text, '/') + count_char(text, '\\') >= DF_MIN_SIDE - 1;
}

void df_cut_marks(strip *out, span text);
/* The longest stretch that no word interrupts; if `is_even`, that has one kind of gap throughout.
 */
stretch df_longest_stretch(const strip *line, bool is_even);

int df_count_symbols(stretch part, const char *symbols);
/* Whether most symbols are usual ones, or they are as few as a board has. */
bool df_could_be_cells(stretch part);

#endif

/* Cutting a line into the marks that could be cells, whatever stands between and around them. */
#ifndef DF_IMPORT_MARKS_H
#define DF_IMPORT_MARKS_H

#include "import/tokens.h"
#include "notation/picture.h"

/* What parts two marks, from the weakest. A break is "], [", a slash or the like. */
enum { GAP_NONE, GAP_SPACE, GAP_DELIMITER, GAP_BREAK, GAP_PLANE, GAP_END };

/* Room for three planes of the largest board, and for words around them. */
enum { MAX_MARKS = 6 * DF_MAX_CELLS, MAX_CUT_BYTES = 1 << 13 };

/* Neighbouring marks. A word that is no cell is a mark too, with NO_SYMBOL. */
typedef struct stretch {
    mark *marks;
    int count;
} stretch;

/* Puts up to `room` marks at `out`. */
stretch df_cut_marks(mark *out, int room, span text);
/* What parts the cells of a line, such as '|' or ','; else 0. */
char df_delimiter_of(span text);

static inline int count_symbols(stretch part, const char *symbols) {
    int count = 0;
    for (int i = 0; i < part.count; i++) {
        count += is_among(part.marks[i].symbol, symbols);
    }
    return count;
}

static inline int count_words(stretch part) {
    int count = 0;
    for (int i = 0; i < part.count; i++) {
        count += !part.marks[i].symbol;
    }
    return count;
}

static inline stretch shortened(stretch cells, bool at_start, bool at_end) {
    return (stretch){cells.marks + at_start, cells.count - at_start - at_end};
}

/* How many parts there are between gaps of at least this width. */
static inline int count_parts(stretch all, int gap) {
    int count = 1;
    for (int i = 1; i < all.count; i++) {
        count += all.marks[i].gap >= gap;
    }
    return count;
}

/* Three letters together, or any beyond ASCII. */
static inline bool has_word(span line) {
    int run = 0;
    for (; !is_empty(line) && run < 3; line.at++) {
        run = is_letter(*line.at) || char_at(line, 0) >= 0x80 ? run + 1 : 0;
    }
    return run == 3;
}

/* As many as it has room for. */
static inline stretch marks_of(const picture *drawn) {
    int count = drawn->lines * drawn->length;
    return (stretch){(mark *)drawn->marks, count < DF_MAX_CELLS ? count : DF_MAX_CELLS};
}

/* Each symbol once. */
typedef struct alphabet {
    char symbols[UINT8_MAX + 1];
} alphabet;

static inline alphabet alphabet_of(stretch part) {
    alphabet found = {{0}};
    for (int i = 0, count = 0; i < part.count; i++) {
        if (part.marks[i].symbol && !is_among(part.marks[i].symbol, found.symbols)) {
            found.symbols[count++] = part.marks[i].symbol;
        }
    }
    return found;
}

#endif

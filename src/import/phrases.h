/* What sentences say about a game: whose turn it is, and who played where. */
#ifndef DF_IMPORT_PHRASES_H
#define DF_IMPORT_PHRASES_H

#include "import/lines.h"
#include "notation/reading.h"
#include "notation/symbols.h"

enum { NO_CAPTION = -1 };

/* The next word, without the signs around it. */
static inline span take_name(span *text) {
    static const char separators[] = " \t.,:;=()[]{}<>*_!?\"'`|#";
    skip_any(text, separators);
    return take_until(text, separators);
}

static inline bool is_side(span word) {
    return is_one_of(word, "red gold yellow blue black white x o r y g") ||
           (char_at(word, 0) >= 0x80 && is_among(df_symbol_of(word), DISC_SYMBOLS));
}

/* Moves, perhaps with a slip, rather than a sentence. */
static inline bool has_only_columns(span text) {
    return has_only(text, "abcdefghijABCDEFGHIJ0123456789 \t.,;");
}

/* BEGAN for "Gold began", TO_MOVE for "Turn: X", READER_PLAYS for "You are O", or NO_CAPTION. */
int df_parse_caption(span text, player *named);

/* How many moves a line such as "Red plays column 4" or "x3 o4" tells; -1 if one is in doubt. */
int df_count_logged_moves(span text);
/* One such line that names no side, as "Win in 3", is a title unless others follow it. */
bool df_starts_log(line_queue *lines, int index, const reading *target);
/* Whether the line is the headings of a table of one game, as "| Turn | Player | Column |". */
bool df_heads_moves(span line);
/* Reads such lines from the current one, and drops them. False if they are too few for a log. */
bool df_take_log(line_queue *lines, reading *target);

#endif

/* One position while it is being read, whatever its form. */
#ifndef DF_NOTATION_READING_H
#define DF_NOTATION_READING_H

#include "board/board.h"
#include "dropfour/words.h"
#include "notation/unicode.h"
#include "words/message.h"

/* A side, as a caption, a key or a table's column names it. */
typedef struct player {
    df_color color;
    char symbol;      /* if it is named by one, which a picture may give to either colour */
    bool is_doubtful; /* the discs overrule it */
} player;

/* The order in which a board's cells are written. */
typedef enum layout { TOP_ROW_FIRST, BOTTOM_ROW_FIRST, COLUMNS_UP, COLUMNS_DOWN } layout;

/* What the text around a board may say: "Gold began", "Turn: X" or "You are O". */
enum { BEGAN, TO_MOVE, READER_PLAYS, CAPTION_KINDS };

enum { MAX_NOTES = 8 };

typedef struct reading {
    df_read_options options; /* the caller's, and then what the input itself says */
    df_format given_format;  /* the caller's, which still holds within a cell or a string */
    int depth;               /* how many table cells and JSON strings it lies within */
    /* Reads such a cell or string, which may hold any form. */
    df_status (*read_value)(struct reading *target, span text);
    layout list_layout; /* that of the last board to come as one list of cells */
    bool has_outcomes;  /* such a list has had one after its cells */
    bool is_in_code;    /* an array that was assigned or wrapped in a call, so no list of records */
    bool says_numbering; /* the record itself has set options.zero_based */
    int titled_width;    /* a size named in the skipped lines above the record, or 0 */
    int titled_height;
    player mover; /* by a key or a column */
    player captions[CAPTION_KINDS];
    df_board board;
    bool has_history;
    int derived; /* without history: how many moves were worked out, or 0 for all */
    df_message refusal;
    int note_count;
    df_message notes[MAX_NOTES]; /* last, so that only those in use need copying */
} reading;

static inline void copy_reading(reading *copy, const reading *source) {
    memcpy(copy, source,
           offsetof(reading, notes) + (size_t)source->note_count * sizeof(df_message));
}

/*
 * Each takes a code of words/message_list.h and its arguments. A note tells of an assumption. The
 * first refusal stands, and nothing is noted after it, so steps need not check each other.
 */
#define REFUSE(target, ...) df_reject(target, SAY_##__VA_ARGS__)
#define NOTE(target, ...) df_note(target, SAY_##__VA_ARGS__)
#define QUOTE(typed) df_excerpt(typed).text

df_status df_reject(reading *target, message_code code, ...);
void df_note(reading *target, message_code code, ...);

static inline bool is_refused(const reading *target) {
    return target->refusal.code != SAY_NOTHING;
}

static inline df_status status_of(const reading *target) {
    return is_refused(target) ? df_message_status(&target->refusal) : DF_OK;
}

static inline int expected_width(const reading *target) {
    return target->options.width ? target->options.width : DF_STANDARD_WIDTH;
}

static inline int expected_height(const reading *target) {
    return target->options.height ? target->options.height : DF_STANDARD_HEIGHT;
}

static inline int expected_cells(const reading *target) {
    return expected_width(target) * expected_height(target);
}

static inline bool is_expected_size(const reading *target, int width, int height) {
    return width == expected_width(target) && height == expected_height(target);
}

/* A key or a variable may say that the lists of a board are its columns. */
static inline void heed_board_name(reading *target, span name) {
    if (target->given_format == DF_FORMAT_AUTO && is_one_of(name, "columns cols")) {
        target->given_format = DF_FORMAT_COLUMNS;
    }
}

/* The input gives this size, which must be supported and agree with the caller's. */
df_status df_carry_size(reading *target, int width, int height);

#endif

/* Positions as text: reading every form that people hold them in, and writing them. */
#ifndef DROPFOUR_NOTATION_H
#define DROPFOUR_NOTATION_H

#include "board.h"
#include "message.h"

/* docs/formats.md describes each. The values are part of the stable interface. */
typedef enum df_format {
    DF_FORMAT_AUTO = 0, /* reading only: detect the form */
    DF_FORMAT_MOVES = 1,
    DF_FORMAT_LETTERS = 2,
    DF_FORMAT_CELLS = 3,
    DF_FORMAT_GRID = 4,
    DF_FORMAT_EMOJI = 5,
    DF_FORMAT_JSON = 6,
    DF_FORMAT_LINK = 7,
    DF_FORMAT_SVG = 8,   /* writing only */
    DF_FORMAT_UCI = 9,   /* reading only */
    DF_FORMAT_CSV = 10,  /* reading only */
    DF_FORMAT_PONS = 11, /* reading only */
    DF_FORMAT_FEN = 12,
    DF_FORMAT_BOTTOM_UP = 13, /* reading only: any form, whose boards have the bottom row first */
    DF_FORMAT_COLUMNS = 14,   /* reading only: any form, whose boards go column by column */
} df_format;

/* "moves", "grid" and so on; NULL past the last format. */
DF_API const char *df_format_name(df_format format);
/* "red" or "gold"; NULL for DF_NO_COLOR. */
DF_API const char *df_color_name(df_color color);
/* Reads "WxH". DF_ERROR_INPUT if it is no size, DF_ERROR_SIZE if it is out of range. */
DF_API df_status df_read_size(const char *text, int *width, int *height);

enum {
    DF_MAX_TEXT_BYTES = 16 << 20, /* in one line, table row or JSON document */
    DF_MAX_NESTING = 64,          /* in JSON */
    DF_MAX_FIELDS = 4096,         /* in a table row */
};

/* What is wrong with a board. The values are part of the stable interface. */
typedef enum df_fault {
    DF_FAULT_NONE = 0,
    DF_FAULT_FLOATING = 1,
    DF_FAULT_COUNTS = 2,
    DF_FAULT_TWO_WINNERS = 3,
    DF_FAULT_PLAY_AFTER_WIN = 4,
    DF_FAULT_UNREACHABLE = 5,
    DF_FAULT_WRONG_FIRST = 6, /* a game reaches it, but only if the other colour began */
    DF_FAULT_UNDECIDED = 7,   /* the search for an order gave up; never on 7x6 or smaller */
} df_fault;

typedef struct df_diagnosis {
    df_fault fault;
    df_cell cell;       /* the disc to point at, or column and row -1 */
    bool first_assumed; /* either colour could have begun, and red was taken */
} df_diagnosis;

/*
 * Finds an order of moves that reaches a board, or proves that none does (DF_ERROR_INPUT).
 * `cells` holds width * height df_color values, cells[row * width + column], the bottom row first.
 * `first` may be DF_NO_COLOR to work it out. `board` changes only on success. `diagnosis` may be
 * NULL.
 */
DF_API df_status df_board_from_cells(df_board *board, int width, int height, const uint8_t *cells,
                                     df_color first, df_diagnosis *diagnosis, df_error *error);

/* Zero in any field, or NULL for the whole, asks for the default. */
typedef struct df_read_options {
    df_format format;
    int width; /* default: the size that the input carries, else 7x6. If set, they must agree. */
    int height;
    df_color first;     /* default: what the input says or the discs show, else red */
    bool zero_based;    /* column numbers count from 0, except in links */
    bool typed;         /* the text is one argument or text field, so "7 2" is two moves */
    const char *column; /* the heading of a table's column of positions; default: "moves" */
} df_read_options;

/* A table's row, as UTF-8 with the quoting taken off. */
typedef struct df_row {
    int count;
    char separator; /* 0 in a table of one column */
    const char *const *fields;
} df_row;

/* One position, or one refusal. The reader owns it, until its next call. */
typedef struct df_record {
    uint64_t line;         /* where it starts, from 1 */
    const df_board *board; /* NULL if it was refused */
    df_error error;        /* why it was refused; the message leaves out `line` */
    bool has_history;      /* false if the order of moves was worked out from a board */
    const char *note;      /* what was assumed, for the user to see, a line each; or "" */
    df_row headings;       /* this and `row` are zero outside a table */
    df_row row;
} df_record;

enum { DF_SOURCE_END = 0, DF_SOURCE_FAILED = -1, DF_SOURCE_IDLE = -2 };

/*
 * Supplies up to `capacity` bytes and returns how many, or a DF_SOURCE_ value. When `wait` is false
 * the reader is only looking ahead: return DF_SOURCE_IDLE if nothing comes in a moment, since the
 * sender may be waiting for an answer.
 */
typedef ptrdiff_t (*df_source)(void *context, char *buffer, size_t capacity, bool wait);

/* Reads any number of records, in memory that does not grow with their number. */
typedef struct df_reader df_reader;

DF_API df_status df_reader_new(df_source source, void *context, const df_read_options *options,
                               df_reader **reader);
/* The bytes, like options->column, must outlive the reader. */
DF_API df_status df_reader_from_bytes(const void *bytes, size_t size,
                                      const df_read_options *options, df_reader **reader);
/* NULL at the end. Reading goes on after a refused record. */
DF_API const df_record *df_reader_next(df_reader *reader);
/* The headings of the table being read, even if it has no rows; none outside a table. */
DF_API df_row df_reader_headings(const df_reader *reader);
DF_API void df_reader_free(df_reader *reader);

/* Whose controls the records' messages name from now on. The default is DF_FOR_PROGRAM. */
DF_API void df_reader_set_audience(df_reader *reader, df_audience audience);
/*
 * Reads every record as if a link to it had this parameter, such as zero_based=1 or inarow=5. The
 * names `from` and `column` set those options, and unknown ones are ignored. Call it before the
 * first record. The strings must outlive the reader.
 */
DF_API void df_reader_set_parameter(df_reader *reader, const char *name, const char *value);

/* These three tell more about the last record, and hold until the next. */

/* NULL unless it was refused. */
DF_API const df_message *df_reader_refusal(const df_reader *reader);
/* NULL past its last note. At the end of the input, these are about what followed the record. */
DF_API const df_message *df_reader_note(const df_reader *reader, int index);
/* How many of its moves, from the first, were worked out from a board. Any others were played. */
DF_API int df_reader_derived(const df_reader *reader);

/* What a copy of the table, in UTF-8, needs in order to open as the table did. */
DF_API bool df_reader_needs_byte_order_mark(const df_reader *reader);
DF_API const char *df_reader_line_end(const df_reader *reader);

/* Reads text that holds exactly one position, as if `typed`. `board` changes only on success. */
DF_API df_status df_read_position(const char *text, const df_read_options *options, df_board *board,
                                  df_error *error);
/* The same, with advice for another front end than the program. */
DF_API df_status df_read_position_for(df_audience audience, const char *text,
                                      const df_read_options *options, df_board *board,
                                      df_error *error);

/* Zero in any field, or NULL for the whole, asks for the default. */
typedef struct df_write_options {
    bool zero_based;       /* column numbers count from 0, except in links */
    bool no_history;       /* JSON and links say that the order of moves was worked out */
    const char *link_base; /* the address before a link's "?"; default: none */
} df_write_options;

/* Enough for DF_FORMAT_MOVES and DF_FORMAT_LETTERS on any board. */
enum { DF_MOVES_TEXT_SIZE = DF_MAX_CELLS + 1 };

/*
 * Writes UTF-8 with no last newline. Like snprintf, it returns the whole length even where
 * `capacity` cuts the text short. Returns 0 for a format that cannot be written.
 */
DF_API size_t df_write_position(const df_board *board, df_format format,
                                const df_write_options *options, char *text, size_t capacity);

/* The same for a game whose first `derived` moves were worked out, which JSON and links tell. */
DF_API size_t df_write_derived(const df_board *board, int derived, df_format format,
                               const df_write_options *options, char *text, size_t capacity);

#endif

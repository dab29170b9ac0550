/* One position while it is being read, whatever its form. */
#ifndef DF_NOTATION_READING_H
#define DF_NOTATION_READING_H

#include "board/board.h"
#include "board/error.h"
#include "notation/text.h"

/* The side that a record's key or column says is to move. */
typedef struct named_mover {
    df_color color;
    char symbol;      /* if it is named by one, which a picture may give to either colour */
    bool is_doubtful; /* the discs overrule it */
} named_mover;

typedef struct reading {
    df_read_options options; /* the caller's, and then what the input itself says */
    int depth;               /* how many table cells and JSON strings it lies within */
    bool says_numbering;     /* the record itself has set options.zero_based */
    int titled_width;        /* a size named in the skipped lines above the record, or 0 */
    int titled_height;
    named_mover mover;
    df_board board;
    bool has_history;
    df_error error;
    char notes[1024];
} reading;

#define REFUSE(target, ...) df_refuse(&(target)->error, DF_ERROR_INPUT, __VA_ARGS__)

static inline int expected_width(const reading *target) {
    return target->options.width ? target->options.width : DF_STANDARD_WIDTH;
}

static inline int expected_height(const reading *target) {
    return target->options.height ? target->options.height : DF_STANDARD_HEIGHT;
}

static inline int expected_cells(const reading *target) {
    return expected_width(target) * expected_height(target);
}

/* Tells the user of an assumption. */
__attribute__((format(printf, 2, 3))) void df_note(reading *target, const char *format, ...);

/* The input gives this size, which must be supported and agree with the caller's. */
df_status df_carry_size(reading *target, int width, int height);
df_status df_carry_size_text(reading *target, span size);
/* The input says who began, which the caller may overrule. */
df_status df_carry_first(reading *target, span color);

/* Reads a table's cell or a JSON string, which may hold any form. It is defined in reader.c. */
df_status df_read_value(reading *target, span text);

#endif

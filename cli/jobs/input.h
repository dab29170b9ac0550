/* The positions that a command is given: its arguments, --file or standard input. */
#ifndef CLI_JOBS_INPUT_H
#define CLI_JOBS_INPUT_H

#include <jansson.h>

#include "args/command.h"

enum { ORIGIN_PREFIX_SIZE = 48 };

/* Where a record came from. An argument counts as a line. */
typedef struct origin {
    uint64_t line;
    char prefix[ORIGIN_PREFIX_SIZE]; /* "line 3: ", "position 2: ", or "" for a lone argument */
    int derived;                     /* how many of its first moves were worked out from a board */
    bool needs_byte_order_mark;      /* in a copy of its sheet, as does the next */
    const char *line_end;
} origin;

/* Returns false if the position was refused or left unfinished, having reported why. */
typedef bool (*position_handler)(const df_record *record, const origin *where, void *context);

/*
 * Calls `handle` for each position, with record->board set, and flushes after each. Reports the
 * refused records itself, also as JSON under --json. Returns the exit status.
 */
int for_each_position(const invocation *call, position_handler handle, void *context);

/* Reports a refusal on standard error and, under --json, as {"line", "error"}. Returns false. */
__attribute__((format(printf, 3, 4))) bool refuse(const invocation *call, const origin *where,
                                                  const char *format, ...);
json_t *refusal_json(const origin *where, const char *message);

/* The stream behind for_each_position, for commands that answer in their own way. */
typedef struct input_hooks {
    /* Gets refused records too. */
    void (*on_record)(const df_record *record, const origin *where, void *context);
    /* Optional: the next read may wait for the sender. */
    void (*on_idle)(void *context);
    /* Optional: a sheet had headings and no rows. */
    void (*on_empty_sheet)(df_row headings, const origin *where, void *context);
    void *context;
} input_hooks;

/* Prints each note once, and expands --every-ply. Stops on Ctrl-C. */
void read_records(const invocation *call, const input_hooks *hooks);

#endif

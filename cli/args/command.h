/* How a command describes itself, and what it is given. Help and parsing both come from this. */
#ifndef CLI_ARGS_COMMAND_H
#define CLI_ARGS_COMMAND_H

#include <dropfour.h>

#include "io/report.h"

typedef enum option_kind {
    OPTION_FLAG,
    OPTION_INTEGER, /* from `min` to `max` */
    OPTION_SECONDS,
    OPTION_CHOICE, /* one of `choices`; its index is the value */
    OPTION_SIZE,
    OPTION_PATH,
    OPTION_TEXT,
} option_kind;

typedef struct option_spec {
    const char *name; /* without the dashes; NULL ends a list */
    int letter;       /* the short form, or 0 */
    option_kind kind;
    const char *value_name;
    const char *help;
    int64_t min;
    int64_t max;
    const char *const *choices; /* ends with NULL */
    const char *fallback;       /* the default, as a user would type it */
    bool required;
} option_spec;

typedef struct option_value {
    bool given;
    const char *text;
    int64_t integer;
    double seconds;
} option_value;

/* The common options, as bits of command.common. */
enum {
    TAKES_SIZE = 1 << 0,
    TAKES_FIRST = 1 << 1,
    TAKES_ZERO_BASED = 1 << 2,
    TAKES_FILE = 1 << 3,
    TAKES_FROM = 1 << 4,
    TAKES_COLUMN = 1 << 5,
    TAKES_JSON = 1 << 6,
    TAKES_TIME_LIMIT = 1 << 7,
    TAKES_THREADS = 1 << 8,
    TAKES_MEMORY = 1 << 9,
    TAKES_BOOK = 1 << 10,
    TAKES_NO_BOOK = 1 << 11,
    TAKES_VARIANT = 1 << 12,
    TAKES_EVERY_PLY = 1 << 13,

    TAKES_INPUT =
        TAKES_SIZE | TAKES_FIRST | TAKES_ZERO_BASED | TAKES_FILE | TAKES_FROM | TAKES_COLUMN,
    TAKES_SOLVER = TAKES_THREADS | TAKES_MEMORY | TAKES_BOOK | TAKES_NO_BOOK | TAKES_VARIANT,
};

enum { MAX_OWN_OPTIONS = 24, ANY_NUMBER = -1 };

typedef struct command command;

typedef struct invocation {
    const command *command;
    const command *parent; /* of a subcommand */
    int argument_count;
    char **arguments;
    option_value own[MAX_OWN_OPTIONS]; /* in the order of command->options */

    int width; /* --size, or 7x6 */
    int height;
    df_color first;           /* --first, or red */
    df_read_options reading;  /* only what was given: --size, --first, --from, --zero-based */
    df_solver_options solver; /* --threads, --memory, --variant, --no-book */
    const char *book;
    const char *file;
    double time_limit; /* 0 if there is none */
    bool json;
    bool every_ply;
} invocation;

struct command {
    const char *name;
    const char *summary;         /* one line, for the list of commands */
    const char *usage;           /* what follows the name, such as "[POSITION...]" */
    const char *description;     /* optional; one paragraph */
    const char *const *examples; /* optional; what follows "dropfour"; ends with NULL */
    const option_spec *options;  /* optional */
    unsigned common;
    int min_arguments;
    int max_arguments;                  /* or ANY_NUMBER */
    const command *const *subcommands;  /* in place of `run`; ends with NULL */
    int (*run)(const invocation *call); /* returns the exit status */
};

/* Each ends with NULL. Entry i of common_options goes with bit i of command.common. */
extern const command *const all_commands[];
extern const option_spec common_options[];

#endif

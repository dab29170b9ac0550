#include "args/option_values.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "args/usage.h"

enum { MAX_MEMORY_MIB = 1 << 20, MAX_SECONDS = 1000000000 };

static const char *const colors[] = {"red", "gold", NULL};
static const char *const input_formats[] = {"auto",  "moves", "letters",   "cells",   "grid",
                                            "emoji", "json",  "link",      "uci",     "csv",
                                            "pons",  "fen",   "bottom-up", "columns", NULL};

const option_spec common_options[] = {
    {"size", .kind = OPTION_SIZE, .value_name = "WxH",
     .help = "Columns and rows, from 4x4 to 10x10 (default: 7x6)"},
    {"first", .kind = OPTION_CHOICE, .value_name = "COLOR", .choices = colors, .help = "Who began"},
    {"zero-based", .help = "Number the columns from 0, in input and output"},
    {"file", .kind = OPTION_PATH, .value_name = "PATH",
     .help = "Read positions from a file; - is standard input"},
    {"from", .kind = OPTION_CHOICE, .value_name = "FORMAT", .choices = input_formats,
     .help = "The form of the input"},
    {"column", .kind = OPTION_TEXT, .value_name = "HEADING",
     .help = "The column of a table that holds the positions"},
    {"json", .help = "Print JSON, one object a line"},
    {"time-limit", .kind = OPTION_SECONDS, .value_name = "SECONDS",
     .help = "The most time to spend on one position"},
    {"threads", .kind = OPTION_INTEGER, .value_name = "N", .min = 1, .max = DF_MAX_THREADS,
     .help = "Threads to search with (default: every core)"},
    {"memory", .kind = OPTION_INTEGER, .value_name = "MIB", .min = 1, .max = MAX_MEMORY_MIB,
     .help = "The most memory for the search's table, in MiB"},
    {"book", .kind = OPTION_PATH, .value_name = "FILE",
     .help = "Use this opening book in place of the built-in one"},
    {"no-book", .help = "Use no opening book"},
    {"variant", .kind = OPTION_TEXT, .value_name = "NAME",
     .help = "The build of the search to use; --version lists them"},
    {"every-ply", .help = "Take every position of a game, not only the last"},
    {0},
};

void append_choices(text *out, const char *const *choices) {
    for (int i = 0; choices[i]; i++) {
        text_format(out, "%s%s", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    }
}

static int64_t parse_integer(const invocation *call, const option_spec *option, const char *word) {
    char *end;
    errno = 0;
    int64_t number = strtoll(word, &end, 10);
    if (end == word || *end || errno || number < option->min || number > option->max) {
        usage_error(call, "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                    option->name, option->min, option->max, word);
    }
    return number;
}

static double parse_seconds(const invocation *call, const option_spec *option, const char *word) {
    char *end;
    double seconds = strtod(word, &end);
    if (*end || !(seconds > 0 && seconds <= MAX_SECONDS)) {
        usage_error(call, "--%s takes a number of seconds above 0, such as 2.5, not '%s'",
                    option->name, word);
    }
    return seconds;
}

static int parse_choice(const invocation *call, const option_spec *option, const char *word) {
    for (int i = 0; option->choices[i]; i++) {
        if (strcasecmp(word, option->choices[i]) == 0) {
            return i;
        }
    }
    text choices = {0};
    append_choices(&choices, option->choices);
    usage_error(call, "--%s takes %s, not '%s'", option->name, choices.bytes, word);
}

option_value parse_value(const invocation *call, const option_spec *option, const char *word) {
    option_value value = {.text = word};
    int width;
    int height;
    if (option->kind == OPTION_INTEGER) {
        value.integer = parse_integer(call, option, word);
    } else if (option->kind == OPTION_SECONDS) {
        value.seconds = parse_seconds(call, option, word);
    } else if (option->kind == OPTION_CHOICE) {
        value.integer = parse_choice(call, option, word);
        value.text = option->choices[value.integer];
    } else if (option->kind == OPTION_SIZE && df_read_size(word, &width, &height) != DF_OK) {
        usage_error(call, "--%s takes columns x rows, from 4x4 to 10x10, not '%s'", option->name,
                    word);
    } else if (option->kind != OPTION_FLAG && !*word) {
        usage_error(call, "--%s needs a value", option->name);
    }
    return value;
}

static const char *checked_variant(const invocation *call, const char *name) {
    const char *names[16] = {0};
    for (size_t i = 0; i + 1 < sizeof names / sizeof *names; i++) {
        names[i] = df_variant_name((int)i);
    }
    return names[parse_choice(call, &(option_spec){"variant", .choices = names}, name)];
}

void set_common_option(invocation *call, unsigned bit, const option_value *value) {
    switch (bit) {
    case TAKES_SIZE:
        df_read_size(value->text, &call->width, &call->height);
        call->reading.width = call->width;
        call->reading.height = call->height;
        break;
    case TAKES_FIRST:
        call->first = call->reading.first = value->integer ? DF_GOLD : DF_RED;
        break;
    case TAKES_ZERO_BASED:
        call->reading.zero_based = true;
        break;
    case TAKES_FILE:
        if (call->file) {
            usage_error(call, "--file can be given only once");
        }
        call->file = value->text;
        break;
    case TAKES_FROM:
        call->reading.format = format_named(value->text);
        break;
    case TAKES_COLUMN:
        call->reading.column = value->text;
        break;
    case TAKES_JSON:
        call->json = true;
        break;
    case TAKES_TIME_LIMIT:
        call->time_limit = value->seconds;
        break;
    case TAKES_THREADS:
        call->solver.threads = (int)value->integer;
        break;
    case TAKES_MEMORY:
        call->solver.memory_bytes = (size_t)value->integer << 20;
        break;
    case TAKES_BOOK:
        call->book = value->text;
        break;
    case TAKES_NO_BOOK:
        call->solver.no_book = true;
        break;
    case TAKES_VARIANT:
        call->solver.variant = checked_variant(call, value->text);
        break;
    case TAKES_EVERY_PLY:
        call->every_ply = true;
        break;
    }
}

df_format format_named(const char *name) {
    for (df_format format = 0; df_format_name(format); format++) {
        if (strcmp(name, df_format_name(format)) == 0) {
            return format;
        }
    }
    return DF_FORMAT_AUTO;
}

#include <stdlib.h>

#include "args/option_values.h"
#include "args/usage.h"
#include "io/output.h"
#include "jobs/input.h"

enum { TO, LINK_BASE };

static const option_spec options[] = {
    [TO] = {"to", .kind = OPTION_CHOICE, .value_name = "FORMAT", .help = "The form to write",
            .choices = (const char *const[]){"moves", "letters", "cells", "grid", "emoji", "json",
                                             "link", "fen", "svg", NULL}},
    [LINK_BASE] = {"link-base", .kind = OPTION_TEXT, .value_name = "ADDRESS",
                   .help = "The page that a link opens, to go before its ?pos="},
    {0},
};

typedef struct conversion {
    const invocation *call;
    df_format format;
    text out;
} conversion;

static bool convert(const df_record *record, const place *where, void *context) {
    conversion *task = context;
    df_write_options style = {.zero_based = task->call->reading.zero_based,
                              .no_history = !record->has_history,
                              .link_base = task->call->own[LINK_BASE].text};
    bool follows_another = task->out.length > 0;
    if (follows_another && task->format == DF_FORMAT_SVG) {
        return refuse(task->call, where, "an SVG picture holds only one position");
    }
    text_clear(&task->out);
    if (follows_another && (task->format == DF_FORMAT_GRID || task->format == DF_FORMAT_EMOJI)) {
        text_append(&task->out, "\n");
    }
    size_t size =
        df_write_derived(record->board, where->derived, task->format, &style, NULL, 0) + 1;
    char *written = allocated(malloc(size));
    df_write_derived(record->board, where->derived, task->format, &style, written, size);
    text_append(&task->out, written);
    free(written);
    text_append(&task->out, "\n");
    print_text(&task->out);
    return true;
}

static int run(const invocation *call) {
    if (!call->own[TO].given && !call->json) {
        usage_error(call, "convert needs --to FORMAT");
    }
    conversion task = {
        call, call->own[TO].given ? format_named(call->own[TO].text) : DF_FORMAT_JSON, .out = {0}};
    if (call->json && task.format != DF_FORMAT_JSON) {
        usage_error(call, "--json and --to %s exclude each other", call->own[TO].text);
    }
    int status = for_each_position(call, convert, &task);
    text_free(&task.out);
    return status;
}

const command convert_command = {
    .name = "convert",
    .summary = "Write positions in another notation",
    .usage = "[POSITION...] --to FORMAT",
    .examples =
        (const char *const[]){"convert 4453 --to grid", "convert --file board.txt --to moves",
                              "convert 4453 --to svg > board.svg", NULL},
    .options = options,
    .common = TAKES_INPUT | TAKES_EVERY_PLY | TAKES_JSON,
    .max_arguments = ANY_NUMBER,
    .run = run,
};

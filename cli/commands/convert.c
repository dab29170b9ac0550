#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "args/option_values.h"
#include "args/usage.h"
#include "io/output.h"
#include "jobs/engine.h"
#include "jobs/input.h"
#include "picture/board_png.h"

enum { TO, LINK_BASE, VERDICTS };

static const option_spec options[] = {
    [TO] = {"to", .kind = OPTION_CHOICE, .value_name = "FORMAT", .help = "The form to write",
            .choices = (const char *const[]){"moves", "letters", "cells", "grid", "emoji", "json",
                                             "link", "fen", "svg", "png", NULL}},
    [LINK_BASE] = {"link-base", .kind = OPTION_TEXT, .value_name = "ADDRESS",
                   .help = "The page that a link opens, to go before its ?pos="},
    [VERDICTS] = {"verdicts", .kind = OPTION_FLAG, .help = "Draw each column's verdict in a PNG"},
    {0},
};

typedef struct conversion {
    const invocation *call;
    df_format format;
    text out;
} conversion;

static bool convert(const df_record *record, const origin *where, void *context) {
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
    text_append_derived(&task->out, record->board, where->derived, task->format, &style);
    text_append(&task->out, "\n");
    print_text(&task->out);
    return true;
}

typedef struct painter {
    const invocation *call;
    df_solver *solver; /* NULL without --verdicts */
    text png;
} painter;

static bool paint(const df_record *record, const origin *where, void *context) {
    painter *task = context;
    if (task->png.length > 0) {
        return refuse(task->call, where, "a PNG picture holds only one position");
    }
    df_analysis analysis;
    df_status status = DF_OK;
    if (task->solver) {
        df_request request = make_request(task->call, DF_GOAL_SCORE);
        status = df_analyze(task->solver, record->board, &request, &analysis);
    }
    append_board_png(&task->png, record->board, df_board_move_count(record->board) > where->derived,
                     task->solver ? &analysis : NULL);
    print_text(&task->png);
    if (status != DF_OK) {
        report("%s%s; only what is proven is shown", where->prefix, stop_reason(status));
    }
    return status == DF_OK;
}

static int write_png(const invocation *call) {
    if (call->json) {
        usage_error(call, "--json and --to png exclude each other");
    }
    if (isatty(STDOUT_FILENO)) {
        usage_error(call, "a terminal cannot show a PNG; add > board.png");
    }
    engine opened = call->own[VERDICTS].given ? open_engine(call) : (engine){0};
    painter task = {call, opened.solver, .png = {0}};
    int status = for_each_position(call, paint, &task);
    text_free(&task.png);
    if (opened.solver) {
        close_engine(&opened);
    }
    return status;
}

static int run(const invocation *call) {
    if (call->own[TO].given && strcmp(call->own[TO].text, "png") == 0) {
        return write_png(call);
    }
    if (call->own[VERDICTS].given) {
        usage_error(call, "--verdicts needs --to png");
    }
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
                              "convert 4453 --to svg > board.svg",
                              "convert 4453 --to png --verdicts > board.png", NULL},
    .options = options,
    .common = TAKES_INPUT | TAKES_EVERY_PLY | TAKES_JSON | TAKES_TIME_LIMIT,
    .max_arguments = ANY_NUMBER,
    .run = run,
};

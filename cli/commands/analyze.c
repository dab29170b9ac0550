#include "io/drawing.h"
#include "io/output.h"
#include "jobs/engine.h"
#include "jobs/input.h"
#include "json/position_json.h"

typedef struct analyzer {
    const invocation *call;
    df_solver *solver;
    bool has_printed;
} analyzer;

static df_status analyze_as_json(const analyzer *task, const df_record *record) {
    df_request request = make_request(task->call, DF_GOAL_SCORE);
    df_analysis analysis;
    df_moves line;
    df_status status =
        df_analyze_with_line(task->solver, record->board, &request, &analysis, &line);
    json_t *object =
        position_json(record->board, record->has_history, task->call->reading.zero_based);
    add_analysis_json(object, &analysis, DF_GOAL_SCORE);
    add_best_line_json(object, status == DF_OK ? &line : NULL);
    if (status != DF_OK) {
        json_object_set_new(object, "error", json_string(stop_reason(status)));
    }
    print_json(object);
    return status;
}

static void show(text *out) {
    print_text(out);
    flush_output();
    text_clear(out);
}

static df_status show_verdicts(const analyzer *task, const df_board *board, text *out) {
    df_request request = make_request(task->call, DF_GOAL_SCORE);
    df_analysis analysis;
    df_moves line;
    show(out);
    df_status status = df_analyze_with_line(task->solver, board, &request, &analysis, &line);
    draw_analysis(out, board, &analysis, use_color());
    if (status == DF_OK) {
        text_append(out, "\nBest line:");
        for (int i = 0; i < line.count; i++) {
            text_format(out, " %s", df_column_name(line.columns[i]));
        }
        text_append(out, "\n");
    }
    return status;
}

static df_status analyze_as_text(const analyzer *task, const df_record *record) {
    df_status status = DF_OK;
    text out = {0};
    text_append(&out, task->has_printed ? "\n" : "");
    text_append(&out, record->has_history ? "Moves: " : "Moves (worked out from the board): ");
    text_append_position(&out, record->board, DF_FORMAT_MOVES,
                         &(df_write_options){.zero_based = task->call->reading.zero_based});
    text_append(&out, "\n\n");
    draw_board(&out, record->board, use_color());
    text_append(&out, "\n");
    if (df_board_is_over(record->board)) {
        draw_result(&out, record->board, use_color());
    } else {
        status = show_verdicts(task, record->board, &out);
    }
    show(&out);
    text_free(&out);
    return status;
}

static bool analyze(const df_record *record, const origin *where, void *context) {
    analyzer *task = context;
    df_status status =
        task->call->json ? analyze_as_json(task, record) : analyze_as_text(task, record);
    task->has_printed = true;
    if (status != DF_OK) {
        report("%s%s; only what is proven is shown", where->prefix, stop_reason(status));
    }
    return status == DF_OK;
}

static int run(const invocation *call) {
    engine opened = open_engine(call);
    int status = for_each_position(call, analyze, &(analyzer){call, opened.solver, false});
    close_engine(&opened);
    return status;
}

const command analyze_command = {
    .name = "analyze",
    .summary = "Show the board, every column's verdict and the best line",
    .usage = "[POSITION]",
    .description = "\"Win in N\" and \"loss in N\" count the winner's own drops from now on.",
    .examples = (const char *const[]){"analyze 4453", "analyze --file board.txt --json",
                                      "analyze start --size 8x8 --time-limit 5", NULL},
    .common = TAKES_INPUT | TAKES_EVERY_PLY | TAKES_JSON | TAKES_TIME_LIMIT | TAKES_SOLVER,
    .max_arguments = 1,
    .run = run,
};

#include "jobs/scoring.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "args/usage.h"
#include "io/csv.h"
#include "io/output.h"
#include "jobs/batch.h"
#include "jobs/engine.h"
#include "json/position_json.h"

enum { NO_MOVE_SCORE = -1000 };

struct scoring {
    const invocation *call;
    engine engine;
    batch *jobs;
    df_goal goal;
    bool all_columns;
    bool csv;
    /* The CSV's layout, which the first record fixes. */
    char separator;
    const char *line_end;
    int kept_columns; /* of the input's sheet */
    int width;
    text prefix;
};

static void append_moves(text *out, const scoring *run, const df_board *board) {
    const df_read_options *reading = &run->call->reading;
    if (df_board_move_count(board) || reading->format != DF_FORMAT_PONS || run->csv) {
        text_append_position(out, board, DF_FORMAT_MOVES,
                             &(df_write_options){.zero_based = reading->zero_based});
    }
}

/* Appends nothing if it is not proven. */
static void append_score(text *out, const df_verdict *verdict, df_goal goal) {
    int score;
    if (proven_score(verdict, goal, &score)) {
        text_format(out, "%d", score);
    }
}

static void append_line(const scoring *run, job *task, const df_analysis *analysis) {
    append_moves(&task->out, run, task->board);
    for (int i = 0; i < (run->all_columns ? analysis->width : 1); i++) {
        const df_column *column = &analysis->columns[i];
        text_append(&task->out, " ");
        if (!run->all_columns) {
            append_score(&task->out, &analysis->position, run->goal);
        } else if (column->playable) {
            append_score(&task->out, &column->verdict, run->goal);
        } else {
            text_format(&task->out, "%d", NO_MOVE_SCORE);
        }
    }
    text_append(&task->out, "\n");
}

static void append_object(const scoring *run, job *task, const df_analysis *analysis) {
    if (!task->has_board) {
        append_json(&task->out, refusal_json(&task->where, task->problem.bytes));
        return;
    }
    json_t *object = json_pack("{sI}", "line", (json_int_t)task->where.line);
    json_object_update_new(
        object, position_json(task->board, task->has_history, run->call->reading.zero_based));
    if (run->all_columns) {
        add_analysis_json(object, analysis, run->goal);
    } else {
        add_verdict_json(object, &analysis->position, run->goal);
    }
    if (task->problem.length) {
        json_object_set_new(object, "error", json_string(task->problem.bytes));
    }
    append_json(&task->out, object);
}

static void append_csv_scores(const scoring *run, job *task, const df_analysis *analysis) {
    const char *outcome = "";
    if (task->has_board) {
        append_score(&task->out, &analysis->position, run->goal);
        df_outcome proven = analysis->position.outcome;
        outcome = proven == DF_UNKNOWN ? "" : df_outcome_name(proven);
    }
    text_format(&task->out, "%c%s%c", run->separator, outcome, run->separator);
    for (int i = 0; i < run->width; i++) {
        if (analysis->columns[i].playable) {
            append_score(&task->out, &analysis->columns[i].verdict, run->goal);
        }
        text_append_bytes(&task->out, &run->separator, 1);
    }
    append_csv_field(&task->out, task->problem.length ? task->problem.bytes : "", run->separator);
    text_append(&task->out, run->line_end);
}

static void append_bounds(text *out, const df_verdict *verdict) {
    if (verdict->lower == verdict->upper) {
        text_format(out, "%d", verdict->lower);
    } else {
        text_format(out, "from %d to %d", verdict->lower, verdict->upper);
    }
}

static void describe_stop(text *out, df_status status, const df_analysis *analysis) {
    text_format(out, "%s; the score is ", stop_reason(status));
    append_bounds(out, &analysis->position);
    for (int i = 0; i < analysis->width; i++) {
        if (analysis->columns[i].playable) {
            text_format(out, ", %s ", df_column_name(i));
            append_bounds(out, &analysis->columns[i].verdict);
        }
    }
}

static void score_job(df_solver *solver, job *task, const void *context) {
    const scoring *run = context;
    df_analysis analysis = {0};
    if (task->has_board && run->csv && df_board_width(task->board) > run->width) {
        text_format(&task->problem, "the table has scores for only %d columns; see --size",
                    run->width);
        task->has_board = false;
    }
    if (task->has_board) {
        df_request request = make_request(run->call, run->goal);
        df_status status = run->all_columns
                               ? df_analyze(solver, task->board, &request, &analysis)
                               : df_solve(solver, task->board, &request, &analysis.position);
        if (status != DF_OK) {
            describe_stop(&task->problem, status, &analysis);
        }
    }
    if (run->call->json) {
        append_object(run, task, &analysis);
    } else if (run->csv) {
        append_csv_scores(run, task, &analysis);
    } else if (!task->problem.length) {
        append_line(run, task, &analysis);
    }
}

/* A heading that the sheet already has gets a prefix, so that both can be told apart. */
static void append_heading(text *out, df_row taken, const char *name, char after) {
    size_t start = out->length;
    text_append(out, name);
    for (int i = 0; i < taken.count; i++) {
        if (strcasecmp(taken.fields[i], out->bytes + start) == 0) {
            size_t length = out->length - start;
            text_append(out, "new_");
            memmove(out->bytes + start + 4, out->bytes + start, length);
            memcpy(out->bytes + start, "new_", 4);
            i = -1;
        }
    }
    text_append_bytes(out, &after, 1);
}

static void print_headings(scoring *run, const df_record *first, const origin *where) {
    df_row kept = first->headings;
    char separator = run->separator = (char)(kept.separator ? kept.separator : ',');
    run->kept_columns = kept.count;
    run->width = first->board ? df_board_width(first->board) : run->call->width;
    run->line_end = kept.count ? where->line_end : "\n";
    text line = {0};
    if (kept.count) {
        text_append(&line, where->needs_byte_order_mark ? "\xEF\xBB\xBF" : "");
        append_csv_row(&line, kept, kept.count, separator);
    } else {
        text_append(&line, "line,moves,history,");
    }
    if (run->call->every_ply) {
        append_heading(&line, kept, "ply", separator);
    }
    append_heading(&line, kept, "score", separator);
    append_heading(&line, kept, "outcome", separator);
    for (int column = 0; column < run->width; column++) {
        char name[] = "score_a";
        name[sizeof name - 2] = (char)tolower(*df_column_name(column));
        append_heading(&line, kept, name, separator);
    }
    append_heading(&line, kept, "error", run->line_end[0]);
    text_append(&line, run->line_end + 1);
    print_text(&line);
    text_free(&line);
}

static void write_csv_prefix(scoring *run, const df_record *record, const origin *where) {
    text *out = &run->prefix;
    text_clear(out);
    if (run->kept_columns) {
        append_csv_row(out, record->row, run->kept_columns, run->separator);
    } else if (record->board) {
        text_format(out, "%" PRIu64 ",", where->line);
        append_moves(out, run, record->board);
        text_append(out, record->has_history ? ",true," : ",false,");
    } else {
        text_format(out, "%" PRIu64 ",,,", where->line);
    }
    if (run->call->every_ply && record->board) {
        text_format(out, "%d", df_board_move_count(record->board));
    }
    text_append_bytes(out, &run->separator, run->call->every_ply);
}

static void on_record(const df_record *record, const origin *where, void *context) {
    scoring *run = context;
    if (run->csv && !run->separator) {
        print_headings(run, record, where);
    }
    if (run->csv) {
        write_csv_prefix(run, record, where);
    }
    batch_add(run->jobs, record, where, &run->prefix);
}

static void on_idle(void *context) {
    batch_idle(((scoring *)context)->jobs);
}

static void on_empty_sheet(df_row headings, const origin *where, void *context) {
    scoring *run = context;
    if (run->csv && !run->separator) {
        print_headings(run, &(df_record){.headings = headings}, where);
    }
}

scoring *scoring_start(const invocation *call) {
    bool csv = call->own[SCORING_CSV].given;
    if (csv && call->json) {
        usage_error(call, "--csv and --json exclude each other");
    }
    scoring *run = allocated(malloc(sizeof *run));
    *run = (scoring){.call = call,
                     .engine = open_engine(call),
                     .goal = call->own[SCORING_WEAK].given ? DF_GOAL_OUTCOME : DF_GOAL_SCORE,
                     .all_columns = csv || call->own[SCORING_ALL].given,
                     .csv = csv};
    run->jobs = batch_start(run->engine.solver, score_job, run);
    return run;
}

input_hooks scoring_hooks(scoring *run) {
    return (input_hooks){on_record, on_idle, on_empty_sheet, run};
}

int scoring_finish(scoring *run) {
    int status = batch_finish(run->jobs);
    close_engine(&run->engine);
    text_free(&run->prefix);
    free(run);
    return status;
}

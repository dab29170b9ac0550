/* The routes that judge a position or a game. */
#include "analysis/openings.h"
#include "analysis/question.h"
#include "io/report.h"
#include "jobs/engine.h"
#include "json/move_json.h"
#include "json/position_json.h"
#include "json/review_json.h"

/* An unfinished answer holds what is proven, and says that it is unfinished. */
static reply reply_after(df_status status, json_t *object) {
    if (status == DF_OK) {
        return json_reply(MHD_HTTP_OK, object);
    }
    json_object_set_new(object, "error", json_string(stop_reason(DF_LIMIT_REACHED)));
    return json_reply(MHD_HTTP_GATEWAY_TIMEOUT, object);
}

static json_t *solved_json(const question *task, const column_scores *scores) {
    const df_board *board = task->board;
    json_t *echo = json_string(task->echo); /* NULL unless it is UTF-8 */
    json_t *object = json_pack("{so}", "pos", echo ? echo : moves_json(board, false));
    if (scores) {
        json_t *list = json_array();
        for (int column = 0; column < df_board_width(board); column++) {
            json_array_append_new(list, json_integer(scores->of[column]));
        }
        json_object_set_new(object, "score", list);
    }
    return object;
}

reply solve_from_book(const question *task, const df_book *book) {
    column_scores scores;
    bool is_known = opening_scores(book, task->board, &scores);
    return is_known ? json_reply(MHD_HTTP_OK, solved_json(task, &scores)) : (reply){0};
}

static reply solve(const question *task) {
    df_request limits = search_request(task->slot);
    df_analysis analysis;
    df_status status = df_analyze(search_solver(task->slot), task->board, &limits, &analysis);
    column_scores scores = {0};
    for (int index = 0; index < analysis.width; index++) {
        const df_column *column = &analysis.columns[index];
        scores.of[index] = (int8_t)(column->playable ? column->verdict.lower : UNPLAYABLE_SCORE);
    }
    return reply_after(status, solved_json(task, status == DF_OK ? &scores : NULL));
}

static reply analyze(const question *task) {
    df_request limits = search_request(task->slot);
    df_analysis analysis;
    df_moves line;
    df_status status =
        df_analyze_with_line(search_solver(task->slot), task->board, &limits, &analysis, &line);
    json_t *object = position_json(task->board, task->has_history, false);
    add_analysis_json(object, &analysis, DF_GOAL_SCORE);
    add_best_line_json(object, status == DF_OK ? &line : NULL);
    return reply_after(status, object);
}

static reply review(const question *task) {
    const df_board *game = task->board;
    if (!task->has_history && task->derived == df_board_move_count(game)) {
        return error_reply(
            MHD_HTTP_BAD_REQUEST,
            "a board does not say in which order its discs were played; a review needs the moves");
    }
    df_review *made = NULL;
    df_review_new(game, &(df_review_options){.first_move = task->derived}, &made);
    df_request limits = search_request(task->slot);
    df_status status = df_review_run(search_solver(task->slot), allocated(made), &limits);
    json_t *object = review_json(game, df_review_moves(made), task->derived, false);
    df_review_free(made);
    return reply_after(status, object);
}

static json_t *threats_json(const df_board *board) {
    json_t *list = json_array();
    df_threat threat;
    for (int index = 0; df_threat_at(board, index, &threat); index++) {
        char sentence[DF_SENTENCE_SIZE];
        json_array_append_new(list, json_pack("{ss ss sb ss}", "color", df_color_name(threat.color),
                                              "cell", df_cell_name(threat.cell), "playable",
                                              threat.playable, "text",
                                              df_threat_text(&threat, sentence)));
    }
    return list;
}

static df_status add_reason(const question *task, int column, json_t *list) {
    df_request limits = search_request(task->slot);
    df_reason reason;
    df_status status = df_explain(search_solver(task->slot), task->board, column, &limits, &reason);
    json_array_append_new(list,
                          json_pack("{so so so}", "column", letter_json(column), "outcome",
                                    outcome_json(reason.outcome), "reason", reason_json(&reason)));
    return status;
}

static reply explain(const question *task) {
    const df_board *board = task->board;
    int only = DF_NO_COLUMN;
    reply refusal = {0};
    if (task->own_value && !read_column(task->asked, task->own_value, board, &only, &refusal)) {
        return refusal;
    }
    if (task->own_value && !df_board_can_play(board, only)) {
        df_status why = df_board_is_over(board) ? DF_ERROR_GAME_OVER : DF_ERROR_COLUMN_FULL;
        return error_reply(MHD_HTTP_BAD_REQUEST, "%s", df_status_text(why));
    }
    json_t *reasons = json_array();
    df_status stop = DF_OK;
    for (int column = 0; column < df_board_width(board); column++) {
        if (df_board_can_play(board, column) && (only == DF_NO_COLUMN || only == column)) {
            df_status status = add_reason(task, column, reasons);
            stop = status == DF_OK ? stop : status;
        }
    }
    json_t *object = position_json(board, task->has_history, false);
    json_object_set_new(object, "threats", threats_json(board));
    json_object_set_new(object, "columns", reasons);
    return reply_after(stop, object);
}

const topic solve_topic = {solve, NULL};
const topic analyze_topic = {analyze, NULL};
const topic review_topic = {review, NULL};
const topic explain_topic = {explain, "column"};

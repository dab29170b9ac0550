#include "analysis/api.h"

#include <stdlib.h>
#include <string.h>

#include "io/output.h"
#include "jobs/engine.h"
#include "json/move_json.h"
#include "json/position_json.h"
#include "json/review_json.h"

typedef struct question {
    const query *asked;
    const df_board *board;
    bool has_history;
    search *place;
} question;

struct route {
    const char *path;
    reply (*answer)(const question *task);
};

/* An unfinished answer holds what is proven, and says that it is unfinished. */
static reply reply_after(df_status status, json_t *object) {
    if (status == DF_OK) {
        return json_reply(MHD_HTTP_OK, object);
    }
    json_object_set_new(object, "error", json_string(stop_reason(DF_LIMIT_REACHED)));
    return json_reply(MHD_HTTP_GATEWAY_TIMEOUT, object);
}

static json_t *solved_json(const query *asked, const df_board *board, const column_scores *scores) {
    json_t *echo = json_string(asked->echo); /* NULL unless it is UTF-8 */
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

static df_status prove_columns(const question *task, df_analysis *analysis) {
    df_request request = search_request(task->place);
    return df_analyze(search_solver(task->place), task->board, &request, analysis);
}

static reply solve(const question *task) {
    df_analysis analysis;
    df_status status = prove_columns(task, &analysis);
    column_scores scores = {0};
    for (int index = 0; index < analysis.width; index++) {
        const df_column *column = &analysis.columns[index];
        scores.of[index] = (int8_t)(column->playable ? column->verdict.lower : UNPLAYABLE_SCORE);
    }
    return reply_after(status,
                       solved_json(task->asked, task->board, status == DF_OK ? &scores : NULL));
}

static reply analyze(const question *task) {
    df_analysis analysis;
    df_moves line;
    df_status status = prove_columns(task, &analysis);
    if (status == DF_OK) {
        df_request request = search_request(task->place);
        status = df_best_line(search_solver(task->place), task->board, &request, &line);
    }
    json_t *object = position_json(task->board, task->has_history, false);
    add_analysis_json(object, &analysis, DF_GOAL_SCORE);
    add_best_line_json(object, status == DF_OK ? &line : NULL);
    return reply_after(status, object);
}

static reply move(const question *task) {
    df_request request = search_request(task->place);
    df_choice choice;
    df_status status = df_bot_move(search_solver(task->place), task->board, task->asked->level,
                                   task->asked->seed, &request, &choice);
    if (choice.column < 0) {
        return error_reply(MHD_HTTP_BAD_REQUEST, "%s", df_status_text(status));
    }
    return json_reply(MHD_HTTP_OK, move_json(task->board, task->asked->level, &choice, false));
}

static reply review(const question *task) {
    if (!task->has_history) {
        return error_reply(
            MHD_HTTP_BAD_REQUEST,
            "a board does not say in which order its discs were played; a review needs the moves");
    }
    df_move_review *moves = allocated(calloc(DF_MAX_CELLS, sizeof *moves));
    df_status stop = DF_OK;
    /* Late moves are the quick ones, so this order judges the most before the time runs out. */
    for (int index = df_board_move_count(task->board) - 1; index >= 0; index--) {
        df_request request = search_request(task->place);
        df_status status =
            df_review_move(search_solver(task->place), task->board, index, &request, &moves[index]);
        stop = status == DF_OK ? stop : status;
    }
    reply made = reply_after(stop, review_json(task->board, moves, 0, false));
    free(moves);
    return made;
}

static const route ROUTES[] = {
    {"/solve", solve}, {"/analyze", analyze}, {"/move", move}, {"/review", review}, {0}};

const route *find_route(const char *path) {
    const route *each = ROUTES;
    while (each->path && strcmp(each->path, path) != 0) {
        each++;
    }
    return each->path ? each : NULL;
}

static df_board *any_board(void) {
    df_board *board;
    df_board_new(DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, DF_RED, &board);
    return allocated(board);
}

/* Too short and plain to be a board, so reading it needs no search for an order of moves. */
static bool is_quick_to_read(const query *asked) {
    return asked->position_length < DF_MIN_SIDE * DF_MIN_SIDE &&
           strspn(asked->position, "0123456789start") == asked->position_length;
}

reply answer_from_book(const route *path, const query *asked, const df_book *book) {
    reply made = {0};
    if (path->answer != solve || !is_quick_to_read(asked)) {
        return made;
    }
    df_board *board = any_board();
    column_scores scores;
    if (df_read_position(asked->position, &asked->reading, board, NULL) == DF_OK &&
        opening_scores(book, board, &scores)) {
        made = json_reply(MHD_HTTP_OK, solved_json(asked, board, &scores));
    }
    df_board_free(board);
    return made;
}

reply answer_by_search(const route *path, const query *asked, search *place) {
    df_board *board = any_board();
    question task = {.asked = asked, .board = board, .place = place};
    reply made = {0};
    if (read_queried_position(asked, board, &task.has_history, &made)) {
        made = path->answer(&task);
    }
    df_board_free(board);
    return made;
}

/* The routes that choose a move: the bot's, or the first of a plan. */
#include "analysis/question.h"
#include "io/report.h"
#include "json/move_json.h"
#include "json/plan_json.h"
#include "json/position_json.h"

/* The library's usual limit, unless the request has its own. The server's holds in any case. */
static df_request request_within(const question *task, double usual) {
    df_request limits = search_request(task->slot);
    if (task->asked->seconds == 0 && usual > 0 && usual < limits.seconds) {
        limits.seconds = usual;
    }
    return limits;
}

static df_request bot_request(const question *task) {
    return request_within(task, df_move_seconds(search_solver(task->slot), task->board));
}

static reply move(const question *task) {
    const df_board *board = task->board;
    df_request limits = bot_request(task);
    df_choice choice;
    df_status status = df_bot_move(search_solver(task->slot), board, task->asked->level,
                                   task->asked->seed, &limits, &choice);
    if (choice.column < 0) {
        return error_reply(MHD_HTTP_BAD_REQUEST, "%s", df_status_text(status));
    }
    return json_reply(MHD_HTTP_OK, move_json(board, task->asked->level, &choice, false));
}

static json_t *winning_lines_json(const df_board *board) {
    df_line lines[DF_MAX_WINNING_LINES];
    int count = df_board_winning_lines(board, lines);
    json_t *list = json_array();
    for (const df_line *line = lines; line < lines + count; line++) {
        json_t *cells = json_array();
        for (int index = 0; index < line->length; index++) {
            json_array_append_new(cells, json_string(df_cell_name(line->cells[index])));
        }
        json_array_append_new(list, cells);
    }
    return list;
}

static json_t *turn_json(const question *task, int played, const df_choice *choice) {
    const df_board *after = task->board;
    text link = {0};
    text_append_derived(&link, after, task->derived, DF_FORMAT_LINK, NULL);
    json_t *object = position_json(after, task->has_history, false);
    json_t *rest =
        json_pack("{ss? so so so si sb ss}", "ending", df_ending_name(df_board_ending(after)),
                  "winning_lines", winning_lines_json(after), "played", letter_json(played),
                  "reply", letter_json(choice->column), "level", task->asked->level, "proven",
                  choice->proven, "link", link.bytes);
    json_object_update_new(object, allocated(rest));
    text_free(&link);
    return object;
}

static reply turn(const question *task) {
    const query *asked = task->asked;
    int column = DF_NO_COLUMN;
    reply made = {0};
    if (task->own_value && !read_column(asked, task->own_value, task->board, &column, &made)) {
        return made;
    }
    df_request limits = bot_request(task);
    df_choice choice;
    df_status status = df_play_turn(search_solver(task->slot), task->board, column, asked->level,
                                    asked->seed, &limits, &choice);
    bool has_played = status == DF_OK || status == DF_LIMIT_REACHED || status == DF_CANCELLED;
    return has_played ? json_reply(MHD_HTTP_OK, turn_json(task, column, &choice))
                      : error_reply(MHD_HTTP_BAD_REQUEST, "%s", df_status_text(status));
}

static reply plan(const question *task) {
    df_request limits = request_within(task, df_plan_seconds());
    uint64_t seed = task->asked->has_seed ? task->asked->seed : 0;
    df_plan *found;
    df_status status = df_find_plan(search_solver(task->slot), task->board, seed, &limits, &found);
    if (!found) {
        return error_reply(MHD_HTTP_BAD_REQUEST, "%s", df_status_text(status));
    }
    reply made = json_reply(MHD_HTTP_OK, plan_json(found, false));
    df_plan_free(found);
    return made;
}

const topic plan_topic = {plan, NULL};
const topic move_topic = {move, NULL};
const topic turn_topic = {turn, "column"};

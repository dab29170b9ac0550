/* The routes that write a position in another form. */
#include <string.h>

#include "analysis/question.h"
#include "picture/board_png.h"

static reply convert(const question *task) {
    const char *name = task->own_value ? task->own_value : "moves";
    df_format format = DF_FORMAT_MOVES;
    while (df_format_name(format) && strcmp(df_format_name(format), name) != 0) {
        format++;
    }
    if (!df_format_name(format) || df_write_position(task->board, format, NULL, NULL, 0) == 0) {
        return bad_value_reply("to", "moves, letters, cells, grid, emoji, json, link, fen or svg",
                               name);
    }
    text written = {0};
    text_append_derived(&written, task->board, task->derived, format, NULL);
    json_t *object = json_pack("{ss ss ss?}", "to", name, "text", written.bytes, "note",
                               *task->note ? task->note : NULL);
    text_free(&written);
    return json_reply(MHD_HTTP_OK, object);
}

static reply picture(const question *task) {
    const char *flag = task->own_value ? task->own_value : "0";
    bool has_verdicts = strcmp(flag, "1") == 0 || strcmp(flag, "true") == 0;
    if (!has_verdicts && strcmp(flag, "0") != 0 && strcmp(flag, "false") != 0) {
        return bad_value_reply("verdicts", "1 or 0", flag);
    }
    const df_board *board = task->board;
    df_analysis analysis;
    df_status status = DF_OK;
    if (has_verdicts) {
        df_request limits = search_request(task->slot);
        status = df_analyze(search_solver(task->slot), board, &limits, &analysis);
    }
    reply made = {.status = MHD_HTTP_OK,
                  .type = "image/png",
                  .caching = status == DF_OK ? "public, max-age=86400" : NULL};
    append_board_png(&made.body, board, df_board_move_count(board) > task->derived,
                     has_verdicts ? &analysis : NULL);
    return made;
}

const topic convert_topic = {convert, "to"};
const topic picture_topic = {picture, "verdicts"};

/* The rules: loading a game, and what stands on its board. */
#include <stdio.h>
#include <string.h>

#include "reply.h"
#include "session.h"

EXPORT(set_game, int width, int height, df_color first, const uint8_t *moves, int count) {
    df_board *board = session_board();
    df_status status = df_board_reset(board, width, height, first);
    df_error error = {0};
    for (int index = 0; status == DF_OK && index < count; index++) {
        status = df_board_play(board, moves[index]);
        if (status != DF_OK) {
            snprintf(error.message, sizeof error.message, "move %d: %s", index + 1,
                     df_status_text(status));
        }
    }
    return reply_status(status, &error);
}

/* `text` ends with NUL. */
EXPORT(set_text, const char *text, size_t size) {
    df_error error = {0};
    bool is_whole = strlen(text) + 1 == size;
    return reply_status(
        is_whole ? df_read_position_for(DF_FOR_JAVASCRIPT, text, NULL, session_board(), &error)
                 : DF_ERROR_INPUT,
        &error);
}

static void reply_column(const df_board *board, int column) {
    reply_object(NULL);
    reply_bool("playable", df_board_can_play(board, column));
    reply_array("discs");
    for (int row = 0; row < df_board_column_height(board, column); row++) {
        reply_color(NULL, df_board_cell(board, column, row));
    }
    reply_array_end();
    reply_object_end();
}

static void reply_last_drop(const df_board *board) {
    int column = df_board_move(board, df_board_move_count(board) - 1);
    if (column < 0) {
        reply_null("lastDrop");
        return;
    }
    reply_object("lastDrop");
    reply_int("column", column);
    reply_int("row", df_board_column_height(board, column) - 1);
    reply_object_end();
}

EXPORT(position, void) {
    const df_board *board = session_board();
    reply_begin();
    reply_game("game", board);
    reply_color("toMove", df_board_to_move(board));
    reply_bool("over", df_board_is_over(board));
    reply_color("winner", df_board_winner(board));
    reply_text("ending", df_ending_name(df_board_ending(board)));
    reply_last_drop(board);

    reply_array("columns");
    for (int column = 0; column < df_board_width(board); column++) {
        reply_column(board, column);
    }
    reply_array_end();

    df_line lines[DF_MAX_WINNING_LINES];
    int count = df_board_winning_lines(board, lines);
    reply_array("lines");
    for (int index = 0; index < count; index++) {
        reply_cells(NULL, lines[index].cells, lines[index].length);
    }
    reply_array_end();
    return reply_end();
}

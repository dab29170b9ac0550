#include "ugi/position.h"

#include <string.h>

#include "ugi/words.h"

/* Anywhere else 7/7/7/7/7/7 is six moves, but a manager means the empty board. */
static bool is_meant_as_fen(const char *text) {
    size_t length = strcspn(text, " \t");
    bool is_grid_of_digits = text[0] == '0' || memmem(text, length, "00", 2);
    return memchr(text, '/', length) && strspn(text, "0123456789/rxgyoRXGYO") == length &&
           !is_grid_of_digits;
}

static bool read_any_form(const char *text, int width, int height, df_board *board) {
    df_error error;
    df_read_options options = {.width = width, .height = height};
    if (is_meant_as_fen(text)) {
        options = (df_read_options){.format = DF_FORMAT_FEN};
    }
    if (df_read_position_for(DF_FOR_NO_CONTROLS, text, &options, board, &error) == DF_OK) {
        return true;
    }
    /* A link or a grid may carry another size than the option's. */
    bool has_own_size = options.format == DF_FORMAT_AUTO &&
                        df_read_position(text, NULL, board, NULL) == DF_OK &&
                        (df_board_width(board) != DF_STANDARD_WIDTH ||
                         df_board_height(board) != DF_STANDARD_HEIGHT);
    return has_own_size || complain("%s", error.message);
}

static bool read_start(char *start, int width, int height, df_board *board) {
    const char *kind = next_word(&start);
    if (is_word(kind, "startpos") && !*start) {
        return df_board_reset(board, width, height, DF_RED) == DF_OK;
    }
    if (!is_word(kind, "fen") || !*start) {
        return complain("position takes 'startpos' or 'fen FEN', and then 'moves ...'");
    }
    return read_any_form(start, width, height, board);
}

bool read_position_command(char *rest, int width, int height, df_board *board) {
    if (!read_start(words_before(&rest, "moves"), width, height, board)) {
        return false;
    }
    for (int number = 1;; number++) {
        const char *move = next_word(&rest);
        if (!*move) {
            return true;
        }
        int64_t column;
        bool is_column = word_as_integer(move, &column) && column >= 1 && column <= DF_MAX_SIDE;
        df_status status = df_board_play(board, is_column ? (int)column - 1 : -1);
        if (status != DF_OK) {
            return complain("move %d, '%.20s': %s", number, move, df_status_text(status));
        }
    }
}

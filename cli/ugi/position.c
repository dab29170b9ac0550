#include "ugi/position.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "ugi/words.h"

static df_color color_of(char letter) {
    int lower = tolower((unsigned char)letter);
    if (lower == 'r' || lower == 'x') {
        return DF_RED;
    }
    return lower == 'g' || lower == 'y' || lower == 'o' ? DF_GOLD : DF_NO_COLOR;
}

/* Reads up to the next slash, and returns the row's width, or 0 if it is no row. */
static int read_row(char **rest, uint8_t row[DF_MAX_SIDE]) {
    long width = 0;
    while (**rest && **rest != '/') {
        bool is_gap = isdigit((unsigned char)**rest);
        df_color color = color_of(**rest);
        long count = is_gap ? strtol(*rest, rest, 10) : 1;
        if ((!is_gap && color == DF_NO_COLOR) || count > DF_MAX_SIDE - width) {
            return 0;
        }
        memset(row + width, color, count);
        width += count;
        *rest += !is_gap;
    }
    return (int)width;
}

/* Such as "7/7/7/7/3y3/3r3 r": the rows from the top, and the side to move. */
static bool read_fen(char *fen, df_board *board) {
    char *rest = next_word(&fen);
    const char *side = next_word(&fen);
    uint8_t rows[DF_MAX_SIDE][DF_MAX_SIDE] = {0};
    int width = 0;
    int height = 0;
    do {
        int row_width = height < DF_MAX_SIDE ? read_row(&rest, rows[height]) : 0;
        if (row_width == 0 || (height > 0 && row_width != width)) {
            return complain("row %d of the FEN does not fit a board of up to 10x10", height + 1);
        }
        width = row_width;
        height++;
    } while (*rest++ == '/');

    uint8_t cells[DF_MAX_CELLS];
    int discs = 0;
    for (int index = 0; index < width * height; index++) {
        cells[index] = rows[height - 1 - index / width][index % width];
        discs += cells[index] != DF_NO_COLOR;
    }
    df_color to_move = color_of(*side);
    if (*side && (to_move == DF_NO_COLOR || side[1])) {
        return complain("the FEN's side to move is r or y, not '%s'", side);
    }
    df_color first = *side && discs % 2 ? DF_RED + DF_GOLD - to_move : to_move;
    df_error error;
    return df_board_from_cells(board, width, height, cells, first, NULL, &error) == DF_OK ||
           complain("%s", error.message);
}

static bool read_start(char *start, int width, int height, df_board *board) {
    const char *kind = next_word(&start);
    if (is_word(kind, "startpos") && !*start) {
        return df_board_reset(board, width, height, DF_RED) == DF_OK;
    }
    if (!is_word(kind, "fen") || !*start) {
        return complain("position takes 'startpos' or 'fen FEN', and then 'moves ...'");
    }
    if (strchr(start, '/')) {
        return read_fen(start, board);
    }
    df_error error;
    df_read_options options = {.width = width, .height = height};
    return df_read_position(start, &options, board, &error) == DF_OK ||
           complain("%s", error.message);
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

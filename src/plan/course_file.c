#include "plan/course_file.h"

#include <string.h>

static const char NO_MOVES[] = "start";

const char *df_course_moves(const df_board *board, char text[COURSE_MOVES_SIZE]) {
    memcpy(text, NO_MOVES, sizeof NO_MOVES);
    for (int index = 0; index < board->now.discs; index++) {
        text[index] = (char)('1' + board->moves[index]);
        text[index + 1] = '\0';
    }
    return text;
}

const char *df_read_course_moves(const char *line, const char *end, df_board *board) {
    const char *tab = memchr(line, '\t', (size_t)(end - line));
    df_board_reset(board, DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, DF_RED);
    if (!tab) {
        return NULL;
    }
    bool is_empty =
        tab - line == sizeof NO_MOVES - 1 && !memcmp(line, NO_MOVES, sizeof NO_MOVES - 1);
    for (; !is_empty && line < tab; line++) {
        if (df_board_play(board, *line - '1') != DF_OK) {
            return NULL;
        }
    }
    return tab + 1;
}

#include "board/board.h"

#include <stdlib.h>

#include "board/score.h"

df_status df_board_reset(df_board *board, int width, int height, df_color first) {
    if (!size_is_supported(width, height)) {
        return DF_ERROR_SIZE;
    }
    if (first != DF_RED && first != DF_GOLD) {
        return DF_ERROR_ARGUMENT;
    }
    *board = (df_board){.shape = geometry_of(width, height), .first = first};
    return DF_OK;
}

df_status df_board_new(int width, int height, df_color first, df_board **board) {
    df_board empty;
    *board = NULL;
    df_status status = df_board_reset(&empty, width, height, first);
    return status == DF_OK ? df_board_clone(&empty, board) : status;
}

df_status df_board_clone(const df_board *source, df_board **board) {
    *board = malloc(sizeof **board);
    if (!*board) {
        return DF_ERROR_MEMORY;
    }
    **board = *source;
    return DF_OK;
}

void df_board_free(df_board *board) {
    free(board);
}

void df_board_copy(df_board *target, const df_board *source) {
    *target = *source;
}

static bool has_column(const df_board *board, int column) {
    return column >= 0 && column < board->shape.width;
}

static df_status check_move(const df_board *board, int column) {
    if (!has_column(board, column)) {
        return DF_ERROR_NO_SUCH_COLUMN;
    }
    if (df_board_is_over(board)) {
        return DF_ERROR_GAME_OVER;
    }
    return landing_cell(&board->shape, &board->now, column) ? DF_OK : DF_ERROR_COLUMN_FULL;
}

bool df_board_can_play(const df_board *board, int column) {
    return check_move(board, column) == DF_OK;
}

df_status df_board_play(df_board *board, int column) {
    df_status status = check_move(board, column);
    if (status == DF_OK) {
        board->moves[board->now.discs] = (uint8_t)column;
        board->now = after_drop(&board->shape, &board->now, column);
    }
    return status;
}

df_status df_board_undo(df_board *board) {
    if (board->now.discs == 0) {
        return DF_ERROR_NOTHING_TO_UNDO;
    }
    board->now = before_drop(&board->shape, &board->now, board->moves[board->now.discs - 1]);
    return DF_OK;
}

int df_board_width(const df_board *board) {
    return board->shape.width;
}

int df_board_height(const df_board *board) {
    return board->shape.height;
}

int df_board_move_count(const df_board *board) {
    return board->now.discs;
}

int df_board_move(const df_board *board, int index) {
    return index >= 0 && index < board->now.discs ? board->moves[index] : -1;
}

int df_board_column_height(const df_board *board, int column) {
    return has_column(board, column) ? column_height(&board->shape, &board->now, column) : -1;
}

df_color df_board_cell(const df_board *board, int column, int row) {
    if (row < 0 || row >= df_board_column_height(board, column)) {
        return DF_NO_COLOR;
    }
    df_color mover = df_board_to_move(board);
    return board->now.mover & cell_bit(&board->shape, column, row) ? mover : other_color(mover);
}

df_color df_board_first(const df_board *board) {
    return board->first;
}

df_color df_board_to_move(const df_board *board) {
    return board->now.discs % 2 ? other_color(board->first) : board->first;
}

bool df_board_is_over(const df_board *board) {
    return position_is_over(&board->shape, &board->now);
}

df_color df_board_winner(const df_board *board) {
    bool won = position_is_lost(&board->shape, &board->now);
    return won ? other_color(df_board_to_move(board)) : DF_NO_COLOR;
}

/* Every four passes through the last disc, so a direction holds one run at most. */
int df_board_winning_lines(const df_board *board, df_line lines[DF_MAX_WINNING_LINES]) {
    bitboard discs = opponent_discs(&board->now);
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int shift = direction_shift(&board->shape, direction);
        bitboard starts = four_starts(discs, shift);
        if (!starts) {
            continue;
        }
        df_line *line = &lines[count++];
        line->length = 0;
        for (bitboard cell = starts & -starts; cell & discs; cell <<= shift) {
            line->cells[line->length++] = first_cell(&board->shape, cell);
        }
    }
    return count;
}

int df_score_distance(const df_board *board, int score) {
    if (df_board_is_over(board)) {
        return 0;
    }
    return score_distance(board->shape.cells, board->now.discs, score);
}

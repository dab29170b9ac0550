#include "coach/threats.h"

#include "bot/lines.h"

df_threat df_describe_threat(const df_board *board, df_color color, df_cell cell) {
    bitboard bit = cell_bit(&board->shape, cell.column, cell.row);
    df_threat threat = {.color = color,
                        .cell = cell,
                        .playable = (bit & playable_cells(&board->shape, &board->now)) != 0,
                        .odd_row = cell.row % 2 == 0};
    /* The board as if that side had just put a disc in the cell, and had no others. */
    df_board completed = {.shape = board->shape, .now.occupied = discs_of(board, color) | bit};
    threat.line_count = df_board_winning_lines(&completed, threat.lines);
    for (int index = 0; index < threat.line_count; index++) {
        threat.diagonal |= is_diagonal(&threat.lines[index]);
    }
    return threat;
}

bool df_threat_at(const df_board *board, int index, df_threat *threat) {
    if (df_board_is_over(board)) {
        return false;
    }
    for (df_color color = DF_RED; color <= DF_GOLD; color++) {
        for (bitboard left = threats_of(board, color); left; left &= left - 1) {
            if (index-- == 0) {
                *threat = df_describe_threat(board, color, first_cell(&board->shape, left));
                return true;
            }
        }
    }
    return false;
}

bool df_count_safe_moves(const df_board *board, df_safe_moves *count) {
    const geometry *shape = &board->shape;
    bitboard threats = threats_of(board, DF_RED) | threats_of(board, DF_GOLD);
    *count = (df_safe_moves){0};
    if (df_board_is_over(board) || 2 * board->now.discs < shape->cells || !threats ||
        threats & playable_cells(shape, &board->now)) {
        return false;
    }
    int safe = 0;
    for (int column = 0; column < shape->width; column++) {
        unsigned waiting = column_bits(shape, threats, column);
        int limit = waiting ? __builtin_ctz(waiting) - 1 : shape->height;
        safe += limit - column_height(shape, &board->now, column);
    }
    df_color mover = df_board_to_move(board);
    count->red = (safe + (mover == DF_RED)) / 2;
    count->gold = safe - count->red;
    count->runs_out = safe % 2 ? other_color(mover) : mover;
    return true;
}

int df_lines_through(const df_board *board, int column, int row, df_color color) {
    geometry usable = board->shape;
    if (column < 0 || column >= usable.width || row < 0 || row >= usable.height) {
        return 0;
    }
    if (color != DF_NO_COLOR) {
        usable.all_cells &= ~discs_of(board, other_color(color));
    }
    return lines_through(&usable, cell_bit(&usable, column, row));
}

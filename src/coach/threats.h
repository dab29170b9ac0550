/* Threats, for the rest of the coach. */
#ifndef DF_COACH_THREATS_H
#define DF_COACH_THREATS_H

#include "board/board.h"
#include "dropfour/coach.h"

static inline bitboard discs_of(const df_board *board, df_color color) {
    return color == df_board_to_move(board) ? board->now.mover : opponent_discs(&board->now);
}

static inline bitboard threats_of(const df_board *board, df_color color) {
    return threat_cells(&board->shape, discs_of(board, color), board->now.occupied);
}

static inline bool is_diagonal(const df_line *line) {
    return line->length > 0 && line->cells[0].column != line->cells[1].column &&
           line->cells[0].row != line->cells[1].row;
}

/* The cell must be one of threats_of(board, color). */
df_threat df_describe_threat(const df_board *board, df_color color, df_cell cell);

#endif

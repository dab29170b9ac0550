/* What the rules for reasons share. Each rule recognises one kind, as docs/coach.md defines it. */
#ifndef DF_COACH_INQUIRY_H
#define DF_COACH_INQUIRY_H

#include "coach/play.h"
#include "coach/tactics.h"
#include "coach/threats.h"

/* A move under examination. Its reason starts with the verdict and the line of play. */
typedef struct inquiry {
    budget *work;
    const df_board *board;
    const geometry *shape;
    int column;
    bitboard cell;
    df_color player;
    df_color opponent;
    df_reason reason;
} inquiry;

/* The outcome of the best move. Asked late: a quick loss is explained even where this is hard. */
static inline df_outcome available(const inquiry *move) {
    return move->reason.outcome == DF_WIN ? DF_WIN : df_budget_outcome(move->work, move->board);
}

static inline bool is_mistake(const inquiry *move) {
    return move->reason.outcome < available(move) && move->work->status == DF_OK;
}

static inline bool throws_win(const inquiry *move) {
    return is_mistake(move) && available(move) == DF_WIN;
}

static inline bool conclude(inquiry *move, df_reason_code code) {
    move->reason.code = code;
    return true;
}

static inline df_board board_at(const inquiry *move, int index) {
    return board_along(move->board, &move->reason.play, index);
}

static inline df_mark mark_at(const inquiry *move, df_mark_role role, df_color color,
                              df_cell cell) {
    int lines = df_lines_through(move->board, cell.column, cell.row, color);
    return (df_mark){.role = role, .color = color, .cell = cell, .open_lines = lines};
}

static inline void mark_key(inquiry *move, df_color color, const df_board *board, int column) {
    move->reason.marks[move->reason.mark_count++] =
        mark_at(move, DF_MARK_KEY, color, cell_of_drop(board, column));
}

/* Marks the first two of `cells`, which are threats after `point` moves of the line. */
static inline void mark_threats(inquiry *move, df_color color, bitboard cells, int point) {
    df_board board = board_at(move, point);
    move->reason.point = point;
    for (int count = 0; cells && count < 2; count++, cells &= cells - 1) {
        df_threat threat = df_describe_threat(&board, color, first_cell(move->shape, cells));
        df_mark *mark = &move->reason.marks[move->reason.mark_count++];
        *mark = mark_at(move, DF_MARK_THREAT, color, threat.cell);
        mark->line = threat.lines[0];
    }
}

/* Where the line's last disc lands. */
static inline bitboard final_cell(const df_board *board, const df_moves *line) {
    df_board last = board_along(board, line, line->count - 1);
    return landing_cell(&last.shape, &last.now, line->columns[line->count - 1]);
}

/* Each tries its rules in turn, the nearest cause first, and says whether one gave the reason. */
bool df_find_tactical_reason(inquiry *move);
bool df_find_quiet_reason(inquiry *move);

#endif

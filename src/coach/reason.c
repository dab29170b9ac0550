#include "coach/reason.h"

#include "coach/inquiry.h"

df_reason df_find_reason(budget *work, const df_board *board, int column) {
    df_board next = board_with(board, column);
    int score = -df_budget_score(work, &next);
    df_color player = df_board_to_move(board);
    inquiry move = {
        .work = work,
        .board = board,
        .shape = &board->shape,
        .column = column,
        .cell = landing_cell(&board->shape, &board->now, column),
        .player = player,
        .opponent = other_color(player),
        .reason = {.outcome = DF_UNKNOWN, .mark_count = 1},
    };
    move.reason.marks[0] = mark_at(&move, DF_MARK_MOVE, player, cell_of_drop(board, column));
    const df_reason unproven = move.reason;
    move.reason.score = score;
    move.reason.outcome = outcome_of(score);
    move.reason.distance = df_score_distance(board, score);
    move.reason.play = df_clearest_line(work, board, column, score);
    /* Without a whole line, the rules would read past its end. */
    if (work->status == DF_OK && !df_find_tactical_reason(&move)) {
        df_find_quiet_reason(&move);
    }
    move.reason.theme = df_theme_of(&move.reason, board);
    return work->status == DF_OK ? move.reason : unproven;
}

df_status df_explain(df_solver *solver, const df_board *board, int column,
                     const df_request *request, df_reason *reason) {
    budget work = df_budget_start(solver, request);
    work.status = move_status(board, column);
    *reason = work.status == DF_OK ? df_find_reason(&work, board, column)
                                   : (df_reason){.outcome = DF_UNKNOWN};
    return work.status;
}

#include "solver/root.h"

/* The most central column that keeps `score`, or -1 if the call was stopped. */
static int column_keeping(solver_call *call, const position *at, int score) {
    const geometry *shape = &call->solver->search.shape;
    for (int rank = 0; rank < shape->width && call->status == DF_OK; rank++) {
        int column = column_by_centrality(shape->width, rank);
        if (!landing_cell(shape, at, column)) {
            continue;
        }
        position child = after_drop(shape, at, column);
        bounds reply = df_root_known(call->solver, &child);
        df_root_test(call, &child, 1 - score, &reply);
        if (reply.upper <= -score) {
            return column;
        }
    }
    return -1;
}

df_status df_best_line(df_solver *solver, const df_board *board, const df_request *request,
                       df_moves *line) {
    solver_call call = df_call_begin(solver, board, request);
    if (!same_position(&solver->line_start, &board->now)) {
        solver->line_start = board->now;
        solver->line.count = 0;
    }
    df_moves *found = &solver->line;
    position at = board->now;
    int score = found->count ? solver->line_score : df_root_solve(&call, &at, DF_GOAL_SCORE).lower;
    solver->line_score = score;
    for (int ply = 0; !position_is_over(&board->shape, &at); ply++, score = -score) {
        int column = ply < found->count ? found->columns[ply] : column_keeping(&call, &at, score);
        if (column < 0) {
            *line = *found;
            return call.status;
        }
        found->columns[ply] = column;
        found->count = max_int(found->count, ply + 1);
        at = after_drop(&board->shape, &at, column);
    }
    *line = *found;
    return call.status == DF_ERROR_ARGUMENT ? DF_ERROR_ARGUMENT : DF_OK;
}

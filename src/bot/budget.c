#include "bot/budget.h"

#include "solver/platform.h"

/* Enough to recall from the table what an earlier slice proved, and so to get past it. */
enum { RECALL_NODES = 512 };

budget df_budget_start(df_solver *solver, const df_request *request) {
    return (budget){.solver = solver,
                    .request = request ? *request : (df_request){0},
                    .started = df_clock_seconds(),
                    .nodes_before = df_solver_nodes(solver)};
}

/* A spent budget leaves the smallest limit, not none: what is already proven is still answered. */
df_request df_budget_left(const budget *work, df_goal goal) {
    const double instant = 1e-9;
    df_request left = work->request;
    left.goal = goal;
    if (left.seconds > 0) {
        left.seconds -= df_clock_seconds() - work->started;
        left.seconds = left.seconds > instant ? left.seconds : instant;
    }
    if (left.nodes > 0) {
        uint64_t spent = df_solver_nodes(work->solver) - work->nodes_before;
        left.nodes = spent + RECALL_NODES < left.nodes ? left.nodes - spent : RECALL_NODES;
    }
    return left;
}

static df_verdict solve(budget *work, const df_board *board, df_goal goal) {
    df_verdict verdict = {0};
    if (work->status == DF_OK) {
        df_request left = df_budget_left(work, goal);
        work->status = df_solve(work->solver, board, &left, &verdict);
    }
    return verdict;
}

int df_budget_score(budget *work, const df_board *board) {
    return solve(work, board, DF_GOAL_SCORE).lower;
}

df_outcome df_budget_outcome(budget *work, const df_board *board) {
    return solve(work, board, DF_GOAL_OUTCOME).outcome;
}

bool df_budget_at_least(budget *work, const df_board *board, int score) {
    df_verdict verdict = {0};
    if (work->status == DF_OK) {
        df_request left = df_budget_left(work, DF_GOAL_SCORE);
        work->status = df_solve_at_least(work->solver, board, score, &left, &verdict);
    }
    return work->status == DF_OK && verdict.lower >= score;
}

df_analysis df_budget_analyze(budget *work, const df_board *board, df_goal goal) {
    df_analysis analysis = {0};
    if (work->status == DF_OK) {
        df_request left = df_budget_left(work, goal);
        work->status = df_analyze(work->solver, board, &left, &analysis);
    }
    return analysis;
}

bool df_budget_column_reaches(budget *work, const df_board *board, int column, int score) {
    if (!df_board_can_play(board, column)) {
        return false;
    }
    df_board next = board_with(board, column);
    return !df_budget_at_least(work, &next, 1 - score);
}

column_set df_budget_columns_reaching(budget *work, const df_board *board, int score) {
    column_set columns = 0;
    for (int column = 0; column < board->shape.width; column++) {
        columns |= df_budget_column_reaches(work, board, column, score) ? only_column(column) : 0;
    }
    return columns;
}

bool df_budget_is_only_column(budget *work, const df_board *board, int column, int score) {
    for (int rank = 0; rank < board->shape.width; rank++) {
        int other = column_by_centrality(board->shape.width, rank);
        if (other != column && df_budget_column_reaches(work, board, other, score)) {
            return false;
        }
    }
    return true;
}

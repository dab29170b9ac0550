/* One request's limits, spread over many questions to the solver. */
#ifndef DF_BOT_BUDGET_H
#define DF_BOT_BUDGET_H

#include "board/board.h"
#include "bot/columns.h"

/*
 * The first failure stays in `status`, and every later question gets a meaningless answer at once.
 * So a caller asks all that it needs and checks `status` before it trusts the result.
 */
typedef struct budget {
    df_solver *solver;
    df_request request;
    double started;
    uint64_t nodes_before;
    df_status status;
} budget;

budget df_budget_start(df_solver *solver, const df_request *request);
df_request df_budget_left(const budget *work, df_goal goal);

/* The exact score. */
int df_budget_score(budget *work, const df_board *board);
bool df_budget_at_least(budget *work, const df_board *board, int score);
df_outcome df_budget_outcome(budget *work, const df_board *board);
/* Holds what is proven even when the limit stops it. */
df_analysis df_budget_analyze(budget *work, const df_board *board, df_goal goal);
/* Whether a column is open and its score, for the side to move, is at least `score`. */
bool df_budget_column_reaches(budget *work, const df_board *board, int column, int score);
column_set df_budget_columns_reaching(budget *work, const df_board *board, int score);
/* Whether no column but this one reaches `score`. */
bool df_budget_is_only_column(budget *work, const df_board *board, int column, int score);

static inline df_outcome outcome_of(int score) {
    return score > 0 ? DF_WIN : score < 0 ? DF_LOSS : DF_DRAW;
}

/* The move must be legal. */
static inline df_board board_with(const df_board *board, int column) {
    df_board next = *board;
    df_board_play(&next, column);
    return next;
}

#endif

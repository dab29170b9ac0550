/* Every column's verdict, and then the best line. */
#include "bot/budget.h"
#include "dropfour/tasks.h"

df_status df_analyze_with_line(df_solver *solver, const df_board *board, const df_request *request,
                               df_analysis *analysis, df_moves *line) {
    budget work = df_budget_start(solver, request);
    df_status status = df_analyze(solver, board, request, analysis);
    if (status == DF_OK) {
        df_request left = df_budget_left(&work, DF_GOAL_SCORE);
        status = df_best_line(solver, board, &left, line);
    }
    if (status != DF_OK) {
        line->count = 0;
    }
    return status;
}

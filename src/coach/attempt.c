#include "coach/play.h"
#include "coach/reason.h"
#include "dropfour/bot.h"
#include "dropfour/practice.h"

df_status df_judge_attempt(df_solver *solver, const df_board *board, int column, int moves_left,
                           uint64_t seed, const df_request *request, df_attempt *attempt) {
    *attempt = (df_attempt){.goal = DF_UNKNOWN, .reply = -1, .refutation.outcome = DF_UNKNOWN};
    budget work = df_budget_start(solver, request);
    work.status = moves_left < 0 ? DF_ERROR_ARGUMENT : move_status(board, column);
    df_outcome goal = df_budget_outcome(&work, board);
    bool right = goal == DF_LOSS || df_budget_column_reaches(&work, board, column, goal);
    if (work.status != DF_OK) {
        return work.status;
    }
    attempt->goal = goal;
    if (!right) {
        attempt->state = DF_ATTEMPT_FAILED;
        attempt->refutation = df_find_reason(&work, board, column);
        attempt->reply = work.status == DF_OK ? attempt->refutation.play.columns[1] : -1;
        return work.status;
    }
    df_board next = board_with(board, column);
    if (moves_left != 1 && !df_board_is_over(&next)) {
        df_request left = df_budget_left(&work, DF_GOAL_BEST);
        df_choice choice;
        work.status = df_bot_move(solver, &next, DF_PERFECT_LEVEL, seed, &left, &choice);
        attempt->reply = choice.column;
        df_board_play(&next, choice.column);
    }
    attempt->state =
        moves_left == 1 || df_board_is_over(&next) ? DF_ATTEMPT_SOLVED : DF_ATTEMPT_GOES_ON;
    return work.status;
}

/* The player's side keeps its best outcome, and the other plays anywhere. */
static df_board drill_opening(budget *work, df_board board, int discs, uint64_t *random) {
    while (board.now.discs < discs) {
        column_set columns = open_columns(&board.shape, &board.now);
        if ((discs - board.now.discs) % 2 == 0) {
            df_outcome outcome = df_budget_outcome(work, &board);
            columns =
                outcome == DF_LOSS ? columns : df_budget_columns_reaching(work, &board, outcome);
        }
        df_board_play(&board, random_column(columns, random));
    }
    return board;
}

df_status df_start_drill(df_solver *solver, df_drill drill, uint64_t seed,
                         const df_request *request, df_board *board) {
    enum { TRIES = 64 };
    if (drill != DF_DRILL_HOLD_WIN && drill != DF_DRILL_PUNISH) {
        return DF_ERROR_ARGUMENT;
    }
    const df_board empty = {.shape = board->shape, .first = board->first};
    budget work = df_budget_start(solver, request);
    for (int try = 0; try < TRIES && work.status == DF_OK; try++) {
        int discs =
            drill == DF_DRILL_PUNISH ? 1 + 2 * random_below(&seed, 2) : 2 * random_below(&seed, 3);
        df_board opening = drill_opening(&work, empty, discs, &seed);
        if (df_budget_at_least(&work, &opening, 1)) {
            *board = opening;
            return DF_OK;
        }
    }
    return work.status == DF_OK ? DF_ERROR_UNSUPPORTED : work.status;
}

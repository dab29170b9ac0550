#include "coach/findings.h"
#include "coach/play.h"
#include "coach/reason.h"
#include "coach/tactics.h"
#include "dropfour/bot.h"

static const df_attempt UNJUDGED = {
    .goal = DF_UNKNOWN, .reply = -1, .refutation.outcome = DF_UNKNOWN};

static df_status refute(budget *work, const df_board *board, int column, df_attempt *attempt) {
    attempt->state = DF_ATTEMPT_FAILED;
    attempt->refutation = df_find_reason(work, board, column);
    attempt->reply = work->status == DF_OK ? attempt->refutation.play.columns[1] : -1;
    return work->status;
}

/* Plays the perfect opponent's reply, if the game goes on. */
static void answer(budget *work, df_board *next, uint64_t seed, df_attempt *attempt) {
    if (!df_board_is_over(next)) {
        df_request left = df_budget_left(work, DF_GOAL_BEST);
        df_choice choice;
        work->status = df_bot_move(work->solver, next, DF_PERFECT_LEVEL, seed, &left, &choice);
        attempt->reply = choice.column;
        df_board_play(next, choice.column);
    }
}

static df_attempt_state state_after(const df_board *next, bool is_last) {
    return is_last || df_board_is_over(next) ? DF_ATTEMPT_SOLVED : DF_ATTEMPT_GOES_ON;
}

df_status df_judge_attempt(df_solver *solver, const df_board *board, int column, int moves_left,
                           uint64_t seed, const df_request *request, df_attempt *attempt) {
    *attempt = UNJUDGED;
    budget work = df_budget_start(solver, request);
    work.status = moves_left < 0 ? DF_ERROR_ARGUMENT : move_status(board, column);
    df_outcome goal = df_budget_outcome(&work, board);
    bool right = goal == DF_LOSS || df_budget_column_reaches(&work, board, column, goal);
    if (work.status != DF_OK) {
        return work.status;
    }
    attempt->goal = goal;
    if (!right) {
        return refute(&work, board, column, attempt);
    }
    df_board next = board_with(board, column);
    if (moves_left != 1) {
        answer(&work, &next, seed, attempt);
    }
    attempt->state = state_after(&next, moves_left == 1);
    return work.status;
}

/* A move that only forces a block may just put the question off, so it is asked again. */
static bool shows_point(const df_board *next, bool has_short_win, int found) {
    if (has_short_win) {
        return found + 1 >= DF_LONGEST_RETRY;
    }
    return found >= DF_LONGEST_RETRY - DF_SHORT_DISTANCE ||
           !drops_to_block(&next->shape, &next->now);
}

df_status df_judge_retry(df_solver *solver, const df_board *board, int column, df_finding finding,
                         int found, uint64_t seed, const df_request *request, df_attempt *attempt) {
    *attempt = UNJUDGED;
    budget work = df_budget_start(solver, request);
    work.status = found < 0 ? DF_ERROR_ARGUMENT : move_status(board, column);
    int best = df_budget_score(&work, board);
    int distance = df_score_distance(board, best);
    bool needs_best = finding == DF_FINDING_SHORTENS_DEFENCE || finding == DF_FINDING_SHOWS_WIN;
    int needed = needs_best ? best : least_sound_score(best, distance);
    bool right = df_budget_column_reaches(&work, board, column, needed);
    if (work.status != DF_OK) {
        return work.status;
    }
    attempt->goal = outcome_of(best);
    if (!right) {
        return refute(&work, board, column, attempt);
    }
    df_board next = board_with(board, column);
    /* A lost game has nothing to play out. */
    bool is_last = best < 0 || shows_point(&next, best > 0 && distance <= DF_SHORT_DISTANCE, found);
    answer(&work, &next, seed, attempt);
    attempt->state = state_after(&next, is_last);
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

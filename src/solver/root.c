#include "solver/root.h"

#include "board/score.h"
#include "book/probe.h"
#include "solver/team.h"
#include "solver/verdict.h"

enum {
    QUICK_DROPS = 7,
    QUICK_STRIDE = 3,
    /* With more free cells, only tests with a horizon are likely to end, so those go on. */
    REACHABLE_EMPTY_CELLS = 49,
};

static bounds exactly(int score) {
    return (bounds){score, score};
}

bounds df_immediate_bounds(const geometry *shape, const position *at) {
    int score = 0;
    if (obvious_score(shape, at, &score)) {
        return exactly(score);
    }
    return (bounds){-win_score(shape->cells, at->discs + 3),
                    win_score(shape->cells, at->discs + 2)};
}

/* The position's record, or else the one unused for longest, given over to it with NO_BOUNDS. */
static root_record *record_for(df_solver *solver, const position *at) {
    root_record *record = solver->roots;
    for (root_record *each = solver->roots; each < solver->roots + ROOT_RECORDS; each++) {
        if (each->last_used && same_position(&each->at, at)) {
            each->last_used = ++solver->root_clock;
            return each;
        }
        record = each->last_used < record->last_used ? each : record;
    }
    *record = (root_record){.at = *at, .known = NO_BOUNDS, .last_used = ++solver->root_clock};
    return record;
}

bounds df_root_known(df_solver *solver, const position *at) {
    bounds known = df_immediate_bounds(&solver->search.shape, at);
    if (known.lower == known.upper) {
        return known;
    }
    const geometry *shape = &solver->search.shape;
    int depth = df_book_depth_for(solver->book, shape->width, shape->height);
    int score;
    if (at->discs <= depth && df_book_probe(solver->book, at, &score)) {
        return exactly(score);
    }
    root_record *record = record_for(solver, at);
    if (record->known.lower == NO_BOUNDS.lower) {
        if (depth >= 0 && at->discs == depth + 1) {
            known.lower = df_book_raise_bound(solver->book, at, known.lower);
        }
        record->known = known;
    }
    return record->known;
}

void df_root_remember(df_solver *solver, const position *at, bounds known) {
    record_for(solver, at)->known = known;
}

void df_root_test(solver_call *call, const position *at, int target, bounds *known) {
    if (known->lower >= target || known->upper < target || call->status != DF_OK) {
        return;
    }
    int result = df_team_test(call, at, target);
    if (result == JOB_RUNNING) {
        return;
    }
    *known = after_test(*known, target, result);
    df_root_remember(call->solver, at, *known);
}

/*
 * A test for a quick win is cheap, and a quick win is slow to prove by way of the tests near a
 * draw. So look for one first, a few drops further each time. Then settle the outcome, and walk
 * outwards from the draw.
 */
static int next_target(const geometry *shape, const position *at, bounds known,
                       bool outcome_is_in_reach) {
    int win_now = win_score(shape->cells, at->discs);
    int slowest_quick_win = outcome_is_in_reach ? max_int(win_now + 1 - QUICK_DROPS, 1) : 1;
    bool decisive = known.lower > 0 || known.upper < 0;
    bool for_mover = known.upper >= -known.lower;
    int open_end = for_mover ? known.upper : -known.lower;
    int proven_end = for_mover ? known.lower : -known.upper;

    int score; /* the winner's */
    if (decisive) {
        score = proven_end >= slowest_quick_win ? open_end : proven_end + 1;
    } else if (open_end >= slowest_quick_win) {
        int stride = outcome_is_in_reach ? QUICK_STRIDE : 1;
        score = max_int(open_end + 1 - stride, slowest_quick_win);
    } else {
        for_mover = known.upper > 0;
        score = 1;
    }
    return for_mover ? score : 1 - score;
}

int df_root_next_target(const geometry *shape, const position *at, bounds known) {
    return next_target(shape, at, known, shape->cells - at->discs <= REACHABLE_EMPTY_CELLS);
}

int df_root_next_target_in_reach(const geometry *shape, const position *at, bounds known) {
    return next_target(shape, at, known, true);
}

bounds df_root_solve(solver_call *call, const position *at, df_goal goal) {
    bounds known = df_root_known(call->solver, at);
    while (!meets_goal(known, goal) && call->status == DF_OK) {
        df_root_test(call, at, df_root_next_target(&call->solver->search.shape, at, known), &known);
        if (call->status == DF_OK) {
            df_call_report_change(call);
        }
    }
    return known;
}

/* A stop that comes after the last proof spoils nothing. */
static df_status finish(const solver_call *call, bool done) {
    return done && call->status != DF_ERROR_ARGUMENT ? DF_OK : call->status;
}

df_status df_solve(df_solver *solver, const df_board *board, const df_request *request,
                   df_verdict *verdict) {
    solver_call call = df_call_begin(solver, board, request);
    bounds known = df_root_solve(&call, &board->now, call.request.goal);
    *verdict = df_verdict_of(board, known);
    return finish(&call, meets_goal(known, call.request.goal));
}

df_status df_solve_at_least(df_solver *solver, const df_board *board, int score,
                            const df_request *request, df_verdict *verdict) {
    solver_call call = df_call_begin(solver, board, request);
    bounds known = df_root_known(solver, &board->now);
    df_root_test(&call, &board->now, score, &known);
    *verdict = df_verdict_of(board, known);
    return finish(&call, known.lower >= score || known.upper < score);
}

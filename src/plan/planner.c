#include "plan/planner.h"

#include <stdlib.h>

#include "board/random.h"
#include "solver/call.h"
#include "solver/platform.h"

enum {
    /* A quick plan of this many rules is worth more than a shorter one that takes longer to win. */
    FEW_RULES = 3,

    /* In the learner's effort. */
    ATTEMPT_EFFORT = 400 * 1000,
    SHORTENING_EFFORT = 150 * 1000,
    PATIENCE = 60 * 1000, /* with the best plan, times the cube of its length */
    GIVING_UP_EFFORT = 300 * 1000 * 1000,
};

static const double DEFAULT_SECONDS = 1;

double df_plan_seconds(void) {
    return DEFAULT_SECONDS;
}

void df_planner_reset(df_planner *planner, const df_board *board, uint64_t seed) {
    planner->best = no_plan_yet(board);
    planner->approaches = no_approaches_yet();
    planner->improved_at = planner->attempt_ends = planner->learner.effort = 0;
    planner->attempts = 0;
    planner->learner.random = seed_for_position(seed, &board->now);
    planner->learner.checker.random = random_next(&planner->learner.random);
}

df_status df_planner_new(const df_board *board, uint64_t seed, df_planner **planner) {
    *planner = NULL;
    if (df_board_is_over(board)) {
        return DF_ERROR_GAME_OVER;
    }
    df_planner *made = calloc(1, sizeof *made);
    if (!made || !df_checker_open(&made->learner.checker, &board->shape, 0)) {
        free(made);
        return DF_ERROR_MEMORY;
    }
    df_planner_reset(made, board, seed);
    *planner = made;
    return DF_OK;
}

df_status df_planner_set_move(df_planner *planner, int column) {
    df_board board = planner->best.board;
    bool has_run = planner->approaches.goal != DF_UNKNOWN;
    df_status status = has_run ? DF_ERROR_ARGUMENT : df_board_play(&board, column);
    if (status == DF_OK) {
        planner->approaches.only_move = column;
    }
    return status;
}

void df_planner_free(df_planner *planner) {
    if (planner) {
        df_checker_close(&planner->learner.checker);
        free(planner);
    }
}

const df_plan *df_planner_plan(const df_planner *planner) {
    return &planner->best;
}

void df_planner_attempt(df_planner *planner, approach chosen, const rule_list *list, int limit) {
    const df_board *board = &planner->best.board;
    position start = after_drop(&board->shape, &board->now, chosen.column);
    df_learner_begin(&planner->learner, &start, chosen.target, list, limit);
    planner->learner.heeds_all = true;
    planner->current = chosen;
    planner->attempt_ends = planner->learner.effort + ATTEMPT_EFFORT;
}

static void shorten(df_planner *planner) {
    planner->learner.heeds_all = random_below(&planner->learner.random, 2);
    df_learner_shorten(&planner->learner);
    planner->attempt_ends = planner->learner.effort + SHORTENING_EFFORT;
}

/* Different beginnings lead to different kinds of plan, and no one kind suits every position. */
void df_planner_attempt_afresh(df_planner *planner, approach chosen, int number) {
    enum { NOTHING, CLAIMEVEN, FOLLOW_UP };
    static const struct {
        int first_rule;
        bool heeds_all;
    } beginnings[BEGINNINGS] = {{CLAIMEVEN, true},
                                {NOTHING, false},
                                {CLAIMEVEN, false},
                                {NOTHING, true},
                                {FOLLOW_UP, false}};
    int index = number % BEGINNINGS;
    const df_plan *best = &planner->best;
    df_board moved = board_with(&best->board, chosen.column);
    bitboard odd_cells = df_free_cells(&moved.shape, moved.now.occupied).odd;
    plan_rule first = {beginnings[index].first_rule == CLAIMEVEN ? odd_cells : AFTER_ANY_CELL,
                       TAKE_CELL_ABOVE};
    rule_list list = {beginnings[index].first_rule != NOTHING, {first}};
    df_planner_attempt(planner, chosen, &list, best->has_rules ? best->list.count : MAX_RULES);
    planner->learner.heeds_all = beginnings[index].heeds_all;
    planner->learner.words.merges = best->has_rules;
}

/* A goal is told only with a move that keeps it. */
static void tell_goal(df_planner *planner) {
    const approach_list *known = &planner->approaches;
    if (planner->best.goal == DF_UNKNOWN && (known->count > 0 || known->goal == DF_LOSS)) {
        planner->best.goal = known->goal;
        planner->best.move = known->count > 0 ? known->items[0].column : -1;
    }
}

/* The approaches take turns. Once there is a plan, every other attempt is to shorten that one. */
static void begin_next_attempt(df_planner *planner) {
    const df_plan *best = &planner->best;
    const approach_list *known = &planner->approaches;
    int turn = planner->attempts++;
    if (best->has_rules && turn % 2) {
        df_planner_attempt(planner, planner->best_approach, &best->list, best->list.count);
        shorten(planner);
        return;
    }
    bool stays_quick = best->has_rules && best->list.count <= FEW_RULES && known->quick_count > 0 &&
                       planner->best_approach.target == known->quick_target;
    int count = stays_quick ? known->quick_count : known->count;
    int number = best->has_rules ? turn / 2 : turn;
    /* The second term lets every approach meet every beginning. */
    df_planner_attempt_afresh(planner, known->items[number % count],
                              count % BEGINNINGS ? number : number + number / count);
}

static int burden_of(const df_board *board, int column, const rule_list *list) {
    free_cells free =
        df_free_cells(&board->shape, after_drop(&board->shape, &board->now, column).occupied);
    int burden = 0;
    for (int index = 0; index < list->count; index++) {
        burden += df_rule_burden(&free, &list->rules[index]);
    }
    return burden;
}

/* The learner's list has just passed the whole check. */
static void keep_if_better(df_planner *planner) {
    df_plan *best = &planner->best;
    const rule_list *list = &planner->learner.claim.list;
    if (!best->has_rules || list->count < best->list.count) {
        planner->improved_at = planner->learner.effort;
    } else if (list->count > best->list.count ||
               burden_of(&best->board, planner->current.column, list) >=
                   burden_of(&best->board, best->move, &best->list)) {
        return;
    }
    planner->best_approach = planner->current;
    best->move = planner->current.column;
    best->has_rules = true;
    best->list = *list;
    best->ending = df_commonest_ending(&planner->learner.endings);
}

bool df_planner_step(df_planner *planner, budget *work) {
    if (planner->best.goal == DF_LOSS || df_plan_rule_count(&planner->best) == 0) {
        return false;
    }
    learner *pupil = &planner->learner;
    /* A check that has got far is likely to end well, so it is never cut short. */
    if (!planner->attempt_ends || (pupil->effort >= planner->attempt_ends && !pupil->visits)) {
        df_find_approach(&planner->approaches, &planner->best.board, work);
        tell_goal(planner);
        if (work->status != DF_OK || planner->approaches.count == 0) {
            return true;
        }
        begin_next_attempt(planner);
    }
    lesson learnt = df_learner_step(pupil, work);
    if (learnt == LESSON_HOLDS) {
        keep_if_better(planner);
    }
    if (learnt == LESSON_HOLDS && pupil->claim.list.count > 0) {
        shorten(planner);
    } else if (learnt != LESSON_GOES_ON) {
        planner->attempt_ends = 0;
    }
    return true;
}

static bool has_tried_enough(const df_planner *planner) {
    uint64_t length = (uint64_t)planner->best.list.count;
    uint64_t patience = planner->best.has_rules ? PATIENCE * length * length * length : UINT64_MAX;
    uint64_t waited = planner->learner.effort - planner->improved_at;
    return waited > patience || waited > GIVING_UP_EFFORT;
}

df_status df_planner_run(df_planner *planner, df_solver *solver, const df_request *request) {
    budget work = df_budget_start(solver, request);
    solver_call call = df_call_begin(solver, &planner->best.board, request);
    work.status = call.status;
    while (work.status == DF_OK && !has_tried_enough(planner) && df_planner_step(planner, &work)) {
        /* Many steps never ask the solver, which would otherwise watch the limits. */
        df_call_allowance(&call);
        double seconds = work.request.seconds;
        bool is_late = seconds > 0 && df_clock_seconds() - work.started >= seconds;
        work.status = work.status != DF_OK ? work.status : is_late ? DF_LIMIT_REACHED : call.status;
    }
    return work.status;
}

df_status df_find_plan(df_solver *solver, const df_board *board, uint64_t seed,
                       const df_request *request, df_plan **plan) {
    df_planner *planner = NULL;
    df_status status = df_planner_new(board, seed, &planner);
    *plan = NULL;
    status = status == DF_OK ? df_planner_run(planner, solver, request) : status;
    if (status == DF_OK || status == DF_LIMIT_REACHED || status == DF_CANCELLED) {
        status = df_plan_hand_over(&planner->best, plan) == DF_OK ? status : DF_ERROR_MEMORY;
    }
    df_planner_free(planner);
    return status;
}

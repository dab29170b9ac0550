#include "coursegen/study.h"

#include <limits.h>
#include <math.h>

enum { LIKENESS_NOISE = 3, LEAST_ATTEMPT_EFFORT = 40 * 1000, ATTEMPTS_PER_STUDY = 5 };

static int difference(const solved_turn *one, const solved_turn *other) {
    return __builtin_popcountll(one->red ^ other->red) +
           __builtin_popcountll(one->gold ^ other->gold);
}

/* The plan of one of the most similar boards, turned the same way as this one. */
static df_plan neighbours_plan(const course_graph *graph, const turn *at, uint64_t *random) {
    position mirror = mirror_position(&at->board.shape, &at->board.now);
    const solved_turn sides[] = {solved_turn_of(&at->board.now, at), solved_turn_of(&mirror, at)};
    const turn *nearest = at;
    int least = INT_MAX;
    bool mirrored = false;
    for (int index = 0; index < 2 * graph->solved_count; index++) {
        const solved_turn *other = &graph->solved[index / 2];
        int distance = difference(other, &sides[index % 2]);
        distance += distance < least ? random_below(random, LIKENESS_NOISE) : 0;
        if (distance < least && other->at != at) {
            least = distance;
            nearest = other->at;
            mirrored = index % 2;
        }
    }
    if (nearest == at) {
        return no_plan_yet(&at->board);
    }
    return mirrored ? df_mirror_plan(nearest->plan) : *nearest->plan;
}

/* The cells that the same words name on another board. */
static bitboard carried_over(const free_cells *from, const free_cells *to, bitboard cells) {
    set_phrase phrase = df_phrase_of(from, cells);
    bitboard columns = 0;
    for (unsigned left = phrase.columns; left; left &= left - 1) {
        columns |= column_cells(&to->shape, __builtin_ctz(left));
    }
    const bitboard of_kind[] = {[SET_COLUMNS] = to->all,
                                [SET_ODD] = to->odd,
                                [SET_EVEN] = to->even,
                                [SET_UP_TO_ROW] = to->all & cells,
                                [SET_LISTED] = to->all & cells};
    return columns & of_kind[phrase.kind];
}

static rule_list rules_carried_over(const df_plan *plan, const df_board *board, int column) {
    rule_list list = {0};
    if (!plan->has_rules) {
        return list;
    }
    free_cells from = df_free_cells(&board->shape, plan_start(plan).occupied);
    free_cells to = df_free_cells(&board->shape, board_with(board, column).now.occupied);
    for (int index = 0; index < plan->list.count; index++) {
        const plan_rule *old = &plan->list.rules[index];
        plan_rule rule = {old->after ? carried_over(&from, &to, old->after) : AFTER_ANY_CELL,
                          old->take ? carried_over(&from, &to, old->take) : TAKE_CELL_ABOVE};
        bool keeps_its_meaning = !rule.after == !old->after && !rule.take == !old->take;
        if (keeps_its_meaning && df_rule_burden(&to, &rule) != TOO_LONG_TO_SAY) {
            list.rules[list.count++] = rule;
        }
    }
    return list;
}

/* Starting from a neighbour's plan is quicker, and leaves the learner less that is new to remember.
 */
static void begin_attempt(const course_graph *graph, const turn *at, df_planner *planner) {
    uint64_t *random = &planner->learner.random;
    const approach_list *known = &planner->approaches;
    approach chosen = known->items[random_below(random, known->count)];
    if (random_below(random, 3) == 0) {
        df_planner_attempt_afresh(planner, chosen, random_below(random, BEGINNINGS));
        return;
    }
    df_plan model = neighbours_plan(graph, at, random);
    bool same_move = random_below(random, 2);
    for (int index = 0; same_move && index < known->count; index++) {
        chosen = known->items[index].column == model.move ? known->items[index] : chosen;
    }
    rule_list list = rules_carried_over(&model, &at->board, chosen.column);
    df_planner_attempt(planner, chosen, &list, MAX_RULES);
    planner->learner.heeds_all = random_below(random, 2);
}

static void find_first_plan(course_graph *graph, turn *at, uint64_t effort, df_planner *planner,
                            budget *work) {
    const learner *pupil = &planner->learner;
    uint64_t each = effort / ATTEMPTS_PER_STUDY;
    each = each > LEAST_ATTEMPT_EFFORT ? each : LEAST_ATTEMPT_EFFORT;
    while (work->status == DF_OK && !planner->best.has_rules && pupil->effort < effort) {
        begin_attempt(graph, at, planner);
        uint64_t ends = pupil->effort + each < planner->attempt_ends ? pupil->effort + each
                                                                     : planner->attempt_ends;
        while (work->status == DF_OK && !planner->best.has_rules && planner->attempt_ends &&
               (pupil->effort < ends || pupil->visits)) {
            df_planner_step(planner, work);
        }
    }
}

void df_study_turn(course_graph *graph, turn *at, uint64_t effort, df_planner *planner,
                   budget *work) {
    /* The effort so far is the seed, so that more of it goes another way. */
    df_planner_reset(planner, &at->board, at->effort);
    approach_list *known = &planner->approaches;
    do {
        df_find_approach(known, &at->board, work);
    } while (work->status == DF_OK && known->asked < known->to_ask);
    planner->best.goal = DF_WIN;
    bool had_plan = at->plan != NULL;
    if (had_plan) {
        planner->best = *at->plan;
        planner->best_approach = (approach){at->plan->move, 1};
        df_planner_attempt(planner, planner->best_approach, &at->plan->list, at->plan->list.count);
        const learner *pupil = &planner->learner;
        while (work->status == DF_OK &&
               (pupil->effort < effort - at->effort || (planner->attempt_ends && pupil->visits)) &&
               df_planner_step(planner, work)) {
        }
    } else {
        find_first_plan(graph, at, effort - at->effort, planner, work);
    }
    if (planner->best.has_rules) {
        df_graph_set_plan(graph, at, &planner->best);
    }
    if (work->status == DF_OK) {
        at->effort = at->plan && !had_plan ? 0 : effort;
    }
}

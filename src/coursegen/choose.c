#include "coursegen/choose.h"

#include <math.h>

/* Every learner meets a popular plan, and meets it early, so it must be easier. */
enum { LONGEST_FAIR_PLAN = 12, LONGEST_POPULAR_PLAN = 7 };

static const double RULE_COST = 0.02;

/* The cards beyond one that a turn with 0, 2, 4... discs has tended to need. */
static const double USUAL_EXTRA_CARDS[] = {1500, 300, 60, 14, 4.5, 1.6, 0.7, 0.4, 0.25, 0.15};

static double cost_of_ending(const turn *at, double caution) {
    if (at->plan) {
        /* A plan is long at first. If it stays long, it is no better than a few cards. */
        double fair =
            LONGEST_FAIR_PLAN - at->popularity * (LONGEST_FAIR_PLAN - LONGEST_POPULAR_PLAN);
        double excess = at->effort ? fmax(at->plan->list.count - fair, 0) : 0;
        return 1 + RULE_COST * at->plan->list.count + excess;
    }
    size_t last = sizeof USUAL_EXTRA_CARDS / sizeof *USUAL_EXTRA_CARDS - 1;
    size_t turns = (size_t)at->board.now.discs / 2;
    return 1 + 8 * RULE_COST + caution * USUAL_EXTRA_CARDS[turns < last ? turns : last];
}

/* A guess will do only until the branches are known. */
static bool may_end(const turn *at) {
    return at->plan || at->branch_count == 0;
}

static double own_cost(const turn *at, double caution) {
    return at->choice == BY_PLAN ? cost_of_ending(at, caution) : !at->must_block;
}

/*
 * Takes a turn's choice into the course (`change` 1) or out of it (-1), and with it every later
 * turn that nothing else uses. Returns the cost of them all, so shared cards are charged exactly
 * once.
 */
static double use_choice(turn *at, int change, double caution) {
    double cost = own_cost(at, caution);
    const branch *chosen = at->choice == BY_PLAN ? NULL : &at->branches[at->choice];
    for (int index = 0; chosen && index < chosen->reply_count; index++) {
        turn *reply = chosen->replies[index];
        reply->uses += change;
        cost += reply->uses == (change > 0) ? use_choice(reply, change, caution) : 0;
    }
    return cost;
}

/* Gives each turn outside the course the choice that would add least to it. */
static void estimate(turn *at, int walk, double caution) {
    if (at->visited == walk) {
        return;
    }
    at->visited = walk;
    int best = BY_PLAN;
    at->cost = may_end(at) ? cost_of_ending(at, caution) : INFINITY;
    for (int choice = 0; choice < at->branch_count; choice++) {
        double cost = !at->must_block;
        for (int index = 0; index < at->branches[choice].reply_count; index++) {
            turn *reply = at->branches[choice].replies[index];
            estimate(reply, walk, caution);
            /* A card in use costs little, but not nothing: its user may be about to leave. */
            cost += reply->cost / (reply->uses ? 1 + 4 * reply->uses : 1);
        }
        if (cost < at->cost) {
            at->cost = cost;
            best = choice;
        }
    }
    /* A choice that was weighed inside the course allowed for shared cards, as this does not. */
    bool is_settled = at->was_weighed && at->choice != BY_PLAN && best != BY_PLAN;
    at->choice = at->uses || is_settled ? at->choice : best;
}

/* Later turns come first, so that a choice is weighed by the best that can follow it. */
static void reconsider(turn *at, int walk, double caution) {
    if (at->visited == walk) {
        return;
    }
    at->visited = walk;
    const branch *chosen = at->choice == BY_PLAN ? NULL : &at->branches[at->choice];
    for (int index = 0; chosen && index < chosen->reply_count; index++) {
        reconsider(chosen->replies[index], walk, caution);
    }

    const double least_gain = 1e-6;
    int best = at->choice;
    at->cost = use_choice(at, -1, caution);
    at->cost = chosen || may_end(at) ? at->cost : INFINITY;
    for (at->choice = may_end(at) ? BY_PLAN : 0; at->choice < at->branch_count; at->choice++) {
        double cost = use_choice(at, 1, caution);
        use_choice(at, -1, caution);
        if (cost < at->cost - least_gain) {
            at->cost = cost;
            best = at->choice;
        }
    }
    at->choice = best;
    at->was_weighed = true;
    use_choice(at, 1, caution);
}

double df_choose_course(course_graph *graph, double caution) {
    turn *root = graph->root;
    estimate(root, ++graph->walks, caution);
    if (root->uses == 0) {
        root->uses = 1;
        use_choice(root, 1, caution);
    }
    reconsider(root, ++graph->walks, caution);
    use_choice(root, -1, caution);
    return use_choice(root, 1, caution);
}

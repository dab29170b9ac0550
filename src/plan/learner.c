#include "plan/learner.h"

#include <string.h>

enum {
    /* The first runs of a check are short and many, since most claims break on a short line. */
    FIRST_VISITS = 32,
    MOST_VISITS_AT_ONCE = 1 << 15,
    MOST_VISITS = 1 << 22,
    /* A turn that keeps going wrong contradicts another: rules cannot see the discs' colours. */
    MOST_BREAKS = 25,
    /* With more free cells a move may be slow to judge, and gets a glance of few nodes first. */
    CHEAP_FREE_CELLS = 24,
    FIRST_GLANCE = 2000,
    LAST_GLANCE = 18000,
    /* In visits of the checker. */
    REPAIR_EFFORT = 100,
    SOLVER_EFFORT = 70,
};

void df_learner_begin(learner *self, const position *start, int target, const rule_list *list,
                      int limit) {
    const geometry *shape = &self->checker.shape;
    self->words = (vocabulary){.free = df_free_cells(shape, start->occupied)};
    /* A win that scores `target` drops its last disc onto at most this many. */
    int deadline = target > 0 ? shape->cells + 1 - 2 * target : shape->cells;
    self->claim = (plan_claim){*start, *list, target > 0, deadline};
    self->target = target;
    self->limit = limit;
    self->visits = 0;
    self->is_broken = false;
    memset(&self->window, 0, sizeof self->window);
}

static example_set heeded_examples(const learner *self) {
    const example_window *window = &self->window;
    if (self->heeds_all) {
        return window->in_use;
    }
    int broken = NO_EXAMPLE;
    example_set heeded = df_examples_reached(window, &self->claim.list, &broken);
    /* Without those that went wrong again, the search could go to and fro between two lists. */
    for (int index = 0; index < example_count(window); index++) {
        heeded.words[index / 64] |= (uint64_t)(window->examples[index].breaks > 0) << index % 64;
    }
    return heeded;
}

void df_learner_shorten(learner *self) {
    example_set heeded = heeded_examples(self);
    df_drop_a_rule(&self->window, &heeded, &self->random, &self->claim.list);
    self->limit = self->claim.list.count;
    self->words.merges = true;
    self->visits = 0;
}

static judged_position *record_of(learner *self, const position *next) {
    return &self->judged[hash_of(key_of(next), JUDGED_BITS)];
}

static bool is_judged(learner *self, const position *next) {
    return record_of(self, next)->key == key_of(next) &&
           record_of(self, next)->target == self->target;
}

/* Whether the player keeps the target by moving to `next`. */
static bool keeps_target(learner *self, budget *work, const position *next) {
    int target = self->target;
    if (is_judged(self, next)) {
        return record_of(self, next)->reaches;
    }
    df_board board = {.shape = self->checker.shape, .now = *next, .first = DF_RED};
    bool reaches = !df_budget_at_least(work, &board, 1 - target);
    if (work->status == DF_OK) {
        *record_of(self, next) = (judged_position){key_of(next), target, reaches};
        self->effort += SOLVER_EFFORT;
    }
    return reaches;
}

/* The cells of a turn, by what is known of them. */
typedef struct judged_cells {
    bitboard good;
    bitboard open;
} judged_cells;

/* Settles the open cells that the solver has been asked about. */
static void recall_cells(learner *self, const position *at, judged_cells *cells) {
    for (bitboard left = cells->open; left; left &= left - 1) {
        position next = after_taking(at, lowest_cell(left));
        if (is_judged(self, &next)) {
            cells->good |= record_of(self, &next)->reaches ? lowest_cell(left) : 0;
            cells->open ^= lowest_cell(left);
        }
    }
}

static void judge_cells(learner *self, budget *work, const position *at, judged_cells *cells) {
    for (; cells->open; cells->open &= cells->open - 1) {
        position next = after_taking(at, lowest_cell(cells->open));
        cells->good |= keeps_target(self, work, &next) ? lowest_cell(cells->open) : 0;
    }
}

static void glance(learner *self, const budget *work, const position *at, judged_cells *cells,
                   uint64_t nodes) {
    df_request limits = {.seconds = df_budget_left(work, DF_GOAL_SCORE).seconds, .nodes = nodes};
    for (bitboard left = cells->open; left; left &= left - 1) {
        budget little = df_budget_start(work->solver, &limits);
        position next = after_taking(at, lowest_cell(left));
        keeps_target(self, &little, &next);
    }
    recall_cells(self, at, cells);
}

/* All of a late turn's cells, and of an early turn's only those that take no search. */
static judged_cells judge_cheaply(learner *self, budget *work, const position *at, bitboard open) {
    judged_cells cells = {.open = open};
    if (self->checker.shape.cells - at->discs <= CHEAP_FREE_CELLS) {
        judge_cells(self, work, at, &cells);
    } else {
        recall_cells(self, at, &cells);
    }
    return cells;
}

/* Those that are good or may be. None only if all are proven bad. */
static bitboard good_cells(learner *self, budget *work, const position *at, bitboard candidates) {
    judged_cells cells = judge_cheaply(self, work, at, candidates);
    for (uint64_t nodes = FIRST_GLANCE; cells.open && nodes <= LAST_GLANCE; nodes *= 3) {
        if (!cells.good || nodes == FIRST_GLANCE) {
            glance(self, work, at, &cells, nodes);
        }
    }
    if (!cells.good) {
        judge_cells(self, work, at, &cells);
    }
    return cells.good | cells.open;
}

/* A turn of the checker's line that the rules decided. */
typedef struct line_turn {
    position at;
    bitboard move; /* none if no rule applied */
    example learnt;
} line_turn;

static int turns_of_line(const plan_checker *checker, line_turn *turns) {
    position at = checker->claim.start;
    example next = {0};
    int count = 0;
    while (at.discs < checker->line_end) {
        next.last_disc = checker->line[at.discs];
        at = after_taking(&at, next.last_disc);
        bitboard move = at.discs < checker->line_end ? checker->line[at.discs] : 0;
        if (!blocks(&checker->shape, &at)) {
            next.key = key_of(&at);
            next.safe = non_losing_drops(&checker->shape, &at);
            turns[count++] = (line_turn){at, move, next};
            next.parent_key = next.key;
            next.parent_move = move;
        }
        at = after_taking(&at, move);
    }
    return count;
}

/*
 * Finds the good cells of each turn, and returns how many turns lead up to a wrong move, with it.
 * An early position is slow to solve, so it is asked about only if every later one is already lost.
 */
static int judge_turns(learner *self, budget *work, line_turn *turns, int count) {
    int judged = 0;
    for (bool is_wrong = false; judged < count && !is_wrong; judged++) {
        line_turn *turn = &turns[judged];
        judged_cells cells = judge_cheaply(self, work, &turn->at, turn->learnt.safe);
        turn->learnt.good = cells.good | cells.open;
        is_wrong = !(turn->learnt.good & turn->move);
    }
    for (; judged > 0; judged--) {
        line_turn *turn = &turns[judged - 1];
        turn->learnt.good = good_cells(self, work, &turn->at, turn->learnt.safe & ~turn->move);
        if (turn->learnt.good) {
            break;
        }
    }
    return judged;
}

static lesson mend(learner *self, int broken) {
    if (broken == NO_EXAMPLE || self->window.examples[broken].breaks >= MOST_BREAKS) {
        return LESSON_HOPELESS;
    }
    example_set heeded = heeded_examples(self);
    df_repair(&self->words, &self->window, &heeded, broken, self->limit, &self->random,
              &self->claim.list);
    self->effort += REPAIR_EFFORT;
    self->visits = 0;
    return LESSON_GOES_ON;
}

static lesson learn_from_line(learner *self, budget *work) {
    line_turn turns[DF_MAX_CELLS / 2];
    int count = judge_turns(self, work, turns, turns_of_line(&self->checker, turns));
    if (work->status != DF_OK) {
        return LESSON_GOES_ON;
    }
    int newest = NO_EXAMPLE;
    for (int index = 0; index < count; index++) {
        turns[index].learnt.parent = newest;
        newest = df_examples_add(&self->window, &turns[index].learnt);
    }
    self->is_broken = false;
    return mend(self, newest);
}

static lesson check_further(learner *self) {
    uint64_t visits = FIRST_VISITS + self->visits / 8;
    visits = visits < MOST_VISITS_AT_ONCE ? visits : MOST_VISITS_AT_ONCE;
    check_result result = df_checker_run(&self->checker, visits);
    self->visits += visits;
    self->effort += visits - self->checker.visits_left;
    self->is_broken = result == CHECK_FAILS;
    if (result == CHECK_HOLDS) {
        df_trim_rules(&self->words.free, self->checker.followed, &self->claim.list);
        return LESSON_HOLDS;
    }
    return self->visits > MOST_VISITS ? LESSON_HOPELESS : LESSON_GOES_ON;
}

lesson df_learner_step(learner *self, budget *work) {
    if (self->is_broken) {
        return learn_from_line(self, work);
    }
    if (self->visits == 0) {
        int broken = NO_EXAMPLE;
        df_examples_reached(&self->window, &self->claim.list, &broken);
        if (broken != NO_EXAMPLE) {
            /* A second copy makes a turn that keeps going wrong count for more. */
            self->window.examples[broken].breaks++;
            example again = self->window.examples[broken];
            return mend(self, df_examples_add(&self->window, &again));
        }
        df_claim_and_tally(&self->checker, &self->claim, &self->endings);
    }
    return check_further(self);
}

#include "plan/vocabulary.h"

enum { MAX_NAMED_COLUMNS = 3, MAX_CHANGED_SETS = 4 };

static int set_burden(const free_cells *free, bitboard cells) {
    set_phrase phrase = df_phrase_of(free, cells);
    if (phrase.kind == SET_LISTED) {
        int count = count_cells(cells);
        return count <= MAX_LISTED_CELLS ? 2 * count : TOO_LONG_TO_SAY;
    }
    if (phrase.kind == SET_UP_TO_ROW) {
        return 3;
    }
    int named =
        __builtin_popcount(names_exceptions(&phrase) ? phrase.other_columns : phrase.columns);
    return named <= MAX_NAMED_COLUMNS ? named + (phrase.kind != SET_COLUMNS) : TOO_LONG_TO_SAY;
}

int df_rule_burden(const free_cells *free, const plan_rule *rule) {
    int take = rule->take == TAKE_CELL_ABOVE ? 0 : set_burden(free, rule->take);
    if (rule->after == AFTER_ANY_CELL || take == TOO_LONG_TO_SAY) {
        return take;
    }
    /* "If they take C1 or E1, take the other" names its cells once. */
    if (rule->after == rule->take && count_cells(rule->take) == 2) {
        return take;
    }
    int after = set_burden(free, rule->after);
    /* One half of a sentence may be a list, but not both. */
    bool too_long = after == TOO_LONG_TO_SAY || after + take > 2 * MAX_LISTED_CELLS;
    return too_long ? TOO_LONG_TO_SAY : after + take + (take > 0);
}

typedef struct proposer {
    const free_cells *free;
    const example *turn;
    candidate_list *candidates;
} proposer;

/* A new rule must be right on the turn. A changed one may also leave it to a later rule. */
static void propose(proposer *self, bitboard after, bitboard take, int replaces) {
    plan_rule rule = {after == self->free->all ? AFTER_ANY_CELL : after, take};
    bitboard cells = rule_cells(&rule, self->turn->last_disc, self->turn->safe);
    if (cells & ~self->turn->good || (!cells && replaces == NO_RULE) ||
        self->candidates->count == MAX_CANDIDATES) {
        return;
    }
    int burden = df_rule_burden(self->free, &rule);
    if (burden != TOO_LONG_TO_SAY) {
        self->candidates->items[self->candidates->count++] = (candidate){rule, burden, replaces};
    }
}

static bitboard column_of(const free_cells *free, bitboard cell) {
    return free->all & column_cells(&free->shape, first_cell(&free->shape, cell).column);
}

static bitboard parity_of(const free_cells *free, bitboard cell) {
    return cell & free->odd ? free->odd : free->even;
}

static void propose_answers_on_top(proposer *self) {
    bitboard last = self->turn->last_disc;
    bitboard column = column_of(self->free, last);
    bitboard parity = parity_of(self->free, last);
    const bitboard afters[] = {AFTER_ANY_CELL, parity, column, column & parity, last};
    for (size_t index = 0; index < sizeof afters / sizeof *afters; index++) {
        propose(self, afters[index], TAKE_CELL_ABOVE, NO_RULE);
    }
}

static void propose_taking(proposer *self, bitboard cell) {
    bitboard last = self->turn->last_disc;
    bitboard column = column_of(self->free, cell);
    bitboard parity = parity_of(self->free, cell);
    const bitboard takes[] = {cell, column, column & parity};
    for (size_t index = 0; index < sizeof takes / sizeof *takes; index++) {
        propose(self, AFTER_ANY_CELL, takes[index], NO_RULE);
        if (!(column & last)) {
            propose(self, column_of(self->free, last), takes[index], NO_RULE);
        }
    }
    propose(self, AFTER_ANY_CELL, parity, NO_RULE);
    propose(self, AFTER_ANY_CELL, column & ((cell << 1) - 1), NO_RULE);
    if (!(column & last)) {
        propose(self, last, cell, NO_RULE);
        propose(self, last | cell, last | cell, NO_RULE);
    }
}

/* `cells` with `cell` taken in, or else left out, together with its like in the same column. */
static int changed_sets(const free_cells *free, bitboard cells, bitboard cell, bitboard *sets) {
    bitboard column = column_of(free, cell);
    bitboard from_here = cells & cell ? column & -cell : column & ((cell << 1) - 1);
    const bitboard parts[] = {cell, column, column & parity_of(free, cell), from_here};
    int count = 0;
    for (size_t index = 0; index < sizeof parts / sizeof *parts; index++) {
        bitboard changed = cells & cell ? cells & ~parts[index] : cells | parts[index];
        if (changed && (count == 0 || changed != sets[count - 1])) {
            sets[count++] = changed;
        }
    }
    return count;
}

/* Takes the turn out of a rule that is wrong on it, or into one that would be right. */
static void propose_other_afters(proposer *self, const plan_rule *rule, int index) {
    const example *turn = self->turn;
    bitboard after = rule->after == AFTER_ANY_CELL ? self->free->all : rule->after;
    bitboard named =
        rule_cells(&(plan_rule){AFTER_ANY_CELL, rule->take}, turn->last_disc, turn->safe);
    bool is_wrong = named & ~turn->good;
    if (after & turn->last_disc ? is_wrong : named && !is_wrong) {
        bitboard sets[MAX_CHANGED_SETS];
        for (int left = changed_sets(self->free, after, turn->last_disc, sets); left--;) {
            propose(self, sets[left], rule->take, index);
        }
    }
}

/* Takes a bad cell out of a rule, or a good one into a rule that names none. */
static void propose_other_takes(proposer *self, const plan_rule *rule, int index) {
    const example *turn = self->turn;
    if (rule->after != AFTER_ANY_CELL && !(rule->after & turn->last_disc)) {
        return;
    }
    bitboard named = rule->take & turn->safe;
    for (bitboard cells = named ? named & ~turn->good : turn->good; cells; cells &= cells - 1) {
        bitboard sets[MAX_CHANGED_SETS];
        for (int left = changed_sets(self->free, rule->take, lowest_cell(cells), sets); left--;) {
            propose(self, rule->after, sets[left], index);
        }
    }
}

void df_list_candidates(const vocabulary *words, const example *turn, const rule_list *list,
                        candidate_list *candidates) {
    proposer self = {&words->free, turn, candidates};
    candidates->count = 0;
    propose_answers_on_top(&self);
    for (bitboard left = turn->good; left; left &= left - 1) {
        propose_taking(&self, lowest_cell(left));
    }
    for (int index = 0; index < list->count; index++) {
        const plan_rule *rule = &list->rules[index];
        if (rule_cells(rule, turn->last_disc, turn->safe)) {
            propose(&self, rule->after, rule->take, index); /* the same rule, moved up */
        }
        if (words->merges || rule->take == TAKE_CELL_ABOVE) {
            propose_other_afters(&self, rule, index);
        }
        if (words->merges && rule->take != TAKE_CELL_ABOVE) {
            propose_other_takes(&self, rule, index);
        }
    }
}

static void keep_if_lighter(const free_cells *free, plan_rule *rule, plan_rule trimmed) {
    int burden = df_rule_burden(free, &trimmed);
    if (burden != TOO_LONG_TO_SAY && burden < df_rule_burden(free, rule)) {
        *rule = trimmed;
    }
}

static plan_rule without_idle_columns(const free_cells *free, plan_rule rule, plan_rule followed) {
    for (int column = 0; column < free->shape.width; column++) {
        bitboard cells = column_cells(&free->shape, column);
        if (!(followed.take & cells)) {
            keep_if_lighter(free, &rule, (plan_rule){rule.after, rule.take & ~cells});
        }
        if (!(followed.after & cells)) {
            keep_if_lighter(free, &rule, (plan_rule){rule.after & ~cells, rule.take});
        }
    }
    return rule;
}

void df_trim_rules(const free_cells *free, const plan_rule *followed, rule_list *list) {
    int kept = 0;
    for (int index = 0; index < list->count; index++) {
        if (followed[index].take) {
            list->rules[kept++] = without_idle_columns(free, list->rules[index], followed[index]);
        }
    }
    list->count = kept;
}

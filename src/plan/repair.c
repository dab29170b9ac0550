#include "plan/repair.h"

#include <limits.h>

#include "board/random.h"

/* What an edit is charged. The noise breaks ties, and lets a slightly worse edit through. */
enum { ERROR_COST = 16, RULE_COST = 16, BURDEN_COST = 2, NOISE = 24 };
enum { ANSWER_BONUS = 2 };

/* A list with one rule left out, cut at each slot where a new rule could go in. */
typedef struct cut_list {
    int count;
    int errors_before[MAX_RULES + 1];
    example_set undecided[MAX_RULES + 1];    /* by the rules before the cut */
    example_set spoilt_after[MAX_RULES + 1]; /* the rules after it are wrong, or none applies */
} cut_list;

typedef struct edit {
    int cost;
    int removed; /* or NO_RULE */
    int slot;    /* of the new rule, once that one is gone */
    const plan_rule *added;
} edit;

static void cut(const example_set *heeded, const rule_effect *effects, int count, int removed,
                cut_list *cuts) {
    cuts->count = count - (removed != NO_RULE);
    cuts->errors_before[0] = 0;
    cuts->undecided[0] = cuts->spoilt_after[cuts->count] = *heeded;
    for (int slot = 0; slot < cuts->count; slot++) {
        int mirrored = cuts->count - 1 - slot;
        const rule_effect *early = &effects[slot + (removed != NO_RULE && slot >= removed)];
        const rule_effect *late = &effects[mirrored + (removed != NO_RULE && mirrored >= removed)];
        example_set errors;
        for (int word = 0; word < EXAMPLE_WORDS; word++) {
            uint64_t undecided = cuts->undecided[slot].words[word];
            errors.words[word] = undecided & early->wrong.words[word];
            cuts->undecided[slot + 1].words[word] = undecided & ~early->applies.words[word];
            cuts->spoilt_after[mirrored].words[word] =
                late->wrong.words[word] |
                (~late->applies.words[word] & cuts->spoilt_after[mirrored + 1].words[word]);
        }
        cuts->errors_before[slot + 1] = cuts->errors_before[slot] + set_size(&errors);
    }
}

static int errors_with(const cut_list *cuts, int slot, const rule_effect *added) {
    example_set errors;
    for (int word = 0; word < EXAMPLE_WORDS; word++) {
        uint64_t spoilt = added->wrong.words[word] |
                          (~added->applies.words[word] & cuts->spoilt_after[slot].words[word]);
        errors.words[word] = spoilt & cuts->undecided[slot].words[word];
    }
    return cuts->errors_before[slot] + set_size(&errors);
}

static void consider(edit *best, edit other, uint64_t *random) {
    if (other.cost < best->cost) {
        other.cost += random_below(random, NOISE);
        *best = other.cost < best->cost ? other : *best;
    }
}

static void apply(const edit *chosen, rule_list *list) {
    rule_list old = *list;
    list->count = 0;
    for (int index = 0; index <= old.count; index++) {
        if (chosen->added && list->count == chosen->slot) {
            list->rules[list->count++] = *chosen->added;
        }
        if (index < old.count && index != chosen->removed) {
            list->rules[list->count++] = old.rules[index];
        }
    }
}

static void try_list(const example_window *window, const rule_list *list, rule_effect *effects) {
    for (int index = 0; index < list->count; index++) {
        effects[index] = df_examples_try(window, &list->rules[index]);
    }
}

/* Tries a new rule in each slot where the list would then be right on the broken example. */
static void consider_places(const cut_list *cuts, const rule_effect *effect, int broken, edit entry,
                            edit *best, uint64_t *random) {
    bool is_wrong_without = set_has(&cuts->spoilt_after[0], broken);
    bool decides = set_has(&effect->applies, broken);
    int price = entry.cost;
    for (entry.slot = 0; entry.slot <= cuts->count; entry.slot++) {
        bool is_too_late = !(decides && set_has(&cuts->undecided[entry.slot], broken));
        if ((is_wrong_without && is_too_late) ||
            price + ERROR_COST * cuts->errors_before[entry.slot] >= best->cost) {
            break;
        }
        entry.cost = price + ERROR_COST * errors_with(cuts, entry.slot, effect);
        consider(best, entry, random);
    }
}

static int price_of(int burden) {
    return RULE_COST + BURDEN_COST * burden;
}

/* The discs that a rule answers on top. */
static bitboard answered_by(const vocabulary *words, const plan_rule *rule) {
    return rule->take != TAKE_CELL_ABOVE   ? 0
           : rule->after == AFTER_ANY_CELL ? words->free.all
                                           : rule->after;
}

static bitboard answered_without(const vocabulary *words, const rule_list *list, int removed) {
    bitboard answered = 0;
    for (int index = 0; index < list->count; index++) {
        answered |= index == removed ? 0 : answered_by(words, &list->rules[index]);
    }
    return answered;
}

/* Answering on top pays only if it is done nearly everywhere, so it is helped to last that long. */
static int bonus_for(bitboard answered) {
    return ANSWER_BONUS * count_cells(answered);
}

void df_repair(const vocabulary *words, const example_window *window, const example_set *heeded,
               int broken, int limit, uint64_t *random, rule_list *list) {
    candidate_list candidates;
    rule_effect candidate_effects[MAX_CANDIDATES];
    rule_effect effects[MAX_RULES];
    df_list_candidates(words, &window->examples[broken], list, &candidates);
    for (int index = 0; index < candidates.count; index++) {
        candidate_effects[index] = df_examples_try(window, &candidates.items[index].rule);
    }
    try_list(window, list, effects);

    edit best = {.cost = INT_MAX, .removed = NO_RULE};
    for (int removed = list->count < limit ? NO_RULE : 0; removed < list->count; removed++) {
        cut_list cuts;
        cut(heeded, effects, list->count, removed, &cuts);
        int saved =
            removed == NO_RULE ? 0 : price_of(df_rule_burden(&words->free, &list->rules[removed]));
        bitboard answered = answered_without(words, list, removed);
        int bonus = bonus_for(answered);
        if (!set_has(&cuts.spoilt_after[0], broken)) {
            int errors = errors_with(&cuts, 0, &(rule_effect){0});
            consider(&best, (edit){ERROR_COST * errors - saved - bonus, removed, 0, NULL}, random);
        }
        for (int index = 0; index < candidates.count; index++) {
            const candidate *added = &candidates.items[index];
            if (added->replaces == NO_RULE || added->replaces == removed) {
                bitboard more = answered_by(words, &added->rule) & ~answered;
                int price = price_of(added->burden) - saved - bonus - (more ? bonus_for(more) : 0);
                edit entry = {price, removed, 0, &added->rule};
                consider_places(&cuts, &candidate_effects[index], broken, entry, &best, random);
            }
        }
    }
    apply(&best, list);
}

void df_drop_a_rule(const example_window *window, const example_set *heeded, uint64_t *random,
                    rule_list *list) {
    rule_effect effects[MAX_RULES];
    try_list(window, list, effects);
    edit best = {.cost = INT_MAX, .removed = NO_RULE};
    for (int removed = 0; removed < list->count; removed++) {
        cut_list cuts;
        cut(heeded, effects, list->count, removed, &cuts);
        int errors = errors_with(&cuts, 0, &(rule_effect){0});
        consider(&best, (edit){ERROR_COST * errors, removed, 0, NULL}, random);
    }
    apply(&best, list);
}

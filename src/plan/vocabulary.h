/* The rules that the finder may use: those that fit in one short sentence. */
#ifndef DF_PLAN_VOCABULARY_H
#define DF_PLAN_VOCABULARY_H

#include "plan/examples.h"
#include "words/cell_sets.h"

enum { MAX_CANDIDATES = 256, NO_RULE = -1, TOO_LONG_TO_SAY = -1 };

typedef struct vocabulary {
    free_cells free;
    /*
     * Whether rules may be merged into one that leaves a choice among columns. That shortens a
     * list, but makes the first list that holds slower to find, since every choice has to be
     * checked.
     */
    bool merges;
} vocabulary;

typedef struct candidate {
    plan_rule rule;
    int burden;
    int replaces; /* the index of the rule that it is a changed form of, or NO_RULE */
} candidate;

typedef struct candidate_list {
    int count;
    candidate items[MAX_CANDIDATES];
} candidate_list;

/* How much there is to remember, from 0 for "answer on top"; or TOO_LONG_TO_SAY. */
int df_rule_burden(const free_cells *free, const plan_rule *rule);

/* New rules that are right on this turn, and those of `list` made wider or narrower to suit it. */
void df_list_candidates(const vocabulary *words, const example *turn, const rule_list *list,
                        candidate_list *candidates);

/*
 * Removes the rules that a whole check never `followed`, and the columns of a rule that never came
 * into play. The list makes the same moves without them, so its proof stands.
 */
void df_trim_rules(const free_cells *free, const plan_rule *followed, rule_list *list);

#endif

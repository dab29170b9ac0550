/* One step of the search for a list of rules: the smallest harm that mends one wrong turn. */
#ifndef DF_PLAN_REPAIR_H
#define DF_PLAN_REPAIR_H

#include "plan/vocabulary.h"

/*
 * Adds, moves, replaces or removes one rule, so that the list is right on example `broken` and
 * wrong on as few heeded ones as can be. The list ends with at most `limit` rules.
 */
void df_repair(const vocabulary *words, const example_window *window, const example_set *heeded,
               int broken, int limit, uint64_t *random, rule_list *list);

/* Removes the rule whose loss spoils the fewest heeded examples. */
void df_drop_a_rule(const example_window *window, const example_set *heeded, uint64_t *random,
                    rule_list *list);

#endif

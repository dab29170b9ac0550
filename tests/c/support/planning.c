#include "support/planning.h"

/* Returns whether there are none. */
static bool mark(const df_cell *cells, int count, bool marked[][REFERENCE_MAX_SIDE]) {
    for (int index = 0; index < count; index++) {
        marked[cells[index].column][cells[index].row] = true;
    }
    return count == 0;
}

plain_plan plain_copy_of(const df_plan *plan) {
    plain_plan copy = {.must_win = df_plan_goal(plan) == DF_WIN,
                       .move = df_plan_move(plan),
                       .rule_count = df_plan_rule_count(plan)};
    assert_in_range(copy.rule_count, 0, PLAIN_MOST_RULES);
    for (int index = 0; index < copy.rule_count; index++) {
        plain_rule *rule = &copy.rules[index];
        df_cell cells[DF_MAX_CELLS];
        rule->after_any = mark(cells, df_rule_after(plan, index, cells), rule->after);
        rule->takes_above = mark(cells, df_rule_take(plan, index, cells), rule->take);
    }
    return copy;
}

bool holds_plainly(const df_plan *plan) {
    reference_grid grid = grid_of(df_plan_board(plan));
    plain_plan copy = plain_copy_of(plan);
    return plain_plan_holds(&grid, &copy);
}

bool holds_and_follows_every_rule(const df_plan *plan) {
    reference_grid grid = grid_of(df_plan_board(plan));
    plain_plan copy = plain_copy_of(plan);
    bool holds = plain_plan_holds(&grid, &copy);
    for (int index = 0; index < copy.rule_count; index++) {
        holds = holds && copy.rules[index].was_followed;
    }
    return holds;
}

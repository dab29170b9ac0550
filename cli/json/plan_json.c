#include "json/plan_json.h"

#include "io/output.h"
#include "json/move_json.h"

static json_t *cells_json(const df_cell *cells, int count) {
    json_t *list = json_array();
    for (int index = 0; index < count; index++) {
        json_array_append_new(list, json_string(df_cell_name(cells[index])));
    }
    return list;
}

static json_t *rule_json(const df_plan *plan, int rule) {
    df_cell after[DF_MAX_CELLS];
    df_cell take[DF_MAX_CELLS];
    char sentence[DF_SENTENCE_SIZE];
    int after_count = df_rule_after(plan, rule, after);
    int take_count = df_rule_take(plan, rule, take);
    return json_pack("{so so ss ss?}", "after",
                     after_count ? cells_json(after, after_count) : json_null(), "take",
                     take_count ? cells_json(take, take_count) : json_string("above"), "text",
                     df_rule_text(plan, rule, sentence), "term", df_rule_term(plan, rule));
}

json_t *plan_json(const df_plan *plan, bool zero_based) {
    const df_board *board = df_plan_board(plan);
    int count = df_plan_rule_count(plan);
    json_t *rules = count < 0 ? json_null() : json_array();
    for (int rule = 0; rule < count; rule++) {
        json_array_append_new(rules, rule_json(plan, rule));
    }
    df_outcome goal = df_plan_goal(plan);
    df_cell threat;
    char summary[DF_SENTENCE_SIZE];
    char why[DF_SENTENCE_SIZE];
    json_t *rest = json_pack(
        "{ss ss? so so ss ss? ss?}", "player", df_color_name(df_board_to_move(board)), "goal",
        goal == DF_LOSS ? NULL : df_outcome_name(goal), "move", letter_json(df_plan_move(plan)),
        "rules", rules, "text", df_plan_text(plan, summary), "why",
        count < 0 ? NULL : df_plan_why_text(plan, why), "threat",
        df_plan_threat(plan, &threat) ? df_cell_name(threat) : NULL);
    json_t *object = game_json("moves", board, zero_based);
    json_object_update_new(object, allocated(rest));
    return object;
}

json_t *card_json(const df_plan *card, bool zero_based) {
    json_t *object = plan_json(card, zero_based);
    json_object_del(object, "text");
    return object;
}

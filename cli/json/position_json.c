#include "json/position_json.h"

#include "io/output.h"
#include "json/move_json.h"

json_t *outcome_json(df_outcome outcome) {
    return outcome == DF_UNKNOWN ? json_null() : json_string(df_outcome_name(outcome));
}

bool proven_score(const df_verdict *verdict, df_goal goal, int *score) {
    if (goal == DF_GOAL_OUTCOME) {
        *score = verdict->outcome;
        return verdict->outcome != DF_UNKNOWN;
    }
    *score = verdict->lower;
    return verdict->lower == verdict->upper;
}

json_t *position_json(const df_board *board, bool has_history, bool zero_based) {
    json_t *object = game_json("moves", board, zero_based);
    json_object_update_new(
        object,
        allocated(json_pack("{sb ss sb ss?}", "history", has_history, "to_move",
                            df_color_name(df_board_to_move(board)), "over", df_board_is_over(board),
                            "winner", df_color_name(df_board_winner(board)))));
    return object;
}

void add_verdict_json(json_t *object, const df_verdict *verdict, df_goal goal) {
    int score;
    bool proven = proven_score(verdict, goal, &score);
    bool has_distance = proven && goal != DF_GOAL_OUTCOME && score != 0;
    json_object_set_new(object, "score", proven ? json_integer(score) : json_null());
    json_object_set_new(object, "outcome", outcome_json(verdict->outcome));
    json_object_set_new(object, "in", has_distance ? json_integer(verdict->distance) : json_null());
    if (!proven) {
        json_object_set_new(object, "lower", json_integer(verdict->lower));
        json_object_set_new(object, "upper", json_integer(verdict->upper));
    }
}

static json_t *column_json(const df_analysis *analysis, int index, df_goal goal) {
    const df_column *column = &analysis->columns[index];
    json_t *object =
        json_pack("{so sn sn sn sb sb}", "column", letter_json(index), "score", "outcome", "in",
                  "best", column->playable && column->best, "playable", column->playable);
    if (column->playable) {
        add_verdict_json(object, &column->verdict, goal);
    }
    return allocated(object);
}

void add_analysis_json(json_t *object, const df_analysis *analysis, df_goal goal) {
    add_verdict_json(object, &analysis->position, goal);
    json_t *columns = allocated(json_array());
    for (int column = 0; column < analysis->width; column++) {
        json_array_append_new(columns, column_json(analysis, column, goal));
    }
    json_object_set_new(object, "columns", columns);
}

void add_best_line_json(json_t *object, const df_moves *line) {
    json_t *columns = line ? json_array() : json_null();
    for (int i = 0; line && i < line->count; i++) {
        json_array_append_new(columns, letter_json(line->columns[i]));
    }
    json_object_set_new(object, "best_line", columns);
}

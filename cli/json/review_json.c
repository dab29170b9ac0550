#include "json/review_json.h"

#include "io/output.h"
#include "json/move_json.h"
#include "json/position_json.h"

static json_t *cell_json(df_cell cell) {
    return json_string(df_cell_name(cell));
}

static json_t *integer_if(bool known, int value) {
    return known ? json_integer(value) : json_null();
}

static json_t *mark_json(const df_mark *mark) {
    json_t *four = json_array();
    for (int index = 0; index < mark->line.length; index++) {
        json_array_append_new(four, cell_json(mark->line.cells[index]));
    }
    return json_pack("{ss ss so so}", "role", df_mark_role_name(mark->role), "color",
                     df_color_name(mark->color), "cell", cell_json(mark->cell), "line", four);
}

json_t *reason_json(const df_reason *reason) {
    if (reason->outcome == DF_UNKNOWN) {
        return json_null();
    }
    json_t *marks = json_array();
    for (int index = 0; index < reason->mark_count; index++) {
        json_array_append_new(marks, mark_json(&reason->marks[index]));
    }
    json_t *play = json_array();
    for (int index = 0; index < reason->play.count; index++) {
        json_array_append_new(play, letter_json(reason->play.columns[index]));
    }
    char sentence[DF_SENTENCE_SIZE];
    return json_pack("{ss ss ss? so so so}", "code", df_reason_name(reason->code), "text",
                     df_reason_text(reason, sentence), "theme",
                     reason->theme == DF_THEME_NONE ? NULL : df_theme_name(reason->theme), "in",
                     integer_if(reason->outcome != DF_DRAW, reason->distance), "marks", marks,
                     "play", play);
}

static json_t *reviewed_move_json(const df_move_review *move, int number) {
    bool judged = move->judgement != DF_UNJUDGED;
    return json_pack(
        "{si ss so so so so so so ss so so so}", "number", number, "player",
        df_color_name(move->player), "column", letter_json(move->cell.column), "cell",
        cell_json(move->cell), "before", outcome_json(move->before), "after",
        outcome_json(move->after), "score_before", integer_if(judged, move->score_before),
        "score_after", integer_if(judged, move->score_after), "judgement",
        df_judgement_name(move->judgement), "better", letter_json(move->better), "reason",
        reason_json(&move->reason), "better_reason", reason_json(&move->better_reason));
}

static json_t *player_json(const df_player_summary *player) {
    return json_pack("{si si so}", "chances", player->chances, "mistakes", player->mistakes,
                     "accuracy", integer_if(player->accuracy >= 0, player->accuracy));
}

static json_t *finding_json(const df_board *game, const df_move_review *moves, int from,
                            int index) {
    df_finding finding = df_finding_at(game, moves, from, index);
    if (finding == DF_FINDING_NONE) {
        return json_null();
    }
    char sentence[DF_SENTENCE_SIZE];
    return json_pack("{ss ss}", "code", df_finding_name(finding), "text",
                     df_finding_text(finding, game, index, &moves[index], sentence));
}

json_t *review_json(const df_board *game, const df_move_review *moves, int from, bool zero_based) {
    json_t *list = json_array();
    bool complete = true;
    for (int index = 0; index < df_board_move_count(game); index++) {
        json_t *move = reviewed_move_json(&moves[index], index + 1);
        json_object_set_new(move, "finding", finding_json(game, moves, from, index));
        json_array_append_new(list, move);
        complete &= index < from || moves[index].judgement != DF_UNJUDGED;
    }
    df_review_summary summary;
    df_summarize_review(moves, df_board_move_count(game), &summary);
    int lesson = df_lesson_move(game, moves, from);
    json_t *object = game_json("game", game, zero_based);
    json_t *rest =
        json_pack("{sb ss? sb so so ss? so so so}", "over", df_board_is_over(game), "winner",
                  df_color_name(df_board_winner(game)), "complete", complete, "deciding_move",
                  integer_if(summary.deciding_move >= 0, summary.deciding_move + 1), "lesson_move",
                  integer_if(lesson >= 0, lesson + 1), "lost_from_start",
                  df_color_name(df_lost_from_start(game, moves, from)), "red",
                  player_json(&summary.red), "gold", player_json(&summary.gold), "moves", list);
    json_object_update_new(object, allocated(rest));
    return object;
}

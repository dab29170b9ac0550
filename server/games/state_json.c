#include "games/state_json.h"

#include "io/report.h"
#include "json/move_json.h"

static const char *const ENDINGS[] = {NULL,          "four", "full_board",
                                      "resignation", "time", "agreement"};
static const char *const OFFER_KINDS[] = {NULL, "draw", "takeback", "rematch"};
static const char *const OFFER_STATES[] = {"open", "accepted", "declined"};

static json_t *seconds_json(int64_t milliseconds) {
    return milliseconds % 1000 ? json_real((double)milliseconds / 1000)
                               : json_integer(milliseconds / 1000);
}

static json_t *clock_json(const game *played) {
    if (played->control.initial_ms == 0) {
        return json_null();
    }
    return json_pack("{so so so so ss?}", "initial", seconds_json(played->control.initial_ms),
                     "increment", seconds_json(played->control.increment_ms), "red",
                     seconds_json(played->seats[DF_RED].clock_ms), "gold",
                     seconds_json(played->seats[DF_GOLD].clock_ms), "running",
                     df_color_name(running_clock(played)));
}

static json_t *offer_json(const offer *last) {
    if (last->kind == NOTHING) {
        return json_null();
    }
    return json_pack("{ss ss ss}", "kind", OFFER_KINDS[last->kind], "by", df_color_name(last->by),
                     "state", OFFER_STATES[last->state]);
}

static json_t *pair_json(bool red, bool gold) {
    return json_pack("{sb sb}", "red", red, "gold", gold);
}

json_t *state_json(const game *played) {
    const df_board *board = played->board;
    json_t *state = allocated(json_pack("{ss sI si}", "id", played->id, "version",
                                        (json_int_t)played->version, "round", played->round));
    json_object_update_new(state, game_json("moves", board, false));
    json_t *rest = json_pack(
        "{sb si ss sb ss? ss? so so so s{si si si}}", "history", true, "ply",
        df_board_move_count(board), "to_move", df_color_name(df_board_to_move(board)), "over",
        played->ending != GOES_ON, "winner", df_color_name(played->winner), "ending",
        ENDINGS[played->ending], "joined",
        pair_json(is_taken(played, DF_RED), is_taken(played, DF_GOLD)), "clock", clock_json(played),
        "offer", offer_json(&played->offer), "series", "red", played->seats[DF_RED].wins, "gold",
        played->seats[DF_GOLD].wins, "draws", played->draws);
    json_object_update_new(state, allocated(rest));
    return state;
}

void add_presence_json(json_t *state, bool red, bool gold) {
    json_object_set_new(state, "connected", pair_json(red, gold));
}

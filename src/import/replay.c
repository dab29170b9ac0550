/*
 * Kaggle ConnectX replays. Each step lists both agents. The idle one's action is 0 too, so the move
 * is the action of the agent that was ACTIVE one step earlier.
 */
#include "import/flat.h"
#include "import/json_position.h"
#include "notation/moves.h"

static span agent_of(span step, int index) {
    span inside = json_inside(step);
    span agent = span_of("");
    for (int i = 0; i <= index; i++) {
        if (!json_is_array(step) || !df_json_next(&inside, &agent)) {
            return span_of("");
        }
    }
    return agent;
}

static bool has_status(span agent, const char *statuses) {
    return is_one_of(stripped(json_inside(df_json_member(agent, "status")), " ."), statuses);
}

static df_status check_step(reading *target, span step) {
    span board = df_json_member(df_json_member(agent_of(step, 0), "observation"), "board");
    if (!json_is_array(board)) {
        return DF_OK;
    }
    reading drawn = *target;
    df_status status = df_carry_size(&drawn, target->board.shape.width, target->board.shape.height);
    status = status == DF_OK ? df_read_json_board(&drawn, board) : status;
    target->refusal = drawn.refusal;
    return status == DF_OK ? df_check_same_discs(target, &drawn.board) : status;
}

/* In OpenSpiel's game an action is an object, and the idle agent submits -1. */
static span column_of(span action) {
    return json_is_object(action) ? df_json_member(action, "submission") : action;
}

df_status df_read_replay(reading *target, span steps) {
    df_color first = target->options.first;
    target->options.first = DF_RED;
    df_status status = df_begin_game(target);
    span inside = json_inside(steps);
    span earlier = span_of("");
    for (span step; status == DF_OK && df_json_next(&inside, &step); earlier = step) {
        int discs = target->board.now.discs;
        span mover = agent_of(step, discs % 2);
        span given = df_json_member(mover, "action");
        int action = df_json_number(column_of(given));
        bool is_idle =
            json_is_object(given) && action < 0 &&
            df_json_number(column_of(df_json_member(agent_of(step, (discs + 1) % 2), "action"))) <
                0;
        if (!json_is_object(given) && has_status(agent_of(earlier, (discs + 1) % 2), "active")) {
            return REFUSE(target, AGENTS_OUT_OF_TURN, discs + 1);
        }
        if (has_status(mover, "invalid timeout error") ||
            starts_with(json_inside(df_json_member(mover, "status")), "invalid")) {
            NOTE(target, FORFEIT, discs + 1);
            break;
        }
        if (!is_empty(earlier) && !is_idle && !has_status(agent_of(earlier, discs % 2), "done")) {
            status = action < 0 ? REFUSE(target, NO_ACTION, discs + 1)
                                : df_play_number(target, action, 0);
        }
        status = status == DF_OK ? check_step(target, step) : status;
    }
    target->board.first = first ? first : DF_RED;
    return status;
}

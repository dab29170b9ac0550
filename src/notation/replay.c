/*
 * Kaggle ConnectX replays. Each step lists both agents. The idle one's action is 0 too, so the move
 * is the action of the agent that was ACTIVE one step earlier.
 */
#include "notation/json_position.h"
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
    return json_is_array(board) ? df_check_json_board(target, board) : DF_OK;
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
        int action = df_json_number(df_json_member(mover, "action"));
        if (has_status(agent_of(earlier, (discs + 1) % 2), "active")) {
            return REFUSE(target, "move %d: the agents do not take turns", discs + 1);
        }
        if (has_status(mover, "invalid timeout error") ||
            starts_with(json_inside(df_json_member(mover, "status")), "invalid")) {
            df_note(target, "the replay ends with a forfeit at move %d", discs + 1);
            break;
        }
        if (!is_empty(earlier) && !has_status(agent_of(earlier, discs % 2), "done")) {
            status = action < 0 ? REFUSE(target, "move %d: the step has no action", discs + 1)
                                : df_play_number(target, action, 0);
        }
        status = status == DF_OK ? check_step(target, step) : status;
    }
    target->board.first = first ? first : DF_RED;
    return status;
}

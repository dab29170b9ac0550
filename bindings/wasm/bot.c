/* The bot's move, a turn and the hint for the loaded game. Zero seconds means no limit. */
#include <math.h>

#include "choice.h"
#include "reply.h"
#include "session.h"

EXPORT(bot_move, int level, uint32_t seed, double seconds) {
    df_choice choice = {0};
    df_request request = {.seconds = seconds};
    df_status status = level == DF_PERFECT_LEVEL
                           ? SESSION_SEARCH(df_bot_move, level, seed, &request, &choice)
                           : df_bot_move(NULL, session_board(), level, seed, &request, &choice);
    return reply_choice(status, &choice);
}

EXPORT(hint, double seconds) {
    df_choice choice = {0};
    df_status status = SESSION_SEARCH(df_hint, &(df_request){.seconds = seconds}, &choice);
    return reply_choice(status, &choice);
}

EXPORT(play_turn, int column, int level, uint32_t seed, double seconds) {
    df_choice choice = {0};
    df_request request = {.seconds = seconds > 0 ? seconds : HUGE_VAL};
    df_status status = SESSION_SEARCH(df_play_turn, column, level, seed, &request, &choice);
    return reply_choice(status, &choice);
}

EXPORT(move_limit, void) {
    df_solver *solver = session_solver();
    if (!solver) {
        return reply_failure(DF_ERROR_MEMORY, NULL);
    }
    reply_begin();
    reply_int("milliseconds", (int64_t)(1000 * df_move_seconds(solver, session_board())));
    return reply_end();
}

EXPORT(level_title, int level) {
    const char *title = df_level_title(level, df_move_seconds(NULL, session_board()) > 0);
    if (!title) {
        return reply_failure(DF_ERROR_ARGUMENT, NULL);
    }
    reply_begin();
    reply_text("title", title);
    return reply_end();
}

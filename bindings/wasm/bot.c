/* The bot's move and the hint for the loaded game. Zero seconds means no limit. */
#include "reply.h"
#include "session.h"

static const char *reply_choice(df_status status, const df_choice *choice) {
    if (!has_answer(status)) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_bool("complete", status == DF_OK);
    reply_int("column", choice->column);
    reply_bool("proven", choice->proven);
    return reply_end();
}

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

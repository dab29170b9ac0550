/* The bot's move and the hint for the loaded game. Zero seconds means no limit. */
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

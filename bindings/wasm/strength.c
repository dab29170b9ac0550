/* The bot on the Elo scale. Zero seconds means no limit. */
#include "choice.h"
#include "reply.h"
#include "session.h"

static void reply_elo(const char *key, double elo) {
    reply_int(key, (int64_t)(elo + 0.5));
}

EXPORT(elo_scale, void) {
    reply_begin();
    reply_array("levels");
    for (int level = DF_MIN_LEVEL; level <= DF_PERFECT_LEVEL; level++) {
        reply_elo(NULL, df_strength_elo(level));
    }
    reply_array_end();
    reply_elo("lowest", df_strength_elo(DF_RANDOM_STRENGTH));
    reply_elo("highest", df_strength_elo(DF_PERFECT_LEVEL));
    reply_elo("newcomer", df_strength_elo(DF_NEWCOMER_LEVEL));
    return reply_end();
}

EXPORT(rated_move, double elo, uint32_t seed, double seconds) {
    df_choice choice = {0};
    df_request request = {.seconds = seconds};
    double strength = df_elo_strength(elo);
    df_status status =
        strength > DF_PERFECT_LEVEL - 1
            ? SESSION_SEARCH(df_strength_move, strength, seed, &request, &choice)
            : df_strength_move(NULL, session_board(), strength, seed, &request, &choice);
    return reply_choice(status, &choice);
}

EXPORT(adapt_elo, double elo, int games, df_outcome outcome) {
    reply_begin();
    reply_elo("elo", df_adapt_elo(elo, games, outcome));
    return reply_end();
}

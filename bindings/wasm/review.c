/* The review of the loaded game. Zero seconds means no limit. */
#include "reason.h"
#include "reply.h"
#include "session.h"

EXPORT(review_move, int index, double seconds) {
    df_move_review review = {0};
    df_request request = {.seconds = seconds};
    df_status status = SESSION_SEARCH(df_review_move, index, &request, &review);
    if (!has_answer(status)) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_bool("complete", status == DF_OK);
    reply_color("player", review.player);
    reply_cell("cell", review.cell);
    reply_text("judgement", df_judgement_name(review.judgement));
    reply_outcome("before", review.before);
    reply_outcome("after", review.after);
    reply_int("scoreBefore", review.score_before);
    reply_int("scoreAfter", review.score_after);
    reply_optional("better", review.better);
    reply_bool("mistake", review.mistake);
    reply_reason("reason", &review.reason, review.mistake);
    reply_reason("betterReason", &review.better_reason, review.mistake);
    return reply_end();
}

static void reply_player(const char *key, const df_player_summary *player) {
    reply_object(key);
    reply_int("chances", player->chances);
    reply_int("mistakes", player->mistakes);
    reply_optional("accuracy", player->accuracy);
    reply_object_end();
}

/* All that a summary needs to know of a move. */
typedef struct judged_move {
    int8_t player;
    int8_t judgement;
    int8_t before;
    int8_t mistake;
} judged_move;

EXPORT(summarize, const judged_move *judged, size_t bytes) {
    static df_move_review moves[DF_MAX_CELLS];
    size_t count = bytes / sizeof *judged;
    if (count > DF_MAX_CELLS) {
        return reply_failure(DF_ERROR_ARGUMENT, NULL);
    }
    for (size_t index = 0; index < count; index++) {
        moves[index].player = (df_color)judged[index].player;
        moves[index].judgement = (df_judgement)judged[index].judgement;
        moves[index].before = (df_outcome)judged[index].before;
        moves[index].mistake = judged[index].mistake;
    }
    df_review_summary summary;
    df_summarize_review(moves, (int)count, &summary);
    reply_begin();
    reply_optional("decidingMove", summary.deciding_move);
    reply_player("red", &summary.red);
    reply_player("gold", &summary.gold);
    return reply_end();
}

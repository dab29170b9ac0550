/* The review of the loaded game. Zero seconds means no limit. */
#include "reason.h"
#include "reply.h"
#include "session.h"

static void reply_move(const df_move_review *review) {
    reply_bool("complete", review->judgement != DF_UNJUDGED);
    reply_color("player", review->player);
    reply_cell("cell", review->cell);
    reply_text("judgement", df_judgement_name(review->judgement));
    reply_outcome("before", review->before);
    reply_outcome("after", review->after);
    reply_int("scoreBefore", review->score_before);
    reply_int("scoreAfter", review->score_after);
    reply_optional("better", review->better);
    reply_bool("mistake", review->mistake);
    reply_reason("reason", &review->reason, review->mistake);
    reply_reason("betterReason", &review->better_reason, review->mistake);
}

EXPORT(review_move, int index, double seconds) {
    df_move_review review = {0};
    df_request request = {.seconds = seconds};
    df_status status = SESSION_SEARCH(df_review_move, index, &request, &review);
    if (!has_answer(status)) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_move(&review);
    return reply_end();
}

/* Several reviews may be under way, so the caller holds each one's address until review_free. */
EXPORT(review_new, int first_move, double move_seconds) {
    df_review *review;
    df_review_options options = {
        .first_move = first_move, .move_seconds = move_seconds, .give_up_early = true};
    df_status status = df_review_new(session_board(), &options, &review);
    if (status != DF_OK) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_int("address", (int64_t)(uintptr_t)review);
    reply_int("count", df_board_move_count(session_board()));
    return reply_end();
}

EXPORT(review_step, df_review *review, int count, double seconds) {
    df_solver *solver = session_solver();
    df_status status = solver ? df_review_step(solver, review, &(df_request){.seconds = seconds})
                              : DF_ERROR_MEMORY;
    if (!has_answer(status)) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_bool("complete", status == DF_OK);
    reply_array("moves");
    for (int index = 0; index < count; index++) {
        const df_move_review *move = &df_review_moves(review)[index];
        if (move->judgement == DF_UNJUDGED) {
            reply_null(NULL);
        } else {
            reply_object(NULL);
            reply_move(move);
            reply_object_end();
        }
    }
    reply_array_end();
    return reply_end();
}

EXPORT(review_free, df_review *review) {
    df_review_free(review);
    return reply_status(DF_OK, NULL);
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

/* Puzzles, retries and drills on the loaded game. Zero seconds means no limit. */
#include "reason.h"
#include "reply.h"
#include "session.h"

static void reply_attempt(const char *key, const df_attempt *attempt) {
    static const char *const states[] = {"goes_on", "solved", "failed"};
    reply_object(key);
    reply_text("state", states[attempt->state]);
    reply_outcome("goal", attempt->goal);
    reply_optional("reply", attempt->reply);
    reply_reason("refutation", &attempt->refutation, attempt->state == DF_ATTEMPT_FAILED);
    reply_object_end();
}

EXPORT(judge_attempt, int column, int moves_left, uint32_t seed, double seconds) {
    df_attempt attempt;
    df_request request = {.seconds = seconds};
    df_status status =
        SESSION_SEARCH(df_judge_attempt, column, moves_left, seed, &request, &attempt);
    if (!has_answer(status)) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_bool("complete", status == DF_OK);
    if (status == DF_OK) {
        reply_attempt("attempt", &attempt);
    } else {
        reply_null("attempt");
    }
    return reply_end();
}

EXPORT(start_drill, df_drill drill, uint32_t seed, double seconds) {
    df_request request = {.seconds = seconds};
    df_solver *solver = session_solver();
    df_status status =
        solver ? df_start_drill(solver, drill, seed, &request, session_board()) : DF_ERROR_MEMORY;
    if (!has_answer(status)) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_bool("complete", status == DF_OK);
    if (status == DF_OK) {
        reply_game("game", session_board());
    } else {
        reply_null("game");
    }
    reply_int("length", DF_DRILL_LENGTH);
    return reply_end();
}

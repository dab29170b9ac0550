/* Puzzles, retries and drills on the loaded game. Zero seconds means no limit. */
#include "reason.h"
#include "reply.h"
#include "session.h"

static const char *reply_attempt(df_status status, const df_attempt *attempt) {
    static const char *const states[] = {"goes_on", "solved", "failed"};
    if (!has_answer(status)) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_bool("complete", status == DF_OK);
    if (status != DF_OK) {
        reply_null("attempt");
        return reply_end();
    }
    reply_object("attempt");
    reply_text("state", states[attempt->state]);
    reply_outcome("goal", attempt->goal);
    reply_optional("reply", attempt->reply);
    reply_reason("refutation", &attempt->refutation, attempt->state == DF_ATTEMPT_FAILED);
    reply_object_end();
    return reply_end();
}

EXPORT(judge_attempt, int column, int moves_left, uint32_t seed, double seconds) {
    df_attempt attempt;
    df_request request = {.seconds = seconds};
    df_status status =
        SESSION_SEARCH(df_judge_attempt, column, moves_left, seed, &request, &attempt);
    return reply_attempt(status, &attempt);
}

EXPORT(judge_retry, int column, df_finding finding, int found, uint32_t seed, double seconds) {
    df_attempt attempt;
    df_request request = {.seconds = seconds};
    df_status status =
        SESSION_SEARCH(df_judge_retry, column, finding, found, seed, &request, &attempt);
    return reply_attempt(status, &attempt);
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

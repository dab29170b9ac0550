/* Scores, verdicts and best lines of the loaded game. Zero seconds means no limit. */
#include "reply.h"
#include "session.h"

static void reply_verdict(const char *key, const df_verdict *verdict) {
    reply_object(key);
    if (verdict->lower == verdict->upper) {
        reply_int("score", verdict->lower);
    } else {
        reply_null("score");
    }
    reply_int("lower", verdict->lower);
    reply_int("upper", verdict->upper);
    reply_outcome("outcome", verdict->outcome);
    reply_int("distance", verdict->distance);
    reply_int("safeFor", verdict->safe_for);
    reply_object_end();
}

static void reply_column(const df_analysis *analysis, int index) {
    const df_column *column = &analysis->columns[index];
    char text[DF_VERDICT_TEXT_SIZE];
    int moves;
    bool at_most;
    reply_object(NULL);
    reply_text("text", df_column_text(analysis, index, text));
    reply_text("code", df_verdict_name(df_column_code(analysis, index, &moves, &at_most)));
    reply_optional("moves", moves > 0 ? moves : -1);
    reply_bool("atMost", at_most);
    reply_bool("best", column->playable && column->best);
    if (column->playable) {
        reply_verdict("verdict", &column->verdict);
    } else {
        reply_null("verdict");
    }
    reply_object_end();
}

EXPORT(solve, double seconds) {
    df_verdict verdict = {0};
    df_status status = SESSION_SEARCH(df_solve, &(df_request){.seconds = seconds}, &verdict);
    if (!has_answer(status)) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_verdict("verdict", &verdict);
    return reply_end();
}

EXPORT(analyze, double seconds) {
    df_analysis analysis = {0};
    df_status status = SESSION_SEARCH(df_analyze, &(df_request){.seconds = seconds}, &analysis);
    if (!has_answer(status)) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_bool("complete", status == DF_OK);
    reply_verdict("position", &analysis.position);
    reply_array("columns");
    for (int column = 0; column < analysis.width; column++) {
        reply_column(&analysis, column);
    }
    reply_array_end();
    return reply_end();
}

EXPORT(best_line, double seconds) {
    df_moves line = {0};
    df_status status = SESSION_SEARCH(df_best_line, &(df_request){.seconds = seconds}, &line);
    if (!has_answer(status)) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_bool("complete", status == DF_OK);
    reply_ints("moves", line.columns, line.count);
    return reply_end();
}

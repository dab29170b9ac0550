/* Threats and reasons in the loaded game, and the coach's headings. Zero seconds means no limit. */
#include "reason.h"
#include "reply.h"
#include "session.h"

static void reply_threat(const df_threat *threat) {
    char text[DF_SENTENCE_SIZE];
    reply_object(NULL);
    reply_color("color", threat->color);
    reply_cell("cell", threat->cell);
    reply_bool("playable", threat->playable);
    reply_bool("oddRow", threat->odd_row);
    reply_bool("diagonal", threat->diagonal);
    reply_array("lines");
    for (int index = 0; index < threat->line_count; index++) {
        reply_cells(NULL, threat->lines[index].cells, threat->lines[index].length);
    }
    reply_array_end();
    reply_text("text", df_threat_text(threat, text));
    reply_object_end();
}

static void reply_safe_moves(const char *key, const df_board *board) {
    df_safe_moves count;
    if (!df_count_safe_moves(board, &count)) {
        reply_null(key);
        return;
    }
    char text[DF_SENTENCE_SIZE];
    reply_object(key);
    reply_int("red", count.red);
    reply_int("gold", count.gold);
    reply_color("runsOut", count.runs_out);
    reply_text("text", df_safe_moves_text(&count, text));
    reply_object_end();
}

EXPORT(threats, void) {
    df_threat threat;
    reply_begin();
    reply_array("threats");
    for (int index = 0; df_threat_at(session_board(), index, &threat); index++) {
        reply_threat(&threat);
    }
    reply_array_end();
    reply_safe_moves("safeMoves", session_board());
    return reply_end();
}

EXPORT(lines_through, int column, int row, df_color color) {
    reply_begin();
    reply_int("count", df_lines_through(session_board(), column, row, color));
    return reply_end();
}

EXPORT(explain, int column, double seconds) {
    df_reason reason;
    df_request request = {.seconds = seconds};
    df_status status = SESSION_SEARCH(df_explain, column, &request, &reason);
    if (!has_answer(status)) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_bool("complete", status == DF_OK);
    reply_reason("reason", &reason, status == DF_OK);
    return reply_end();
}

EXPORT(titles, void) {
    reply_begin();
    reply_object("themes");
    for (df_theme theme = DF_THEME_NONE; df_theme_name(theme); theme++) {
        reply_text(df_theme_name(theme), df_theme_title(theme));
    }
    reply_object_end();
    reply_object("reasons");
    for (df_reason_code code = DF_REASON_LINE; df_reason_name(code); code++) {
        reply_text(df_reason_name(code), df_reason_title(code));
    }
    reply_object_end();
    reply_object("findings");
    for (df_finding finding = DF_FINDING_NONE; df_finding_name(finding); finding++) {
        reply_text(df_finding_name(finding), df_finding_title(finding));
    }
    reply_object_end();
    reply_object("judgements");
    for (df_judgement judgement = DF_UNJUDGED; df_judgement_name(judgement); judgement++) {
        reply_text(df_judgement_name(judgement), df_judgement_title(judgement));
    }
    reply_object_end();
    return reply_end();
}

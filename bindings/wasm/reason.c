#include "reason.h"

#include "reply.h"

static void reply_mark(const df_mark *mark) {
    reply_object(NULL);
    reply_text("role", df_mark_role_name(mark->role));
    reply_color("color", mark->color);
    reply_cell("cell", mark->cell);
    reply_cells("line", mark->line.cells, mark->line.length);
    reply_object_end();
}

void reply_reason(const char *key, const df_reason *reason, bool present) {
    if (!present) {
        reply_null(key);
        return;
    }
    char text[DF_SENTENCE_SIZE];
    reply_object(key);
    reply_text("code", df_reason_name(reason->code));
    reply_text("text", df_reason_text(reason, text));
    reply_bool("ruleOfThumb", df_is_rule_of_thumb(reason->code));
    reply_text("theme", df_theme_name(reason->theme));
    reply_outcome("outcome", reason->outcome);
    reply_int("distance", reason->distance);
    reply_array("marks");
    for (int index = 0; index < reason->mark_count; index++) {
        reply_mark(&reason->marks[index]);
    }
    reply_array_end();
    reply_ints("play", reason->play.columns, reason->play.count);
    reply_int("point", reason->point);
    reply_object_end();
}

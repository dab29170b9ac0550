/* What the review of the loaded game teaches. Nothing here searches. */
#include "reply.h"
#include "session.h"

/* All that the findings need to know of a move. */
typedef struct scored_move {
    int8_t player;
    int8_t judgement;
    int8_t mistake;
    int8_t before;
    int8_t after;
    int8_t score_before;
    int8_t score_after;
    int8_t better;
} scored_move;

static void reply_finding(const df_move_review *moves, int from, int index) {
    df_finding finding = df_finding_at(session_board(), moves, from, index);
    if (finding == DF_FINDING_NONE) {
        reply_null(NULL);
        return;
    }
    char text[DF_SENTENCE_SIZE];
    reply_object(NULL);
    reply_text("code", df_finding_name(finding));
    reply_text("title", df_finding_title(finding));
    reply_text("text", df_finding_text(finding, session_board(), index, &moves[index], text));
    reply_object_end();
}

EXPORT(findings, const scored_move *scored, size_t bytes, int from) {
    static df_move_review moves[DF_MAX_CELLS];
    int count = df_board_move_count(session_board());
    if (bytes != (size_t)count * sizeof *scored) {
        return reply_failure(DF_ERROR_ARGUMENT, NULL);
    }
    for (int index = 0; index < count; index++) {
        const scored_move *move = &scored[index];
        moves[index] = (df_move_review){.player = (df_color)move->player,
                                        .judgement = (df_judgement)move->judgement,
                                        .mistake = move->mistake,
                                        .before = (df_outcome)move->before,
                                        .after = (df_outcome)move->after,
                                        .score_before = move->score_before,
                                        .score_after = move->score_after,
                                        .better = move->better};
    }
    reply_begin();
    reply_array("moves");
    for (int index = 0; index < count; index++) {
        reply_finding(moves, from, index);
    }
    reply_array_end();
    reply_optional("lessonMove", df_lesson_move(session_board(), moves, from));
    reply_color("lostFromStart", df_lost_from_start(session_board(), moves, from));
    return reply_end();
}

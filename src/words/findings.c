/* What a review says about its findings. */
#include "dropfour/findings.h"

#include <stdio.h>

#include "board/board.h"
#include "dropfour/notation.h"
#include "dropfour/words.h"

static const struct {
    const char *name;
    const char *title;
} FINDINGS[] = {
    [DF_FINDING_NONE] = {"none", "No finding"},
    [DF_FINDING_MISSES_SHORT_WIN] = {"misses_short_win", "Misses a short win"},
    [DF_FINDING_ALLOWS_SHORT_LOSS] = {"allows_short_loss", "Allows a short loss"},
    [DF_FINDING_MISTAKE] = {"mistake", "Mistake"},
    [DF_FINDING_SHORTENS_DEFENCE] = {"shortens_defence", "Shortens the defence"},
    [DF_FINDING_SHOWS_WIN] = {"shows_win", "Shows how to win"},
};

static bool is_finding(df_finding finding) {
    return (size_t)finding < sizeof FINDINGS / sizeof *FINDINGS;
}

const char *df_finding_name(df_finding finding) {
    return is_finding(finding) ? FINDINGS[finding].name : NULL;
}

const char *df_finding_title(df_finding finding) {
    return is_finding(finding) ? FINDINGS[finding].title : NULL;
}

enum { PHRASE_SIZE = 48 };

static const char *landing_name(const df_board *board, int column) {
    return df_cell_name((df_cell){column, df_board_column_height(board, column)});
}

/* Such as "A1 wins in 3", or "A1 lets gold win at once". */
static const char *describe_drop(const df_board *board, int column, int score,
                                 char phrase[PHRASE_SIZE]) {
    const char *cell = landing_name(board, column);
    const char *opponent = df_color_name(other_color(df_board_to_move(board)));
    int distance = df_score_distance(board, score);
    if (score == 0) {
        snprintf(phrase, PHRASE_SIZE, "%s draws", cell);
    } else if (score > 0) {
        snprintf(phrase, PHRASE_SIZE, distance == 1 ? "%s wins at once" : "%s wins in %d", cell,
                 distance);
    } else if (distance == 1) {
        snprintf(phrase, PHRASE_SIZE, "%s lets %s win at once", cell, opponent);
    } else {
        snprintf(phrase, PHRASE_SIZE, "%s lets %s win in %d", cell, opponent, distance);
    }
    return phrase;
}

const char *df_finding_text(df_finding finding, const df_board *game, int index,
                            const df_move_review *move, char text[DF_SENTENCE_SIZE]) {
    text[0] = '\0';
    if (finding == DF_FINDING_NONE || !is_finding(finding) || df_board_move(game, index) < 0) {
        return text;
    }
    df_board board = *game;
    while (df_board_move_count(&board) > index) {
        df_board_undo(&board);
    }
    char played[PHRASE_SIZE];
    char better[PHRASE_SIZE];
    describe_drop(&board, df_board_move(game, index), move->score_after, played);
    if (move->better < 0) {
        snprintf(text, DF_SENTENCE_SIZE, "%s, against the longest defence that there was.", played);
    } else if (move->score_before < 0) {
        snprintf(text, DF_SENTENCE_SIZE, "%s; after %s the win would take %d moves.", played,
                 landing_name(&board, move->better), df_score_distance(&board, move->score_before));
    } else {
        snprintf(text, DF_SENTENCE_SIZE, "%s, but %s.", played,
                 describe_drop(&board, move->better, move->score_before, better));
    }
    return text;
}

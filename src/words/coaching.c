/* The coach's headings, and its sentences about threats. */
#include <stdio.h>

#include "dropfour/notation.h"
#include "dropfour/words.h"
#include "words/label.h"

static const label THEMES[] = {
    [DF_THEME_NONE] = {"none", "No theme"},
    [DF_THEME_FOUR] = {"four", "Four in a row"},
    [DF_THEME_BLOCK] = {"block", "Blocking"},
    [DF_THEME_DOUBLE_THREAT] = {"double_threat", "Double threats"},
    [DF_THEME_CELL_ABOVE] = {"cell_above", "The cell above"},
    [DF_THEME_OPENING] = {"opening", "Openings"},
    [DF_THEME_DIAGONAL] = {"diagonal", "Diagonals"},
    [DF_THEME_FORCING] = {"forcing", "Forced sequences"},
    [DF_THEME_ZUGZWANG] = {"zugzwang", "Zugzwang"},
};

static const label JUDGEMENTS[] = {
    [DF_UNJUDGED] = {"unjudged", "Not judged"},
    [DF_BEST_MOVE] = {"best", "Best"},
    [DF_KEEPS_RESULT] = {"keeps_result", "Keeps the result"},
    [DF_THROWS_WIN] = {"throws_win", "Throws away a win"},
    [DF_THROWS_DRAW] = {"throws_draw", "Throws away a draw"},
};

const char *df_theme_name(df_theme theme) {
    return (size_t)theme < COUNT_OF(THEMES) ? THEMES[theme].name : NULL;
}

const char *df_theme_title(df_theme theme) {
    return (size_t)theme < COUNT_OF(THEMES) ? THEMES[theme].title : NULL;
}

const char *df_judgement_name(df_judgement judgement) {
    return (size_t)judgement < COUNT_OF(JUDGEMENTS) ? JUDGEMENTS[judgement].name : NULL;
}

const char *df_judgement_title(df_judgement judgement) {
    return (size_t)judgement < COUNT_OF(JUDGEMENTS) ? JUDGEMENTS[judgement].title : NULL;
}

const char *df_threat_text(const df_threat *threat, char text[DF_SENTENCE_SIZE]) {
    const df_cell *cells = threat->lines[0].cells;
    const char *straight = cells[0].row == cells[1].row ? "along a row" : "up a column";
    snprintf(text, DF_SENTENCE_SIZE, "%s threatens %s %s: %s, on an %s row.",
             df_color_title(threat->color), df_cell_name(threat->cell),
             threat->diagonal ? "on a diagonal" : straight,
             threat->playable ? "playable now" : "waiting", threat->odd_row ? "odd" : "even");
    return text;
}

const char *df_safe_moves_text(const df_safe_moves *count, char text[DF_SENTENCE_SIZE]) {
    snprintf(text, DF_SENTENCE_SIZE,
             "Red has %d safe move%s left and gold has %d. Unless a threat is made or spent, %s "
             "runs out first and has to play beneath a threat.",
             count->red, count->red == 1 ? "" : "s", count->gold, df_color_name(count->runs_out));
    return text;
}

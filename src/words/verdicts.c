/* A column's verdict as a code, and that code in English. */
#include <stdio.h>

#include "dropfour/words.h"

/* Safety for fewer moves than this is plain to see, and not worth telling. */
enum { FEWEST_SAFE_MOVES_TOLD = 3 };

static const struct {
    const char *name;
    const char *before; /* the number of moves, if there is one */
    const char *after;
} VERDICTS[] = {
    [DF_VERDICT_WORKING] = {"working", "Working", ""},
    [DF_VERDICT_WIN] = {"win", "Win in", ""},
    [DF_VERDICT_DRAW] = {"draw", "Safe: a draw", ""},
    [DF_VERDICT_TRAP] = {"trap", "Trap: loss in", ""},
    [DF_VERDICT_BEST_DEFENCE] = {"best_defence", "Best defence: loss in", ""},
    [DF_VERDICT_LOSS] = {"loss", "Loss in", ""},
    [DF_VERDICT_AT_LEAST_DRAW] = {"at_least_draw", "At least a draw", ""},
    [DF_VERDICT_NO_LOSS_WITHIN] = {"no_loss_within", "No loss within", " moves"},
    [DF_VERDICT_FULL] = {"full", "Full", ""},
    [DF_VERDICT_GAME_OVER] = {"game_over", "Game over", ""},
};

const char *df_verdict_name(df_verdict_code code) {
    return (size_t)code < sizeof VERDICTS / sizeof *VERDICTS ? VERDICTS[code].name : NULL;
}

static bool takes_discs(const df_analysis *analysis) {
    for (int column = 0; column < analysis->width; column++) {
        if (analysis->columns[column].playable) {
            return true;
        }
    }
    return false;
}

static df_verdict_code code_of(const df_analysis *analysis, int column) {
    if (column < 0 || column >= analysis->width || !analysis->columns[column].playable) {
        return takes_discs(analysis) ? DF_VERDICT_FULL : DF_VERDICT_GAME_OVER;
    }
    const df_verdict *verdict = &analysis->columns[column].verdict;
    switch (verdict->outcome) {
    case DF_WIN:
        return DF_VERDICT_WIN;
    case DF_DRAW:
        return DF_VERDICT_DRAW;
    case DF_LOSS:
        if (analysis->columns[column].best) {
            return DF_VERDICT_BEST_DEFENCE;
        }
        return analysis->position.lower > verdict->upper ? DF_VERDICT_TRAP : DF_VERDICT_LOSS;
    default:
        if (verdict->lower == 0) {
            return DF_VERDICT_AT_LEAST_DRAW;
        }
        return verdict->safe_for >= FEWEST_SAFE_MOVES_TOLD ? DF_VERDICT_NO_LOSS_WITHIN
                                                           : DF_VERDICT_WORKING;
    }
}

df_verdict_code df_column_code(const df_analysis *analysis, int column, int *moves, bool *at_most) {
    df_verdict_code code = code_of(analysis, column);
    bool is_open = code != DF_VERDICT_FULL && code != DF_VERDICT_GAME_OVER;
    df_verdict verdict = is_open ? analysis->columns[column].verdict : (df_verdict){0};
    bool is_decisive = verdict.outcome == DF_WIN || verdict.outcome == DF_LOSS;
    if (moves) {
        *moves = is_decisive                         ? verdict.distance
                 : code == DF_VERDICT_NO_LOSS_WITHIN ? verdict.safe_for
                                                     : 0;
    }
    if (at_most) {
        *at_most = is_decisive && verdict.lower != verdict.upper;
    }
    return code;
}

const char *df_column_text(const df_analysis *analysis, int column,
                           char text[DF_VERDICT_TEXT_SIZE]) {
    int moves;
    bool at_most;
    df_verdict_code code = df_column_code(analysis, column, &moves, &at_most);
    if (moves > 0) {
        snprintf(text, DF_VERDICT_TEXT_SIZE, "%s %s%d%s", VERDICTS[code].before,
                 at_most ? "at most " : "", moves, VERDICTS[code].after);
    } else {
        snprintf(text, DF_VERDICT_TEXT_SIZE, "%s", VERDICTS[code].before);
    }
    return text;
}

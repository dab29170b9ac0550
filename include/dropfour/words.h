/* The names that every front end uses. The strings are constant and never need freeing. */
#ifndef DROPFOUR_WORDS_H
#define DROPFOUR_WORDS_H

#include "coach.h"

/* "A" for column 0, and "A1" for its bottom cell. "?" for what lies on no board. */
DF_API const char *df_column_name(int column);
DF_API const char *df_cell_name(df_cell cell);
/* "Red" or "Gold", to open a sentence; NULL for DF_NO_COLOR. */
DF_API const char *df_color_title(df_color color);
/* "win", "draw", "loss" or "unknown". */
DF_API const char *df_outcome_name(df_outcome outcome);
/* "move", "key" or "threat". NULL past the last role. */
DF_API const char *df_mark_role_name(df_mark_role role);
/* "Beginner" to "Perfect", which is only "Strongest" under a time limit. NULL for no level. */
DF_API const char *df_level_title(int level, bool has_time_limit);

/* What df_column_text says. The values are stable, and more may be added. */
typedef enum df_verdict_code {
    DF_VERDICT_WORKING = 0, /* nothing worth telling is proven yet */
    DF_VERDICT_WIN = 1,
    DF_VERDICT_DRAW = 2,
    DF_VERDICT_TRAP = 3,         /* a loss, where another column is proven better */
    DF_VERDICT_BEST_DEFENCE = 4, /* a loss, where no column is better */
    DF_VERDICT_LOSS = 5,         /* a loss that may yet prove to be either */
    DF_VERDICT_AT_LEAST_DRAW = 6,
    DF_VERDICT_NO_LOSS_WITHIN = 7, /* a later loss is still possible */
    DF_VERDICT_FULL = 8,
    DF_VERDICT_GAME_OVER = 9,
} df_verdict_code;

/*
 * A column's verdict as a code, for a front end with words or pictures of its own. `moves` gets the
 * number that the text holds, or 0, and `at_most` whether that is only a bound on a win or a loss.
 * Either may be NULL.
 */
DF_API df_verdict_code df_column_code(const df_analysis *analysis, int column, int *moves,
                                      bool *at_most);
/* A stable name, such as "best_defence". NULL past the last code. */
DF_API const char *df_verdict_name(df_verdict_code code);

#endif

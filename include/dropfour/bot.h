/* An opponent at six levels, and hints. */
#ifndef DROPFOUR_BOT_H
#define DROPFOUR_BOT_H

#include "solver.h"

enum { DF_MIN_LEVEL = 1, DF_NEWCOMER_LEVEL = 2, DF_PERFECT_LEVEL = 6 };

typedef struct df_choice {
    int column;  /* -1 after an error */
    bool proven; /* the column is proven to have the top score; never set below the perfect level */
} df_choice;

/*
 * Chooses a move; DF_ERROR_GAME_OVER if there is none. The same seed, level and position give the
 * same move on every platform, so one seed can serve a whole game. Every level takes a win in one.
 *
 * Levels 1 to 5 answer in a few hundredths of a second on any board. They use neither `solver` nor
 * `request`, which may be NULL.
 *
 * Level 6 plays a best column, and among those one that leaves the opponent the fewest replies
 * that keep their outcome. On DF_LIMIT_REACHED or DF_CANCELLED the choice is still fit to play: it
 * is not proven worse than another, and it blocks a win in one. Repeating the call goes on where
 * it stopped. The request's goal is ignored.
 */
DF_API df_status df_bot_move(df_solver *solver, const df_board *board, int level, uint64_t seed,
                             const df_request *request, df_choice *choice);

/* The most central best column. Limits work as for level 6. */
DF_API df_status df_hint(df_solver *solver, const df_board *board, const df_request *request,
                         df_choice *choice);

#endif

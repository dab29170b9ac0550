/* An opponent of any strength, and the Elo scale on which it is measured. */
#ifndef DROPFOUR_STRENGTH_H
#define DROPFOUR_STRENGTH_H

#include "bot.h"

/*
 * A strength runs from 0, which drops at random and may pass up a win, to 6, which is perfect.
 * The whole numbers from 1 are the levels. In between, each move comes from one of the two
 * neighbours: 2.25 plays as level 3 on a quarter of its moves, and otherwise as level 2.
 */
enum { DF_RANDOM_STRENGTH = 0 };

/* As df_bot_move. Strengths up to 5 use neither `solver` nor `request`, which may be NULL. */
DF_API df_status df_strength_move(df_solver *solver, const df_board *board, double strength,
                                  uint64_t seed, const df_request *request, df_choice *choice);

/*
 * The scale is measured on the standard board, with random play at 0. These two are each other's
 * inverse, and take a value past either end as that end.
 */
DF_API double df_strength_elo(double strength);
DF_API double df_elo_strength(double elo);

/*
 * For a bot that adapts to a player: its Elo for the next game, after one at `elo` that ended in
 * `outcome` for the player. `games` counts the games before that one. It settles where the player
 * scores half, so it is also the player's rating.
 */
DF_API double df_adapt_elo(double elo, int games, df_outcome outcome);

/* Empties the board and plays one of the openings from which the scale is measured. */
DF_API void df_match_opening(df_board *board, uint64_t seed);

#endif

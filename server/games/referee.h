/* Carries out errands against the store, and owns the time by which clocks run. For one thread. */
#ifndef SERVER_GAMES_REFEREE_H
#define SERVER_GAMES_REFEREE_H

#include "games/errand.h"

typedef struct referee referee;

/*
 * A `folder` that cannot serve is reported, and gives NULL. With no folder it uses the user's, and
 * leaves that alone until there is an errand.
 */
referee *referee_new(const char *folder, int64_t max_open_games);
/* Saves the time. */
void referee_free(referee *judge);

/*
 * Performs a list of errands, which may be empty, and sets their results. Changes are on disk when
 * it returns. It appends an errand for each clock that has run out, whose on_done frees it.
 */
void run_errands(referee *judge, errand **list);
/* When run_errands is next due even with an empty list, as a time of seconds_now. */
double next_duty(const referee *judge);

#endif

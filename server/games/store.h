/*
 * Games on disk, for one thread. All use lies between store_begin and store_commit. After a failure
 * the calls in between do nothing, and the commit says so.
 */
#ifndef SERVER_GAMES_STORE_H
#define SERVER_GAMES_STORE_H

#include "games/game.h"
#include "games/refusal.h"

typedef struct store store;

/* NULL, with the cause, if the folder cannot serve. */
store *store_open(const char *folder, text *cause);
void store_close(store *games);

void store_begin(store *games);
/* Anything written is on disk, with the time `now`, if this returns NULL. Else nothing is. */
const char *store_commit(store *games, server_time now);
/* The time of the last commit that wrote. */
server_time store_time(const store *games);
/* Has the commit write the time even if no game changed. */
void store_keep_time(store *games);

/* Fills in `found`, whose board is set. NO_GAME and GAME_DAMAGED are the refusals. */
refusal store_load(store *games, const char *id, game *found);
void store_save(store *games, const game *played);

int64_t store_count_open(store *games);
/* Calls back for each game whose running clock has run out by `now`. */
void store_find_flagged(store *games, server_time now, void (*found)(const char *id, void *context),
                        void *context);
/* When the first clock runs out after `now`; 0 if none is running. */
server_time store_next_flag(store *games, server_time now);
/* Deletes some of the abandoned games, so as not to take long. True if there may be more. */
bool store_expire(store *games);

#endif

/*
 * The one thread that reads and changes games, so that two requests never race. It takes all the
 * errands that are waiting, commits them together, and only then tells anyone of them. The more
 * arrive, the more share each write to the disk.
 */
#ifndef SERVER_GAMES_KEEPER_H
#define SERVER_GAMES_KEEPER_H

#include "games/referee.h"

typedef struct keeper keeper;

/* Runs whenever a game has changed, before the on_done of the errand that changed it. */
typedef void (*change_listener)(const errand *done, void *context);

/* Takes over the referee. */
keeper *keeper_start(referee *judge, change_listener on_change, void *context);
/* Finishes the waiting errands. Later ones are refused at once, on the sender's thread. */
void keeper_stop(keeper *games);
void keeper_free(keeper *games);

void send_errand(keeper *games, errand *sent);

#endif

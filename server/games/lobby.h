/* The routes of games: from a request to an errand, and from its result to replies and events. */
#ifndef SERVER_GAMES_LOBBY_H
#define SERVER_GAMES_LOBBY_H

#include "games/action.h"
#include "http/addresses.h"
#include "http/exchange.h"

typedef struct lobby lobby;

typedef struct lobby_options {
    const char *folder; /* NULL for the user's */
    int64_t max_open_games;
    int games_per_hour; /* for each client */
    int max_streams;
    const addresses *known;
} lobby_options;

/* NULL, after a report of the cause, if the folder cannot serve. */
lobby *lobby_open(lobby_options options);
/* Answers all that is under way, ends the streams, and refuses whatever comes later. */
void lobby_close(lobby *games);
void lobby_free(lobby *games);

/* Call it a few times a second. */
void tend_lobby(lobby *games);

/* `id` ends at a slash or at its end. */
void serve_game_action(lobby *games, action_kind kind, const char *id, exchange *current);
/* The page, with the game as its preview. */
void serve_game_page(lobby *games, const char *id, exchange *current);

#endif

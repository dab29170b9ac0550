/* A game as its players and spectators are sent it. docs/games.md describes the keys. */
#ifndef SERVER_GAMES_STATE_JSON_H
#define SERVER_GAMES_STATE_JSON_H

#include <jansson.h>

#include "games/game.h"

/* All but who is connected, which is no part of what is stored. */
json_t *state_json(const game *played);
void add_presence_json(json_t *state, bool red, bool gold);

#endif

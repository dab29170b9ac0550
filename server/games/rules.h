/* What players may do to a game. A refused or repeated action leaves its version as it was. */
#ifndef SERVER_GAMES_RULES_H
#define SERVER_GAMES_RULES_H

#include "games/action.h"
#include "games/refusal.h"

/* Who acted. */
typedef struct player {
    df_color color;         /* DF_NO_COLOR for a spectator */
    char token[TOKEN_SIZE]; /* only if the action gave them the seat */
} player;

/* `made` is zero but for its board. */
void create_game(game *made, const action *wanted, player *creator);

/* Anything but CREATE. The clocks must have been read. */
refusal apply_action(game *played, const action *wanted, player *actor);

#endif

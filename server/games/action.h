/* What a request asks of a game, read from its path, token and body. */
#ifndef SERVER_GAMES_ACTION_H
#define SERVER_GAMES_ACTION_H

#include "games/game.h"
#include "http/request.h"

typedef enum action_kind {
    LOOK,
    WATCH,
    CREATE,
    JOIN,
    /* These need a token. */
    MOVE,
    RESIGN,
    ABOUT_DRAW,
    ABOUT_TAKEBACK,
    ABOUT_REMATCH,
} action_kind;

typedef enum stance { OFFER, ACCEPT, DECLINE } stance;

enum { NOT_GIVEN = -1, PROBLEM_SIZE = 256 };

typedef struct action {
    action_kind kind;
    char id[GAME_ID_SIZE];      /* empty if the request's cannot be one */
    char token_hash[HASH_SIZE]; /* empty without a token */
    char problem[PROBLEM_SIZE]; /* what is wrong with the body; else empty */

    int width; /* to create */
    int height;
    df_color color;
    time_control control;

    char key_hash[HASH_SIZE]; /* to join; may be empty */

    int round; /* as the player saw them, or NOT_GIVEN */
    int ply;
    int column;
    stance stance;
} action;

/* An action with no token and no body. `id` ends at a slash or at its end. */
action plain_action(action_kind kind, const char *id);
action read_action(action_kind kind, const char *id, const request *asked);

#endif

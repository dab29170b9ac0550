/* Why a request about a game is refused. docs/games.md lists the codes. */
#ifndef SERVER_GAMES_REFUSAL_H
#define SERVER_GAMES_REFUSAL_H

#include "http/reply.h"

typedef enum refusal {
    NOT_REFUSED = 0,
    BAD_REQUEST,
    NO_SUCH_COLUMN,
    COLUMN_FULL,
    NO_TOKEN,
    WRONG_TOKEN,
    NO_GAME,
    SEATS_TAKEN,
    NOT_YOUR_TURN,
    OTHER_PLY,
    OTHER_ROUND,
    GAME_OVER,
    OUT_OF_TIME,
    NOT_OVER,
    NO_OPPONENT,
    NO_OFFER,
    ALREADY_DECLINED,
    NOTHING_TO_TAKE_BACK,
    TOO_MANY_GAMES,
    SERVER_FULL,
    TOO_MANY_STREAMS,
    STOPPING,
    NO_STORE,
    GAME_DAMAGED,
    NOT_SAVED,
} refusal;

/* `detail` may be empty. */
reply refusal_reply(refusal why, const char *detail);

#endif

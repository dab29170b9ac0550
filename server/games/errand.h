/* An action on its way to the keeper's thread, and what came of it. */
#ifndef SERVER_GAMES_ERRAND_H
#define SERVER_GAMES_ERRAND_H

#include "games/rules.h"

typedef struct errand errand;

struct errand {
    action wanted;
    /* Runs on the keeper's thread, in the order of the changes, and must be quick. */
    void (*on_done)(errand *done);
    void *context;
    double arrived;
    errand *next;

    refusal refused;
    const char *detail; /* of the refusal, or ""; this and `state` last until on_done returns */
    json_t *state;      /* the game, if it was found */
    player actor;
    bool has_changed;
};

#endif

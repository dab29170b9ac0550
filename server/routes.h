/* Which request goes where. openapi.json describes the same routes. */
#ifndef SERVER_ROUTES_H
#define SERVER_ROUTES_H

#include "analysis/answers.h"
#include "games/lobby.h"
#include "http/daemon.h"

typedef struct site {
    analyst judge;
    lobby *games;
    addresses known;
} site;

http_handlers site_handlers(site *served);

#endif

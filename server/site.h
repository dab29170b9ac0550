/* The HTTP server: connections, methods and headers. */
#ifndef SERVER_SITE_H
#define SERVER_SITE_H

#include "analysis/api.h"

typedef struct server {
    const invocation *call;
    const df_book *book;
    search_pool *searches;
} server;

/* Serves on threads of its own, and takes over the socket. Fails if it cannot start. */
struct MHD_Daemon *start_http(server *site, int listener);

#endif

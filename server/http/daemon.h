/* The HTTP server: connections and bodies. It knows no route. */
#ifndef SERVER_HTTP_DAEMON_H
#define SERVER_HTTP_DAEMON_H

#include "http/exchange.h"

typedef struct http_handlers {
    /* The most bytes that this request's body may have. */
    size_t (*body_limit)(const request *asked);
    /* With the whole request. It sets the answer, or puts the exchange to sleep. */
    void (*serve)(void *context, exchange *current);
    /* A few times a second, on a thread of its own. */
    void (*tick)(void *context);
    void *context;
} http_handlers;

typedef struct http_daemon http_daemon;

/* Raises the limit on open files as far as is useful, and returns the connections that it allows.
 */
int allow_many_connections(void);

/* Serves on threads of its own, and takes over the socket. Fails if it cannot start. */
http_daemon *start_http(int listener, int threads, int connections, http_handlers handlers);
/* No exchange may be asleep, or fall asleep from now on. */
void stop_http(http_daemon *daemon);

#endif

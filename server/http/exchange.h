/* One request, from its headers to its reply. */
#ifndef SERVER_HTTP_EXCHANGE_H
#define SERVER_HTTP_EXCHANGE_H

#include "http/reply.h"
#include "http/request.h"

typedef struct exchange {
    struct MHD_Connection *connection;
    int socket;
    request asked;
    reply answer;
    bool has_slept;
    /* What a route keeps for as long as the exchange lasts. */
    void *work;
    void (*release_work)(void *work);
} exchange;

/*
 * Network threads never wait. A route that needs time puts the exchange to sleep and hands it to
 * another thread, which sets the answer, wakes it, and does not touch it again.
 */
void exchange_sleep(exchange *current);
void exchange_wake(exchange *current);

bool send_answer(exchange *current);

#endif

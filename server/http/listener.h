/* The server's listening socket. */
#ifndef SERVER_HTTP_LISTENER_H
#define SERVER_HTTP_LISTENER_H

#include "http/addresses.h"

/* Fails with the cause. Port 0 takes any free one. Fills in where it can be reached. */
int open_listener(const char *host, int port, addresses *known);

#endif

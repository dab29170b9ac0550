/* The server's listening socket. */
#ifndef SERVER_HTTP_LISTENER_H
#define SERVER_HTTP_LISTENER_H

#include "io/text.h"

/* Fails with the cause. Port 0 takes any free one. Appends the address, as a URL, to `url`. */
int open_listener(const char *host, int port, text *url);

#endif

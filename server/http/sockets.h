/* Watches the clients' sockets for two things that libmicrohttpd misses. Safe from any thread. */
#ifndef SERVER_HTTP_SOCKETS_H
#define SERVER_HTTP_SOCKETS_H

typedef struct socket_watch socket_watch;

/* For descriptors below `limit`. */
socket_watch *socket_watch_new(int limit);
void socket_watch_free(socket_watch *watch);

void socket_opened(socket_watch *watch, int socket);
/* Call it before the descriptor is closed. */
void socket_closing(socket_watch *watch, int socket);

/*
 * Closing a socket with unread bytes resets it, and a client that is still sending would never see
 * its refusal. This has the rest read and dropped, for a few seconds after the close.
 */
void drain_after_close(socket_watch *watch, int socket);

/*
 * Call it a few times a second. With epoll, libmicrohttpd overlooks a hang-up that arrives together
 * with part of a request, and would keep the socket until it times out.
 */
void sweep_sockets(socket_watch *watch);

#endif

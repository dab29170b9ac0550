#include "http/listener.h"

#include <errno.h>
#include <netdb.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "io/output.h"
#include "io/platform.h"

/* -1, with errno set, on failure. */
static int listen_at(const struct addrinfo *address) {
    int listener = nonblocking_socket(address->ai_family);
    if (listener < 0) {
        return -1;
    }
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(listener, address->ai_addr, address->ai_addrlen) != 0 ||
        listen(listener, SOMAXCONN) != 0) {
        int cause = errno;
        close(listener);
        errno = cause;
        return -1;
    }
    return listener;
}

static void append_url(text *url, int listener) {
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char host[NI_MAXHOST];
    char port[NI_MAXSERV];
    if (getsockname(listener, (struct sockaddr *)&address, &size) != 0 ||
        getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) != 0) {
        fail("cannot find the server's own address");
    }
    text_format(url, strchr(host, ':') ? "http://[%s]:%s/" : "http://%s:%s/", host, port);
}

int open_listener(const char *host, int port, text *url) {
    char service[NI_MAXSERV];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses;
    int problem = getaddrinfo(host, service, &hints, &addresses);
    if (problem) {
        fail("cannot find the host '%s': %s", host, gai_strerror(problem));
    }
    int listener = -1;
    int cause = 0;
    for (const struct addrinfo *each = addresses; each && listener < 0; each = each->ai_next) {
        listener = listen_at(each);
        cause = errno;
    }
    freeaddrinfo(addresses);
    if (listener < 0) {
        fail("cannot listen on %s, port %d: %s%s", host, port, strerror(cause),
             cause == EADDRINUSE ? "; choose another with --port" : "");
    }
    append_url(url, listener);
    return listener;
}

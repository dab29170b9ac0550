#include "http/listener.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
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

static void append_url(text *url, const char *host, const char *port) {
    text_format(url, strchr(host, ':') ? "http://[%s]:%s/" : "http://%s:%s/", host, port);
}

/* The first IPv4 address on a network that is up, which is the one to give a friend at home. */
static void append_network_url(text *url, const char *port) {
    struct ifaddrs *interfaces = NULL;
    getifaddrs(&interfaces);
    for (const struct ifaddrs *each = interfaces; each && !url->length; each = each->ifa_next) {
        char host[NI_MAXHOST];
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING &&
            getnameinfo(each->ifa_addr, sizeof(struct sockaddr_in), host, sizeof host, NULL, 0,
                        NI_NUMERICHOST) == 0) {
            append_url(url, host, port);
        }
    }
    if (interfaces) {
        freeifaddrs(interfaces);
    }
}

static void find_addresses(int listener, addresses *known) {
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char host[NI_MAXHOST];
    char port[NI_MAXSERV];
    if (getsockname(listener, (struct sockaddr *)&address, &size) != 0 ||
        getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) != 0) {
        fail("cannot find the server's own address");
    }
    append_url(&known->own, host, port);
    if (strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0) {
        append_network_url(&known->network, port);
    } else if (!is_loopback(host)) {
        append_url(&known->network, host, port);
    }
}

int open_listener(const char *host, int port, addresses *known) {
    char service[NI_MAXSERV];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found;
    int problem = getaddrinfo(host, service, &hints, &found);
    if (problem) {
        fail("cannot find the host '%s': %s", host, gai_strerror(problem));
    }
    int listener = -1;
    int cause = 0;
    for (const struct addrinfo *each = found; each && listener < 0; each = each->ai_next) {
        listener = listen_at(each);
        cause = errno;
    }
    freeaddrinfo(found);
    if (listener < 0) {
        fail("cannot listen on %s, port %d: %s%s", host, port, strerror(cause),
             cause == EADDRINUSE ? "; choose another with --port" : "");
    }
    find_addresses(listener, known);
    return listener;
}

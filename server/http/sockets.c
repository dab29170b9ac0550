#include "http/sockets.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "io/platform.h"
#include "io/report.h"

enum { MAX_DRAINS = 16, DRAIN_SECONDS = 10, READS_PER_SWEEP = 256 };

typedef enum socket_state { UNUSED, OPEN, TO_DRAIN } socket_state;

typedef struct drain {
    int socket;
    double deadline; /* 0 in a free slot */
} drain;

struct socket_watch {
    pthread_mutex_t lock;
    drain drains[MAX_DRAINS];
    int limit;
    int highest;
    unsigned char states[];
};

socket_watch *socket_watch_new(int limit) {
    socket_watch *watch = allocated(calloc(1, sizeof *watch + (size_t)limit));
    pthread_mutex_init(&watch->lock, NULL);
    watch->limit = limit;
    return watch;
}

void socket_watch_free(socket_watch *watch) {
    for (drain *each = watch->drains; each < watch->drains + MAX_DRAINS; each++) {
        if (each->deadline > 0) {
            close(each->socket);
        }
    }
    pthread_mutex_destroy(&watch->lock);
    free(watch);
}

static void start_drain(socket_watch *watch, int socket) {
    for (drain *each = watch->drains; each < watch->drains + MAX_DRAINS; each++) {
        if (each->deadline == 0) {
            each->socket = dup(socket);
            each->deadline = each->socket < 0 ? 0 : seconds_now() + DRAIN_SECONDS;
            return;
        }
    }
}

static void set_state(socket_watch *watch, int socket, socket_state state) {
    if (socket < 0 || socket >= watch->limit) {
        return;
    }
    pthread_mutex_lock(&watch->lock);
    if (state == UNUSED && watch->states[socket] == TO_DRAIN) {
        start_drain(watch, socket);
    }
    watch->states[socket] = state;
    watch->highest = socket > watch->highest ? socket : watch->highest;
    pthread_mutex_unlock(&watch->lock);
}

void socket_opened(socket_watch *watch, int socket) {
    set_state(watch, socket, OPEN);
}

void socket_closing(socket_watch *watch, int socket) {
    set_state(watch, socket, UNUSED);
}

void drain_after_close(socket_watch *watch, int socket) {
    set_state(watch, socket, TO_DRAIN);
}

/* False once the client has finished. The socket does not block. */
static bool drop_input(int socket) {
    char dropped[1 << 16];
    ssize_t count = 1;
    for (int reads = 0; reads < READS_PER_SWEEP && count > 0; reads++) {
        count = recv(socket, dropped, sizeof dropped, 0);
    }
    return count > 0 || (count < 0 && errno == EAGAIN);
}

static void sweep_drain(socket_watch *watch, drain *slot) {
    pthread_mutex_lock(&watch->lock);
    drain seen = *slot;
    pthread_mutex_unlock(&watch->lock);
    if (seen.deadline > 0 && (!drop_input(seen.socket) || seconds_now() > seen.deadline)) {
        close(seen.socket);
        pthread_mutex_lock(&watch->lock);
        slot->deadline = 0;
        pthread_mutex_unlock(&watch->lock);
    }
}

void sweep_sockets(socket_watch *watch) {
    bool has_more = true;
    for (int socket = 0; has_more; socket++) {
        pthread_mutex_lock(&watch->lock);
        if (watch->states[socket] != UNUSED && peer_has_left(socket)) {
            shutdown(socket, SHUT_RD); /* loses nothing, and raises the event again */
        }
        has_more = socket < watch->highest;
        pthread_mutex_unlock(&watch->lock);
    }
    for (int index = 0; index < MAX_DRAINS; index++) {
        sweep_drain(watch, &watch->drains[index]);
    }
}

#include "http/daemon.h"

#include <netdb.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "http/sockets.h"
#include "io/monitor.h"
#include "io/platform.h"
#include "io/report.h"

enum {
    IDLE_SECONDS = 30,
    MAX_CONNECTIONS = 16384,
    MAX_NETWORK_THREADS = 8,
    SPARE_DESCRIPTORS = 64,
    /* Large bodies share this much memory. Small ones, such as moves, always get in. */
    LARGE_BODY_BYTES = 4096,
    MAX_HELD_BYTES = 64 << 20,
    PEER_TEXT_SIZE = 64,
};

static const double TICK_SECONDS = 0.25;

struct http_daemon {
    struct MHD_Daemon *library;
    http_handlers handlers;
    socket_watch *sockets;
    atomic_size_t held_bytes;
    monitor guard;
    bool is_stopping;
    pthread_t ticker;
};

typedef struct arrival {
    exchange current;
    size_t body_limit;
    char peer[PEER_TEXT_SIZE];
} arrival;

static int socket_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static enum MHD_Result collect_field(void *list, enum MHD_ValueKind kind, const char *name,
                                     size_t name_length, const char *value, size_t length) {
    (void)kind;
    (void)name_length;
    add_field(list, name, value, length);
    return MHD_YES;
}

static arrival *new_arrival(struct MHD_Connection *connection, const char *method,
                            const char *path) {
    arrival *made = allocated(calloc(1, sizeof *made));
    made->current = (exchange){.connection = connection,
                               .socket = socket_of(connection),
                               .asked = {.method = method, .path = path, .peer = made->peer}};
    request *asked = &made->current.asked;
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, collect_field, &asked->headers);
    MHD_get_connection_values_n(connection, MHD_GET_ARGUMENT_KIND, collect_field,
                                &asked->parameters);
    const struct sockaddr *peer =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    getnameinfo(
        peer, peer->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6),
        made->peer, sizeof made->peer, NULL, 0, NI_NUMERICHOST);
    return made;
}

static reply too_large_reply(size_t limit) {
    text message = {0};
    text_format(&message, "the body is larger than %zu KiB", limit >> 10);
    reply made = coded_error_reply(HTTP_TOO_LARGE, "too_large", message.bytes);
    text_free(&message);
    return made;
}

/* A reply this early closes the connection, so only a refusal of the body is sent. */
static bool take_headers(http_daemon *daemon, arrival *coming) {
    exchange *current = &coming->current;
    coming->body_limit = daemon->handlers.body_limit(&current->asked);
    const char *length = find_field(&current->asked.headers, "Content-Length");
    if (!length || strtoull(length, NULL, 10) <= coming->body_limit) {
        return true;
    }
    drain_after_close(daemon->sockets, current->socket);
    current->answer = too_large_reply(coming->body_limit);
    return send_answer(current);
}

/* The library takes no reply in the middle of a body, so the rest of a refused one is dropped. */
static void take_body(http_daemon *daemon, arrival *coming, const char *bytes, size_t count) {
    exchange *current = &coming->current;
    size_t length = current->asked.body.length + count;
    if (current->answer.status) {
        return;
    }
    if (length > coming->body_limit) {
        current->answer = too_large_reply(coming->body_limit);
    } else if (length > LARGE_BODY_BYTES && daemon->held_bytes > MAX_HELD_BYTES) {
        current->answer =
            error_reply(MHD_HTTP_SERVICE_UNAVAILABLE, "too many bodies are arriving; try again");
    } else {
        text_append_bytes(&current->asked.body, bytes, count);
        daemon->held_bytes += count;
    }
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *body, size_t *body_size, void **state) {
    (void)version;
    http_daemon *daemon = context;
    if (!*state) {
        *state = new_arrival(connection, method, path);
        return take_headers(daemon, *state) ? MHD_YES : MHD_NO;
    }
    arrival *coming = *state;
    exchange *current = &coming->current;
    if (*body_size) {
        take_body(daemon, coming, body, *body_size);
        *body_size = 0;
        return MHD_YES;
    }
    if (!current->has_slept && !current->answer.status) {
        daemon->handlers.serve(daemon->handlers.context, current);
        if (current->has_slept) {
            return MHD_YES; /* this is called again when it wakes */
        }
    }
    return send_answer(current) ? MHD_YES : MHD_NO;
}

static void on_completed(void *context, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode why) {
    (void)connection;
    (void)why;
    http_daemon *daemon = context;
    arrival *ended = *state;
    if (!ended) {
        return;
    }
    exchange *current = &ended->current;
    reply_free(&current->answer);
    if (current->release_work) {
        current->release_work(current->work);
    }
    daemon->held_bytes -= current->asked.body.length;
    request_free(&current->asked);
    free(ended);
    *state = NULL;
}

static void on_connection(void *sockets, struct MHD_Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode what) {
    (void)state;
    if (what == MHD_CONNECTION_NOTIFY_STARTED) {
        socket_opened(sockets, socket_of(connection));
    } else {
        socket_closing(sockets, socket_of(connection));
    }
}

static void *keep_ticking(void *context) {
    http_daemon *daemon = context;
    monitor_enter(&daemon->guard);
    while (!daemon->is_stopping) {
        sweep_sockets(daemon->sockets);
        daemon->handlers.tick(daemon->handlers.context);
        monitor_wait(&daemon->guard, seconds_now() + TICK_SECONDS);
    }
    monitor_leave(&daemon->guard);
    return NULL;
}

int allow_many_connections(void) {
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    rlim_t wanted = MAX_CONNECTIONS + SPARE_DESCRIPTORS;
    if (files.rlim_cur < wanted) {
        files.rlim_cur = files.rlim_max < wanted ? files.rlim_max : wanted;
        setrlimit(RLIMIT_NOFILE, &files);
        getrlimit(RLIMIT_NOFILE, &files);
    }
    int usable = (int)(files.rlim_cur < wanted ? files.rlim_cur : wanted);
    return usable > 2 * SPARE_DESCRIPTORS ? usable - SPARE_DESCRIPTORS : usable / 2;
}

http_daemon *start_http(int listener, int threads, int connections, http_handlers handlers) {
    http_daemon *daemon = allocated(calloc(1, sizeof *daemon));
    daemon->handlers = handlers;
    daemon->sockets = socket_watch_new(connections + SPARE_DESCRIPTORS);
    monitor_init(&daemon->guard);
    threads = threads < MAX_NETWORK_THREADS ? threads : MAX_NETWORK_THREADS;
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, listener, NULL},
        {MHD_OPTION_THREAD_POOL_SIZE, threads > 1 ? threads : 0, NULL},
        {MHD_OPTION_CONNECTION_LIMIT, connections, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS, NULL},
        {MHD_OPTION_END, 0, NULL},
    };
    daemon->library = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, daemon,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, daemon, MHD_OPTION_NOTIFY_CONNECTION,
        on_connection, daemon->sockets, MHD_OPTION_ARRAY, options, MHD_OPTION_END);
    if (!daemon->library || pthread_create(&daemon->ticker, NULL, keep_ticking, daemon) != 0) {
        fail("cannot start the web server");
    }
    return daemon;
}

void stop_http(http_daemon *daemon) {
    monitor_enter(&daemon->guard);
    daemon->is_stopping = true;
    monitor_notify(&daemon->guard);
    monitor_leave(&daemon->guard);
    pthread_join(daemon->ticker, NULL);
    MHD_stop_daemon(daemon->library);
    socket_watch_free(daemon->sockets);
    monitor_destroy(&daemon->guard);
    free(daemon);
}

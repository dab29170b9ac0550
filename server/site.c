#include "site.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "io/output.h"
#include "page/files.h"

enum {
    IDLE_SECONDS = 30,
    MAX_CONNECTIONS = 4096,
    MAX_NETWORK_THREADS = 8,
    SPARE_DESCRIPTORS = 64,
};

static const char METHODS[] = "GET, HEAD, OPTIONS";

/* One request, from its headers to its reply. */
typedef struct exchange {
    struct MHD_Connection *connection;
    const route *path;
    query asked;
    reply answer;
} exchange;

static const char *request_header(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static struct MHD_Response *response_of(const void *bytes, size_t size,
                                        enum MHD_ResponseMemoryMode mode) {
    return allocated(MHD_create_response_from_buffer(size, (void *)bytes, mode));
}

static enum MHD_Result send_response(struct MHD_Connection *connection, unsigned status,
                                     struct MHD_Response *response) {
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result send_answer(const exchange *current) {
    const reply *answer = &current->answer;
    struct MHD_Response *response =
        response_of(answer->body.bytes, answer->body.length, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, "Content-Type", "application/json");
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "Access-Control-Allow-Origin", "*");
    if (answer->status == MHD_HTTP_SERVICE_UNAVAILABLE) {
        MHD_add_response_header(response, "Retry-After", "1");
    } else if (answer->status == MHD_HTTP_METHOD_NOT_ALLOWED) {
        MHD_add_response_header(response, "Allow", METHODS);
    }
    return send_response(current->connection, answer->status, response);
}

static enum MHD_Result send_preflight(struct MHD_Connection *connection) {
    struct MHD_Response *response = response_of("", 0, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(response, "Allow", METHODS);
    MHD_add_response_header(response, "Access-Control-Allow-Origin", "*");
    MHD_add_response_header(response, "Access-Control-Allow-Methods", METHODS);
    MHD_add_response_header(response, "Access-Control-Allow-Headers", "*");
    return send_response(connection, MHD_HTTP_NO_CONTENT, response);
}

static enum MHD_Result send_file(struct MHD_Connection *connection, const page_file *file) {
    const char *held = request_header(connection, "If-None-Match");
    bool unchanged = held && strstr(held, file->etag);
    struct MHD_Response *response = response_of(file->bytes, file->size, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(response, "Content-Type", content_type_of(file));
    MHD_add_response_header(response, "Cache-Control", cache_control_of(file));
    MHD_add_response_header(response, "ETag", file->etag);
    return send_response(connection, unchanged ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK, response);
}

static reply busy_reply(void) {
    return error_reply(MHD_HTTP_SERVICE_UNAVAILABLE, "the queue of searches is full; try again");
}

static reply not_found_reply(void) {
    return error_reply(MHD_HTTP_NOT_FOUND, "%s; the API has /solve, /analyze, /move and /review",
                       has_page() ? "there is no such file"
                                  : "this program was built without the page");
}

static void run_search(search *place, void *context) {
    exchange *current = context;
    current->answer = answer_by_search(current->path, &current->asked, place);
}

static void wake_connection(void *context) {
    exchange *current = context;
    if (!current->answer.status) {
        current->answer = busy_reply();
    }
    MHD_resume_connection(current->connection);
}

/* The connection sleeps during the search, and its handler is called again when it wakes. */
static enum MHD_Result start_search(const server *site, exchange *current) {
    int client =
        MHD_get_connection_info(current->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    search *place = search_reserve(site->searches, current->asked.seconds, client);
    if (!place) {
        current->answer = busy_reply();
        return send_answer(current);
    }
    MHD_suspend_connection(current->connection);
    search_start(place, (search_task){run_search, wake_connection, current});
    return MHD_YES;
}

static enum MHD_Result serve_get(const server *site, exchange *current, const char *path) {
    current->path = find_route(path);
    if (!current->path) {
        const page_file *file = find_page_file(path);
        if (file) {
            return send_file(current->connection, file);
        }
        current->answer = not_found_reply();
    } else if (read_query(current->connection, site->call, &current->asked, &current->answer)) {
        current->answer = answer_from_book(current->path, &current->asked, site->book);
    }
    return current->answer.status ? send_answer(current) : start_search(site, current);
}

static enum MHD_Result on_request(void *site, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *body,
                                  size_t *body_size, void **state) {
    (void)version;
    (void)body;
    exchange *current = *state;
    bool is_get = strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0;
    if (!current) {
        *state = current = allocated(calloc(1, sizeof *current));
        current->connection = connection;
        if (is_get || strcmp(method, "OPTIONS") == 0) {
            return MHD_YES; /* a reply this early would close the connection */
        }
        current->answer = error_reply(MHD_HTTP_METHOD_NOT_ALLOWED, "use GET");
    }
    if (*body_size) {
        *body_size = 0;
        return MHD_YES;
    }
    if (current->answer.status) {
        return send_answer(current);
    }
    return is_get ? serve_get(site, current, path) : send_preflight(connection);
}

static void on_completed(void *site, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode why) {
    (void)site;
    (void)connection;
    (void)why;
    exchange *current = *state;
    if (current) {
        text_free(&current->answer.body);
        free(current);
        *state = NULL;
    }
}

/* Takes as many descriptors as the system allows, so that idle clients crowd nobody out. */
static unsigned connection_limit(void) {
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    rlim_t wanted = MAX_CONNECTIONS + SPARE_DESCRIPTORS;
    if (files.rlim_cur < wanted) {
        files.rlim_cur = files.rlim_max < wanted ? files.rlim_max : wanted;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    rlim_t usable = files.rlim_cur < wanted ? files.rlim_cur : wanted;
    return (unsigned)(usable > 2 * SPARE_DESCRIPTORS ? usable - SPARE_DESCRIPTORS : usable / 2);
}

struct MHD_Daemon *start_http(server *site, int listener) {
    int threads = site->call->solver.threads ? site->call->solver.threads : df_available_cores();
    threads = threads < MAX_NETWORK_THREADS ? threads : MAX_NETWORK_THREADS;
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, listener, NULL},
        {MHD_OPTION_THREAD_POOL_SIZE, threads > 1 ? threads : 0, NULL},
        {MHD_OPTION_CONNECTION_LIMIT, connection_limit(), NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS, NULL},
        {MHD_OPTION_END, 0, NULL},
    };
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, site,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL, MHD_OPTION_ARRAY, options, MHD_OPTION_END);
    if (!daemon) {
        fail("cannot start the web server");
    }
    return daemon;
}

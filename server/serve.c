#include <signal.h>

#include "http/listener.h"
#include "io/output.h"
#include "jobs/engine.h"
#include "page/files.h"
#include "site.h"

enum { PORT, HOST, QUEUE };

enum { BOOK_CACHE_BYTES = 16 << 20 };

static const double REQUEST_SECONDS = 10;

static const option_spec options[] = {
    [PORT] = {"port", .kind = OPTION_INTEGER, .value_name = "N",
              .help = "The port; 0 takes any free one", .max = 65535, .fallback = "4444"},
    [HOST] = {"host", .kind = OPTION_TEXT, .value_name = "ADDRESS",
              .help = "Where to listen; 0.0.0.0 lets other machines in", .fallback = "127.0.0.1"},
    [QUEUE] = {"queue", .kind = OPTION_INTEGER, .value_name = "N",
               .help = "The most searches under way; more get a 503", .min = 1, .max = 1024,
               .fallback = "64"},
    {0},
};

/* Threads inherit this, so only sigwait sees the signals. */
static sigset_t hold_stop_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    return signals;
}

static void announce(const char *url) {
    if (has_page()) {
        printf("Play at %s\n", url);
    } else {
        printf(
            "Only the API is served: this program was built without the page (see 'make run').\n");
    }
    printf("The API answers at %ssolve?pos=4453\nCtrl-C stops the server.\n", url);
    flush_output();
}

static int run(const invocation *given) {
    invocation call = *given;
    call.time_limit = call.time_limit > 0 ? call.time_limit : REQUEST_SECONDS;
    sigset_t stop_signals = hold_stop_signals();
    engine opened = open_engine(&call);
    df_book *builtin = NULL;
    if (!opened.book && !call.solver.no_book) {
        df_book_open_builtin(&builtin, NULL);
    }
    df_book *book = opened.book ? opened.book : builtin;
    if (book) {
        df_book_set_cache(book, BOOK_CACHE_BYTES); /* without the memory it is only slower */
    }
    text url = {0};
    int listener = open_listener(call.own[HOST].text, (int)call.own[PORT].integer, &url);
    server site = {.call = &call,
                   .book = book,
                   .searches = search_pool_new(opened.solver, (int)call.own[QUEUE].integer)};
    json_object_seed(0); /* before there are threads to race for it */
    struct MHD_Daemon *daemon = start_http(&site, listener);
    announce(url.bytes);

    sigwait(&stop_signals, &(int){0});
    search_pool_close(site.searches);
    MHD_stop_daemon(daemon);
    search_pool_free(site.searches);
    df_book_free(builtin);
    text_free(&url);
    close_engine(&opened);
    return EXIT_OK;
}

const command serve_command = {
    .name = "serve",
    .summary = "Serve the web page and a JSON API",
    .usage = "[--port N] [--host ADDRESS]",
    .description =
        "GET /solve?pos=4453 answers as connect4.gamesolver.org does. /analyze, /move and\n"
        "/review answer as those commands do with --json. A request may take 10 seconds\n"
        "unless --time-limit says otherwise.",
    .examples = (const char *const[]){"serve", "serve --port 8080 --time-limit 2", NULL},
    .options = options,
    .common = TAKES_SIZE | TAKES_SOLVER | TAKES_TIME_LIMIT,
    .run = run,
};

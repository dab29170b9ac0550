#include <signal.h>

#include "args/usage.h"
#include "http/listener.h"
#include "io/output.h"
#include "jobs/engine.h"
#include "page/files.h"
#include "routes.h"

enum { PORT, HOST, QUEUE, DATA, URL, MAX_GAMES, GAMES_PER_HOUR, MAX_STREAMS };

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
    [DATA] = {"data", .kind = OPTION_PATH, .value_name = "DIR",
              .help = "Where games are kept, in place of ~/.local/share/dropfour"},
    [URL] = {"url", .kind = OPTION_TEXT, .value_name = "ADDRESS",
             .help = "The page's public address, for links, behind a proxy"},
    [MAX_GAMES] = {"max-games", .kind = OPTION_INTEGER, .value_name = "N",
                   .help = "The most games in progress", .max = 10000000, .fallback = "100000"},
    [GAMES_PER_HOUR] = {"games-per-hour", .kind = OPTION_INTEGER, .value_name = "N",
                        .help = "The most new games from one client", .min = 1, .max = 10000000,
                        .fallback = "2000"},
    [MAX_STREAMS] = {"max-streams", .kind = OPTION_INTEGER, .value_name = "N",
                     .help = "The most open streams of events", .min = 1, .max = 12000,
                     .fallback = "8000"},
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

static void announce(const addresses *known) {
    const char *url = known->own.bytes;
    if (has_page()) {
        printf("Play at %s\n", url);
    } else {
        printf(
            "Only the API is served: this program was built without the page (see 'make run').\n");
    }
    printf("The API answers at %ssolve?pos=4453\nCtrl-C stops the server.\n", url);
    if (known->given.length) {
        printf("Links for friends lead to %s\n", known->given.bytes);
    } else if (known->network.length) {
        printf("A friend on your network can reach it at %s\n", known->network.bytes);
    } else {
        printf("Only this machine can reach it. To play a friend on your network, serve with "
               "--host 0.0.0.0.\n");
    }
    flush_output();
}

static lobby *open_lobby(const invocation *call, const addresses *known, int connections) {
    int streams = (int)call->own[MAX_STREAMS].integer;
    int room = connections - connections / 4; /* the rest is for moves, and for refusals */
    return lobby_open((lobby_options){.folder = call->own[DATA].text,
                                      .max_open_games = call->own[MAX_GAMES].integer,
                                      .games_per_hour = (int)call->own[GAMES_PER_HOUR].integer,
                                      .max_streams = streams < room ? streams : room,
                                      .known = known});
}

/* Returns the exit status. */
static int serve_until_stopped(const invocation *call, site *served, int threads,
                               const sigset_t *stop_signals) {
    signal(SIGXFSZ, SIG_IGN); /* a limit on the size of files is then like a full disk */
    json_object_seed(0);      /* before there are threads to race for it */
    int connections = allow_many_connections();
    int listener =
        open_listener(call->own[HOST].text, (int)call->own[PORT].integer, &served->known);
    served->games = open_lobby(call, &served->known, connections);
    if (!served->games) {
        return EXIT_REFUSED;
    }
    http_daemon *daemon = start_http(listener, threads, connections, site_handlers(served));
    announce(&served->known);

    sigwait(stop_signals, &(int){0});
    lobby_close(served->games);
    search_pool_close(served->judge.searches);
    stop_http(daemon);
    lobby_free(served->games);
    return EXIT_OK;
}

static int run(const invocation *call) {
    site served = {0};
    if (call->own[URL].given && !give_page_url(&served.known, call->own[URL].text)) {
        usage_error(call, "--url takes an address such as https://example.org/four/, not '%s'",
                    call->own[URL].text);
    }
    sigset_t stop_signals = hold_stop_signals();
    engine opened = open_engine(call);
    df_book *builtin = NULL;
    if (!opened.book && !call->solver.no_book) {
        df_book_open_builtin(&builtin, NULL);
    }
    df_book *book = opened.book ? opened.book : builtin;
    if (book) {
        df_book_set_cache(book, BOOK_CACHE_BYTES); /* without the memory it is only slower */
    }
    served.judge =
        (analyst){.reading = call->reading,
                  .seconds = call->time_limit > 0 ? call->time_limit : REQUEST_SECONDS,
                  .book = book,
                  .searches = search_pool_new(opened.solver, (int)call->own[QUEUE].integer)};
    int status =
        serve_until_stopped(call, &served, df_solver_threads(opened.solver), &stop_signals);
    search_pool_free(served.judge.searches);
    addresses_free(&served.known);
    df_book_free(builtin);
    close_engine(&opened);
    return status;
}

const command serve_command = {
    .name = "serve",
    .summary = "Serve the web page, games between friends and a JSON API",
    .usage = "[--port N] [--host ADDRESS] [--data DIR]",
    .description =
        "GET /solve?pos=4453 answers as connect4.gamesolver.org does. /analyze, /move and\n"
        "/review answer as those commands do with --json, and /openapi.json describes every\n"
        "route. A request may take 10 seconds unless --time-limit says otherwise.",
    .examples = (const char *const[]){"serve", "serve --host 0.0.0.0 --data games",
                                      "serve --port 8080 --time-limit 2", NULL},
    .options = options,
    .common = TAKES_SIZE | TAKES_SOLVER | TAKES_TIME_LIMIT,
    .run = run,
};

#include "routes.h"

#include <string.h>

#include "analysis/puzzles.h"
#include "page/files.h"
#include "page/preview.h"

enum { GAME_BODY_BYTES = 4 << 10, POSITION_BODY_BYTES = 4 << 20 };

static const char GET[] = "GET, HEAD, OPTIONS";
static const char POST[] = "POST, OPTIONS";
static const char EITHER[] = "GET, HEAD, POST, OPTIONS";

static const char GAMES[] = "/games/";
static const char ANY_GAME[] = "/games/{id}";

typedef struct route route;

struct route {
    const char *path;
    const char *methods;
    void (*serve)(site *served, const route *way, exchange *current);
    const topic *subject;
    action_kind action;
    bool
        post_needs_body; /* the first release refused these routes' POST, and a bare one still is */
};

static void serve_position(site *served, const route *way, exchange *current) {
    serve_question(&served->judge, way->subject, current);
}

static void serve_game(site *served, const route *way, exchange *current) {
    const char *id = way->action == CREATE ? "" : current->asked.path + strlen(GAMES);
    serve_game_action(served->games, way->action, id, current);
}

static void serve_puzzle(site *served, const route *way, exchange *current) {
    (void)served, (void)way;
    current->answer = puzzle_reply(&current->asked);
}

static void serve_health(site *served, const route *way, exchange *current) {
    (void)way;
    json_t *health = json_pack("{ss ss sb sb sb}", "status", "ok", "version", df_version(), "book",
                               served->judge.book != NULL, "page", has_page(), "games", true);
    current->answer = json_reply(MHD_HTTP_OK, health);
}

static void serve_description(site *served, const route *way, exchange *current) {
    (void)served, (void)way;
    current->answer = file_reply(find_file(api_files, "/server/openapi.json"), &current->asked);
}

static const route ROUTES[] = {
    {"/solve", EITHER, serve_position, &solve_topic, .post_needs_body = true},
    {"/analyze", EITHER, serve_position, &analyze_topic, .post_needs_body = true},
    {"/move", EITHER, serve_position, &move_topic, .post_needs_body = true},
    {"/review", EITHER, serve_position, &review_topic, .post_needs_body = true},
    {"/turn", EITHER, serve_position, .subject = &turn_topic},
    {"/explain", EITHER, serve_position, .subject = &explain_topic},
    {"/plan", EITHER, serve_position, .subject = &plan_topic},
    {"/convert", EITHER, serve_position, .subject = &convert_topic},
    {"/board.png", EITHER, serve_position, .subject = &picture_topic},
    {"/batch", EITHER, serve_position, .subject = NULL},
    {"/puzzle", GET, .serve = serve_puzzle},
    {"/health", GET, .serve = serve_health},
    {"/openapi.json", GET, .serve = serve_description},
    {"/games", POST, serve_game, .action = CREATE},
    {"/games/{id}", GET, serve_game, .action = LOOK},
    {"/games/{id}/events", GET, serve_game, .action = WATCH},
    {"/games/{id}/join", POST, serve_game, .action = JOIN},
    {"/games/{id}/moves", POST, serve_game, .action = MOVE},
    {"/games/{id}/resign", POST, serve_game, .action = RESIGN},
    {"/games/{id}/draw", POST, serve_game, .action = ABOUT_DRAW},
    {"/games/{id}/takeback", POST, serve_game, .action = ABOUT_TAKEBACK},
    {"/games/{id}/rematch", POST, serve_game, .action = ABOUT_REMATCH},
    {0},
};

static bool fits(const char *pattern, const char *path) {
    if (strncmp(pattern, ANY_GAME, strlen(ANY_GAME)) == 0 &&
        strncmp(path, GAMES, strlen(GAMES)) == 0) {
        pattern += strlen(ANY_GAME);
        path += strlen(GAMES);
        path += strcspn(path, "/");
    }
    return strcmp(pattern, path) == 0;
}

static const route *find_route(const char *path) {
    const route *each = ROUTES;
    while (each->path && !fits(each->path, path)) {
        each++;
    }
    return each->path ? each : NULL;
}

static reply not_found_reply(void) {
    text paths = {0};
    for (const route *each = ROUTES; each->path; each++) {
        text_format(&paths, " %s", each->path);
    }
    reply made = error_reply(MHD_HTTP_NOT_FOUND, "%s; the API has%s",
                             has_page() ? "there is no such file"
                                        : "this program was built without the page",
                             paths.bytes);
    text_free(&paths);
    return made;
}

static void serve_page(site *served, exchange *current) {
    const request *asked = &current->asked;
    const built_in_file *file = find_file(page_files, asked->path);
    bool is_index = file && file == find_file(page_files, "/");
    const char *id = is_index ? find_field(&asked->parameters, "game") : NULL;
    if (id) {
        serve_game_page(served->games, id, current);
    } else if (is_index && find_field(&asked->parameters, "pos")) {
        current->answer =
            preview_reply(&served->known, asked, "A Connect Four position", &asked->parameters);
    } else {
        current->answer = file ? file_reply(file, asked) : not_found_reply();
    }
}

static void serve(void *served, exchange *current) {
    const request *asked = &current->asked;
    const route *way = find_route(asked->path);
    const char *methods = way ? way->methods : GET;
    bool is_get = has_method(asked, "GET") || has_method(asked, "HEAD");
    bool is_post = has_method(asked, "POST");
    if (way && way->post_needs_body && is_post && asked->body.length == 0) {
        current->answer = error_reply(MHD_HTTP_METHOD_NOT_ALLOWED, "use GET, or POST with a body");
        current->answer.allow = GET;
    } else if (has_method(asked, "OPTIONS")) {
        current->answer = (reply){.status = MHD_HTTP_NO_CONTENT, .allow = methods};
    } else if (!way && (is_get || !find_file(page_files, asked->path))) {
        serve_page(served, current);
    } else if (way && ((is_get && methods != POST) || (is_post && methods != GET))) {
        way->serve(served, way, current);
    } else {
        current->answer =
            error_reply(MHD_HTTP_METHOD_NOT_ALLOWED, "use %s", methods == POST ? "POST" : "GET");
        current->answer.allow = methods;
    }
}

static size_t body_limit(const request *asked) {
    const route *way = find_route(asked->path);
    return way && way->serve == serve_position ? POSITION_BODY_BYTES : GAME_BODY_BYTES;
}

static void tick(void *served) {
    tend_lobby(((site *)served)->games);
}

http_handlers site_handlers(site *served) {
    return (http_handlers){body_limit, serve, tick, served};
}

#include "games/lobby.h"

#include <stdlib.h>
#include <string.h>

#include "games/allowance.h"
#include "games/keeper.h"
#include "games/state_json.h"
#include "games/streams.h"
#include "io/report.h"
#include "page/files.h"
#include "page/preview.h"

struct lobby {
    keeper *keeper;
    stream_hub *streams;
    allowances *clients;
    const addresses *known;
};

/* What lasts as long as one request about a game. */
typedef struct visit {
    errand task;
    lobby *games;
    exchange *current;
    stream *events;
} visit;

static reply state_reply(const lobby *games, const errand *done) {
    const char *id = done->wanted.id;
    add_presence_json(done->state, is_connected(games->streams, id, DF_RED),
                      is_connected(games->streams, id, DF_GOLD));
    return json_reply(MHD_HTTP_OK, json_incref(done->state));
}

static void announce(const errand *done, void *context) {
    lobby *games = context;
    if (done->wanted.kind != CREATE) {
        reply event = state_reply(games, done);
        broadcast_event(games->streams, done->wanted.id, &event.body);
        reply_free(&event);
    }
}

static void announce_departure(errand *done) {
    if (done->state) {
        announce(done, done->context);
    }
    free(done);
}

static void end_visit(void *work) {
    visit *ended = work;
    lobby *games = ended->games;
    const char *id = ended->task.wanted.id;
    df_color color = ended->task.actor.color;
    if (ended->events) {
        stream_free(ended->events);
    }
    if (ended->events && color && !is_connected(games->streams, id, color)) {
        errand *notice = allocated(malloc(sizeof *notice));
        *notice = (errand){plain_action(LOOK, id), announce_departure, .context = games};
        send_errand(games->keeper, notice);
    }
    free(ended);
}

static void start_stream(visit *guest) {
    const errand *done = &guest->task;
    stream_hub *hub = guest->games->streams;
    df_color color = done->actor.color;
    bool is_arrival = color && !is_connected(hub, done->wanted.id, color);
    guest->events = stream_open(hub, guest->current, done->wanted.id, color);
    if (!guest->events) {
        guest->current->answer = refusal_reply(TOO_MANY_STREAMS, "");
    } else if (is_arrival) {
        announce(done, guest->games);
    } else {
        reply event = state_reply(guest->games, done);
        send_event(guest->events, &event.body);
        reply_free(&event);
    }
}

static const char *string_in(const json_t *state, const char *key) {
    return json_string_value(json_object_get(state, key));
}

static reply created_reply(const visit *guest) {
    const player *creator = &guest->task.actor;
    const char *id = string_in(guest->task.state, "id");
    text url = {0};
    append_page_url(&url, guest->games->known, &guest->current->asked);
    text_format(&url, "?game=%s", id);
    json_t *body = json_pack("{ss ss ss ss}", "id", id, "token", creator->token, "color",
                             df_color_name(creator->color), "url", url.bytes);
    text_free(&url);
    return json_reply(MHD_HTTP_CREATED, body);
}

static reply joined_reply(const visit *guest) {
    const player *joiner = &guest->task.actor;
    const char *token = *joiner->token ? joiner->token : bearer_token(&guest->current->asked);
    return json_reply(MHD_HTTP_OK,
                      json_pack("{ss ss}", "token", token, "color", df_color_name(joiner->color)));
}

static void answer_action(errand *done) {
    visit *guest = done->context;
    reply *answer = &guest->current->answer;
    if (done->refused) {
        *answer = refusal_reply(done->refused, done->detail);
    } else if (done->wanted.kind == WATCH) {
        start_stream(guest);
    } else if (done->wanted.kind == CREATE) {
        *answer = created_reply(guest);
    } else {
        *answer = done->wanted.kind == JOIN ? joined_reply(guest) : state_reply(guest->games, done);
    }
    exchange_wake(guest->current);
}

static reply game_preview_reply(const visit *guest, const json_t *state) {
    char size[sizeof "10x10"];
    snprintf(size, sizeof size, "%dx%d", (int)json_integer_value(json_object_get(state, "width")),
             (int)json_integer_value(json_object_get(state, "height")));
    const char *moves = string_in(state, "moves");
    const char *first = string_in(state, "first");
    field picture[] = {{"pos", moves, strlen(moves)},
                       {"size", size, strlen(size)},
                       {"first", first, strlen(first)}};
    return preview_reply(guest->games->known, &guest->current->asked,
                         "A game of Connect Four with a friend",
                         &(fields){picture, sizeof picture / sizeof *picture});
}

/* Without the game the page still loads, and says what is wrong. */
static void answer_page(errand *done) {
    visit *guest = done->context;
    exchange *current = guest->current;
    current->answer = done->state ? game_preview_reply(guest, done->state)
                                  : file_reply(find_file(page_files, "/"), &current->asked);
    exchange_wake(current);
}

static void start_visit(lobby *games, const action *wanted, void (*on_done)(errand *),
                        exchange *current) {
    visit *guest = allocated(malloc(sizeof *guest));
    *guest = (visit){{*wanted, on_done, .context = guest}, games, current, NULL};
    current->work = guest;
    current->release_work = end_visit;
    exchange_sleep(current);
    send_errand(games->keeper, &guest->task);
}

void serve_game_action(lobby *games, action_kind kind, const char *id, exchange *current) {
    action wanted = read_action(kind, id, &current->asked);
    if (kind == CREATE && !*wanted.problem &&
        !use_allowance(games->clients, client_address(&current->asked))) {
        current->answer = refusal_reply(TOO_MANY_GAMES, "");
    } else {
        start_visit(games, &wanted, answer_action, current);
    }
}

void serve_game_page(lobby *games, const char *id, exchange *current) {
    action wanted = plain_action(LOOK, id);
    start_visit(games, &wanted, answer_page, current);
}

lobby *lobby_open(lobby_options options) {
    referee *judge = referee_new(options.folder, options.max_open_games);
    if (!judge) {
        return NULL;
    }
    lobby *games = allocated(malloc(sizeof *games));
    *games = (lobby){.streams = stream_hub_new(options.max_streams),
                     .clients = allowances_new(options.games_per_hour),
                     .known = options.known};
    games->keeper = keeper_start(judge, announce, games);
    return games;
}

void lobby_close(lobby *games) {
    keeper_stop(games->keeper);
    stream_hub_close(games->streams);
}

void lobby_free(lobby *games) {
    keeper_free(games->keeper);
    stream_hub_free(games->streams);
    allowances_free(games->clients);
    free(games);
}

void tend_lobby(lobby *games) {
    tend_streams(games->streams);
}

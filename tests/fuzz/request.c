/*
 * Feeds requests to all that the server reads of them, and plays their actions on one game.
 * Form feeds part the requests. Each is a line for who does what, a line for each header
 * (name: value) or parameter (name=value), an empty line, and the body.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/query.h"
#include "games/allowance.h"
#include "games/rules.h"
#include "games/state_json.h"
#include "http/addresses.h"

enum { STEP_MS = 400 };

/* Cuts up `bytes`, which ends with NUL. */
static request parse(char *bytes, size_t size) {
    request asked = {.method = "POST", .path = "/", .peer = "127.0.0.1"};
    char *rest = bytes;
    strsep(&rest, "\n");
    for (char *line; (line = strsep(&rest, "\n")) && *line;) {
        char *mark = line + strcspn(line, ":=");
        fields *list = *mark == ':' ? &asked.headers : &asked.parameters;
        const char *value = *mark ? mark + 1 + strspn(mark + 1, " ") : mark;
        *mark = '\0';
        add_field(list, line, value, strlen(value));
    }
    if (rest) {
        text_append_bytes(&asked.body, rest, (size_t)(bytes + size - rest));
    }
    return asked;
}

static void check_reply(reply made) {
    json_t *body = json_loadb(made.body.bytes, made.body.length, 0, NULL);
    assert(body && (made.status < 400 || json_is_string(json_object_get(body, "error"))));
    json_decref(body);
    reply_free(&made);
}

static void read_headers(const request *asked) {
    static allowances *clients;
    clients = clients ? clients : allowances_new(1);
    use_allowance(clients, client_address(asked));
    accepts_gzip(asked);
    holds_version(asked, "\"1\"");
    text link = {0};
    append_page_url(&link, &(addresses){.own = {"http://own/", strlen("http://own/"), 0}}, asked);
    append_query_string(&link, &asked->parameters);
    assert(!strpbrk(link.bytes, "\"'<> \r\n"));
    text_free(&link);
}

static void read_as_query(const request *sent, const df_board *board) {
    query asked;
    reply refused = {0};
    if (read_query(sent, &(df_read_options){0}, "column", &asked, &refused)) {
        df_reader *reader = open_position(&asked, asked.positions.items);
        df_reader_next(reader);
        df_reader_free(reader);
        const char *name = find_field(&asked.given.all, "column");
        int column;
        if (name && read_column(&asked, name, board, &column, &refused)) {
            assert(column >= 0 && column < df_board_width(board));
        }
    }
    if (refused.status) {
        check_reply(refused);
    }
    query_free(&asked);
}

static void check_game(const game *played) {
    int finished = played->seats[DF_RED].wins + played->seats[DF_GOLD].wins + played->draws;
    assert(finished == played->round - (played->ending == GOES_ON));
    assert(df_board_first(played->board) == (played->round % 2 ? DF_RED : DF_GOLD));
    assert(df_board_is_over(played->board) ==
           (played->ending == ENDS_BY_FOUR || played->ending == ENDS_FULL));
    assert(played->seats[DF_RED].clock_ms >= 0 && played->seats[DF_GOLD].clock_ms >= 0);
    check_reply(json_reply(MHD_HTTP_OK, state_json(played)));
}

static void start_game(game *played, const action *wanted) {
    *played = (game){.board = played->board, .clocks_read = played->clocks_read};
    create_game(played, wanted, &(player){0});
}

/* Whatever is refused, or is sent a second time, leaves the game as it is. */
static void act(game *played, const action *wanted) {
    json_t *before = state_json(played);
    int64_t version = played->version;
    refusal why = apply_action(played, wanted, &(player){0});
    json_t *after = state_json(played);
    assert(json_equal(before, after) == (played->version == version));
    if (why) {
        assert(played->version == version);
        check_reply(refusal_reply(why, wanted->problem));
    }
    version = played->version;
    apply_action(played, wanted, &(player){0});
    assert(played->version == version);
    json_decref(before);
    json_decref(after);
}

/* The first byte picks the action. A second of "r" or "g" stands for that seat's token. */
static void play_request(game *played, char *bytes, size_t size) {
    action_kind kind = (unsigned char)bytes[0] % '0' % (ABOUT_REMATCH + 1);
    df_color sender = size < 2          ? DF_NO_COLOR
                      : bytes[1] == 'r' ? DF_RED
                      : bytes[1] == 'g' ? DF_GOLD
                                        : DF_NO_COLOR;
    request asked = parse(bytes, size);
    read_headers(&asked);
    read_as_query(&asked, played->board);
    action wanted = read_action(kind, bytes, &asked);
    if (sender) {
        memcpy(wanted.token_hash, played->seats[sender].token_hash, HASH_SIZE);
    }
    read_clocks(played, played->clocks_read + STEP_MS);
    if (kind != CREATE) {
        act(played, &wanted);
    } else if (!*wanted.problem) {
        start_game(played, &wanted);
    }
    check_game(played);
    request_free(&asked);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    game played = {0};
    df_board_new(DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, DF_RED, &played.board);
    action usual = plain_action(CREATE, "");
    start_game(&played, &usual);
    for (size_t start = 0; start < size;) {
        const uint8_t *end = memchr(data + start, '\f', size - start);
        size_t length = end ? (size_t)(end - data) - start : size - start;
        char *bytes = calloc(length + 1, 1); /* of the exact size, so that ASan sees an overrun */
        play_request(&played, memcpy(bytes, data + start, length), length);
        free(bytes);
        start += length + 1;
    }
    df_board_free(played.board);
    return 0;
}

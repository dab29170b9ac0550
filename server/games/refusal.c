#include "games/refusal.h"

static const struct {
    unsigned status;
    const char *code;
    const char *message;
} REFUSALS[] = {
    [BAD_REQUEST] = {400, "bad_request", "the body is refused"},
    [NO_SUCH_COLUMN] = {400, "bad_column", "the board has no such column"},
    [COLUMN_FULL] = {400, "bad_column", "that column is full"},
    [NO_TOKEN] = {401, "no_token", "send your token as 'Authorization: Bearer TOKEN'"},
    [WRONG_TOKEN] = {403, "wrong_token", "that token has no seat in this game"},
    [NO_GAME] = {404, "no_game", "there is no such game, or it has expired"},
    [SEATS_TAKEN] = {409, "seats_taken", "both seats are taken"},
    [NOT_YOUR_TURN] = {409, "not_your_turn", "it is not your turn"},
    [OTHER_PLY] = {409, "stale", "the game is at another ply"},
    [OTHER_ROUND] = {409, "stale", "the game is in another round"},
    [GAME_OVER] = {409, "game_over", "the game is over"},
    [OUT_OF_TIME] = {409, "game_over", "the game is over: a clock has run out"},
    [NOT_OVER] = {409, "not_over", "the game is not over yet"},
    [NO_OPPONENT] = {409, "no_opponent", "nobody has taken the other seat"},
    [NO_OFFER] = {409, "no_offer", "the other player has no such offer open"},
    [ALREADY_DECLINED] = {409, "declined", "the other player has just declined that"},
    [NOTHING_TO_TAKE_BACK] = {409, "nothing_to_take_back", "you have made no move"},
    [TOO_MANY_GAMES] = {429, "too_many_games", "this address has made too many games; try later"},
    [SERVER_FULL] = {503, "server_full", "the server has no room for another game; try later"},
    [TOO_MANY_STREAMS] = {503, "too_many_streams", "too many streams are open; try later"},
    [STOPPING] = {503, "unavailable", "the server is stopping"},
    [NO_STORE] = {503, "unavailable", "the server cannot keep games"},
    [GAME_DAMAGED] = {500, "damaged", "the stored game is damaged"},
    [NOT_SAVED] = {507, "not_saved", "the server cannot use its disk, so nothing was changed"},
};

reply refusal_reply(refusal why, const char *detail) {
    text message = {0};
    text_format(&message, "%s%s%s", REFUSALS[why].message, *detail ? ": " : "", detail);
    reply made = coded_error_reply(REFUSALS[why].status, REFUSALS[why].code, message.bytes);
    text_free(&message);
    return made;
}

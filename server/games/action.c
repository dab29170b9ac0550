#include "games/action.h"

#include <ctype.h>
#include <jansson.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MIN_KEY_LENGTH = 16, MAX_KEY_LENGTH = 128, MAX_CLOCK_SECONDS = 7 * 24 * 60 * 60 };

/* Each reader below returns what is wrong, or NULL. */
typedef const char *problem;

/* NULL if the key is missing or null. */
static const json_t *member(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

static const char *string_of(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}

/* The word's index, 0 for a missing value, or NOT_GIVEN. */
static int choose(const json_t *value, const char *const words[3]) {
    for (int index = 0; index < 3; index++) {
        if (!value || strcasecmp(string_of(value), words[index]) == 0) {
            return index;
        }
    }
    return NOT_GIVEN;
}

static bool read_milliseconds(const json_t *value, int64_t *milliseconds) {
    double seconds = json_number_value(value);
    bool fits = (!value || json_is_number(value)) && seconds >= 0 && seconds <= MAX_CLOCK_SECONDS;
    *milliseconds = fits ? (int64_t)(seconds * 1000 + 0.5) : 0; // NOLINT(*-incorrect-roundings)
    return fits;
}

static problem read_settings(const json_t *body, action *wanted) {
    const json_t *size = member(body, "size");
    if (size && df_read_size(string_of(size), &wanted->width, &wanted->height) != DF_OK) {
        return "size takes columns x rows, from \"4x4\" to \"10x10\"";
    }
    int color = choose(member(body, "color"), (const char *const[]){"red", "gold", "random"});
    if (color == NOT_GIVEN) {
        return "color takes \"red\", \"gold\" or \"random\"";
    }
    wanted->color = (df_color[]){DF_RED, DF_GOLD, DF_NO_COLOR}[color];
    const json_t *clock = member(body, "clock");
    time_control *control = &wanted->control;
    if (clock && !(read_milliseconds(member(clock, "initial"), &control->initial_ms) &&
                   read_milliseconds(member(clock, "increment"), &control->increment_ms) &&
                   control->initial_ms > 0)) {
        return "clock takes seconds, up to a week, as in {\"initial\": 300, \"increment\": 3}";
    }
    return NULL;
}

static problem read_key(const json_t *body, action *wanted) {
    const json_t *key = member(body, "key");
    if (!key) {
        return NULL;
    }
    size_t length = strlen(string_of(key));
    if (length < MIN_KEY_LENGTH || length > MAX_KEY_LENGTH) {
        return "key takes 16 to 128 random characters";
    }
    hash_secret(string_of(key), wanted->key_hash);
    return NULL;
}

static bool read_count(const json_t *value, int *count) {
    json_int_t number = json_integer_value(value);
    *count = !value ? NOT_GIVEN : number < 0 || number > INT_MAX ? INT_MAX : (int)number;
    return !value || (json_is_integer(value) && number >= 0);
}

/* A number is refused, since it might count from 0 or from 1. */
static problem read_move(const json_t *body, action *wanted) {
    const char *letter = string_of(member(body, "column"));
    if (!isalpha((unsigned char)letter[0]) || letter[1] || wanted->ply == NOT_GIVEN) {
        return "a move has a ply and a column's letter, as in {\"ply\": 0, \"column\": \"D\"}";
    }
    wanted->column = toupper((unsigned char)letter[0]) - 'A';
    return NULL;
}

static problem read_play(const json_t *body, action *wanted) {
    if (!read_count(member(body, "round"), &wanted->round) ||
        !read_count(member(body, "ply"), &wanted->ply)) {
        return "round and ply take whole numbers from 0";
    }
    if (wanted->kind == MOVE) {
        return read_move(body, wanted);
    }
    int chosen =
        choose(member(body, "action"), (const char *const[]){"offer", "accept", "decline"});
    if (chosen == NOT_GIVEN) {
        return "action takes \"offer\", \"accept\" or \"decline\"";
    }
    wanted->stance = (stance)chosen;
    return NULL;
}

static void read_body(const text *bytes, action *wanted) {
    json_error_t error;
    json_t *body = bytes->length
                       ? json_loadb(bytes->bytes, bytes->length, JSON_REJECT_DUPLICATES, &error)
                       : json_object();
    if (!body) {
        snprintf(wanted->problem, PROBLEM_SIZE, "it is not JSON: %s", error.text);
        return;
    }
    problem found = !json_is_object(body)    ? "it is not a JSON object"
                    : wanted->kind == CREATE ? read_settings(body, wanted)
                    : wanted->kind == JOIN   ? read_key(body, wanted)
                                             : read_play(body, wanted);
    snprintf(wanted->problem, PROBLEM_SIZE, "%s", found ? found : "");
    json_decref(body);
}

action plain_action(action_kind kind, const char *id) {
    action wanted = {.kind = kind,
                     .width = DF_STANDARD_WIDTH,
                     .height = DF_STANDARD_HEIGHT,
                     .round = NOT_GIVEN,
                     .ply = NOT_GIVEN};
    if (strcspn(id, "/") == GAME_ID_SIZE - 1) {
        memcpy(wanted.id, id, GAME_ID_SIZE - 1);
    }
    return wanted;
}

action read_action(action_kind kind, const char *id, const request *asked) {
    action wanted = plain_action(kind, id);
    const char *token = bearer_token(asked);
    if (token) {
        hash_secret(token, wanted.token_hash);
    }
    if (kind >= CREATE) {
        read_body(&asked->body, &wanted);
    }
    return wanted;
}

/* Web addresses with pos=, first= and size=. */
#include "notation/moves.h"
#include "notation/unicode.h"

enum { MAX_PARAMETER_BYTES = 1024 };

static bool find_parameter(span link, const char *name, span *value) {
    while (!is_empty(link)) {
        span part = take_until(&link, "?&#");
        link.at += !is_empty(link);
        take_word(&part, "amp;");
        if (take_word(&part, name) && take_word(&part, "=")) {
            /* What surrounds a link in prose or Markdown is no part of it. */
            *value = stripped(take_until(&part, " \t\"'<>)]"), ".,;");
            return true;
        }
    }
    return false;
}

bool df_is_link(span text) {
    span value;
    text = trimmed(text);
    return (find_char(text, '=') && find_parameter(text, "pos", &value)) ||
           starts_with(text, "http://") || starts_with(text, "https://");
}

static span decoded(span value, char bytes[MAX_PARAMETER_BYTES]) {
    size_t length = 0;
    for (; !is_empty(value) && length < MAX_PARAMETER_BYTES; value.at++) {
        int high = hex_digit(char_at(value, 1));
        int low = hex_digit(char_at(value, 2));
        bool escaped = *value.at == '%' && high >= 0 && low >= 0;
        bytes[length++] = (char)(escaped ? 16 * high + low : *value.at == '+' ? ' ' : *value.at);
        value.at += escaped ? 2 : 0;
    }
    return (span){bytes, bytes + length};
}

df_status df_read_link(reading *target, span text) {
    char bytes[MAX_PARAMETER_BYTES];
    span moves;
    span value;
    text = trimmed(text);
    if (!find_parameter(text, "pos", &moves)) {
        return REFUSE(target, "the link has no pos= with the moves");
    }
    if (length_of(moves) > MAX_PARAMETER_BYTES) {
        return REFUSE(target, "the link's pos= is longer than any game");
    }
    df_status status = DF_OK;
    if (find_parameter(text, "size", &value)) {
        status = df_carry_size_text(target, decoded(value, bytes));
    }
    if (status == DF_OK && find_parameter(text, "first", &value)) {
        status = df_carry_first(target, decoded(value, bytes));
    }
    status = status == DF_OK ? df_begin_game(target) : status;
    target->options.zero_based = false;
    target->options.format = DF_FORMAT_LINK;
    if (status != DF_OK || is_word(moves, "start")) {
        return status;
    }
    return df_play_moves(target, decoded(moves, bytes));
}

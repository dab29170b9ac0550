/* Web addresses with pos=, first= and size=. */

#include "notation/moves.h"

enum { MAX_PARAMETER_BYTES = 1024, MIN_PIXELS = 100 };

/* Takes the next part of a link. False if it is no parameter. */
static bool take_parameter(span *link, entry *parameter) {
    span part = take_until(link, "?&#");
    link->at += !is_empty(*link);
    take_word(&part, "amp;");
    parameter->name = take_until(&part, "=");
    bool has_value = take_word(&part, "=");
    /* What surrounds a link in prose or Markdown is no part of it. */
    parameter->value = stripped(take_until(&part, " \t\"'<>)]"), ".,;");
    return has_value;
}

static bool find_parameter(span link, const char *name, span *value) {
    for (entry parameter; !is_empty(link);) {
        if (take_parameter(&link, &parameter) && is_word(parameter.name, name)) {
            *value = parameter.value;
            return true;
        }
    }
    return false;
}

/* Other sites have plain words for these too. Their width and height may be those of a picture. */
void df_keep_parameter(reading *target, details *given, entry parameter) {
    detail kind = df_detail_named(parameter.name);
    int number = whole_number(parameter.value);
    bool is_side = kind == DETAIL_WIDTH || kind == DETAIL_HEIGHT;
    bool is_page_layout = is_side && (number < 0 || number >= MIN_PIXELS);
    bool is_about_board = kind < DETAIL_FIRST && kind != DETAIL_SIZE && !is_page_layout;
    if ((is_about_board || kind == DETAIL_DERIVED) && !is_empty(parameter.value)) {
        df_keep_entry(target, &given->entries[kind], parameter);
    }
}

bool df_is_link_to_game(span text) {
    return find_char(text, '=') && find_parameter(trimmed(text), "pos", &(span){0});
}

bool df_is_link(span text) {
    text = trimmed(text);
    return df_is_link_to_game(text) || starts_with(text, "http://") ||
           starts_with(text, "https://");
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
        return REFUSE(target, LINK_WITHOUT_MOVES);
    }
    if (length_of(moves) > MAX_PARAMETER_BYTES) {
        return REFUSE(target, LINK_TOO_LONG);
    }
    df_status status = DF_OK;
    if (find_parameter(text, "size", &value)) {
        status = df_carry_size_text(target, decoded(value, bytes));
    }
    if (status == DF_OK && find_parameter(text, "first", &value)) {
        status = df_carry_first(target, decoded(value, bytes));
    }
    target->options.zero_based = false;
    details given = {0};
    span rest = text;
    for (entry parameter; !is_empty(rest);) {
        take_parameter(&rest, &parameter);
        df_keep_parameter(target, &given, parameter);
    }
    status = status == DF_OK ? df_apply_details(target, &given) : status;
    status = status == DF_OK ? df_begin_game(target) : status;
    target->options.format = DF_FORMAT_LINK;
    if (status != DF_OK || is_word(moves, "start")) {
        return status;
    }
    status = df_play_moves(target, decoded(moves, bytes));
    int shown = find_parameter(text, "move", &value) ? whole_number(value) : -1;
    if (status == DF_OK && shown >= 0 && shown < target->board.now.discs) {
        NOTE(target, LINK_OPENS_EARLIER, shown, target->board.now.discs);
    }
    return status == DF_OK ? df_check_details(target, &given) : status;
}

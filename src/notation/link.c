/* Web addresses with pos=, first= and size=. */
#include "notation/details.h"
#include "notation/moves.h"
#include "notation/unicode.h"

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

/* Other sites' parameters for the size, the rules and the numbering, which are all plain words. */
static df_status apply_other_parameters(reading *target, span link) {
    details given = df_no_details();
    for (entry parameter; !is_empty(link);) {
        if (!take_parameter(&link, &parameter) || is_empty(parameter.value)) {
            continue;
        }
        detail kind = df_detail_named(parameter.name);
        int number = whole_number(parameter.value);
        bool is_side = kind == DETAIL_WIDTH || kind == DETAIL_HEIGHT;
        bool is_page_layout = is_side && (number < 0 || number >= MIN_PIXELS);
        if (kind < DETAIL_FIRST && kind != DETAIL_SIZE && !is_page_layout) {
            df_keep_entry(target, &given.entries[kind], parameter);
        }
    }
    return df_apply_details(target, &given);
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

/* What the web page adds to its own addresses. */
static void apply_page_parameters(reading *target, span link) {
    span value;
    if (find_parameter(link, "derived", &value) && whole_number(value) > 0) {
        target->has_history = false;
    }
    int shown = find_parameter(link, "move", &value) ? whole_number(value) : -1;
    if (shown >= 0 && shown < target->board.now.discs) {
        df_note(target, "the link opens at move %d, but all its %d moves are read", shown,
                target->board.now.discs);
    }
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
    target->options.zero_based = false;
    status = status == DF_OK ? apply_other_parameters(target, text) : status;
    status = status == DF_OK ? df_begin_game(target) : status;
    target->options.format = DF_FORMAT_LINK;
    if (status != DF_OK || is_word(moves, "start")) {
        return status;
    }
    status = df_play_moves(target, decoded(moves, bytes));
    if (status == DF_OK) {
        apply_page_parameters(target, text);
    }
    return status;
}

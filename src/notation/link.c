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

static entry find_parameter(span link, const char *name) {
    for (entry parameter; !is_empty(link);) {
        if (take_parameter(&link, &parameter) && is_word(parameter.name, name)) {
            return parameter;
        }
    }
    return (entry){0};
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
    return find_char(text, '=') && is_given(find_parameter(trimmed(text), "pos"));
}

bool df_is_link(span text) {
    text = trimmed(text);
    return df_is_link_to_game(text) || starts_with(text, "http://") ||
           starts_with(text, "https://");
}

static entry decoded(entry parameter, char bytes[MAX_PARAMETER_BYTES]) {
    char *end = bytes;
    for (span rest = parameter.value; !is_empty(rest) && end < bytes + MAX_PARAMETER_BYTES;) {
        int next = (unsigned char)*rest.at++;
        int escaped = next == '%' ? take_hex(&rest, 2) : -1;
        *end++ = (char)(escaped >= 0 ? escaped : next == '+' ? ' ' : next);
    }
    return (entry){parameter.name, {bytes, end}};
}

df_status df_read_link(reading *target, span text) {
    text = trimmed(text);
    entry moves = find_parameter(text, "pos");
    if (!is_given(moves) || length_of(moves.value) > MAX_PARAMETER_BYTES) {
        return df_reject(target, is_given(moves) ? SAY_LINK_TOO_LONG : SAY_LINK_WITHOUT_MOVES);
    }
    char bytes[3][MAX_PARAMETER_BYTES];
    details given = {0};
    given.entries[DETAIL_SIZE] = decoded(find_parameter(text, "size"), bytes[0]);
    given.entries[DETAIL_FIRST] = decoded(find_parameter(text, "first"), bytes[1]);
    entry parameter;
    for (span rest = text; !is_empty(rest);) {
        take_parameter(&rest, &parameter);
        df_keep_parameter(target, &given, parameter);
    }
    target->options.zero_based = false;
    target->options.format = DF_FORMAT_LINK;
    df_apply_details(target, &given);
    df_begin_game(target);
    if (!is_word(moves.value, "start")) {
        df_play_moves(target, decoded(moves, bytes[2]).value);
    }
    int shown = whole_number(find_parameter(text, "move").value);
    if (shown >= 0 && shown < target->board.now.discs) {
        NOTE(target, LINK_OPENS_EARLIER, shown, target->board.now.discs);
    }
    df_check_details(target, &given);
    return status_of(target);
}

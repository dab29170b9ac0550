#include "import/document.h"

#include "import/flat.h"
#include "import/json_position.h"
#include "notation/moves.h"

enum { MAX_NAME_BYTES = 200 };

/* "[Event ...]" is a title, "[text](address)" a link, "[21:04]" a time, and "[1,] 0 0" from R. */
static bool opens_array(span text) {
    text.at++;
    span rest = text;
    skip_any(&rest, "[");
    /* Python prints an enumeration's value as <Cell.RED: 1>, and Java a space as it is. */
    if (starts_like(rest, "(<| +,)")) {
        return false;
    }
    span name = take_until(&rest, "],; ");
    bool is_word =
        char_at(name, 0) > 0xC2 || (is_letter(char_at(name, 0)) && !is_one_of(name, "null none") &&
                                    (name.at == text.at || starts_with(rest, "]]")));
    bool is_index = starts_like(text, "(,%d*|%d+,)%].");
    span inside = take_until(&text, "[]{\"'#");
    bool is_remark = starts_like(text, has_any(inside, ":/") ? "%]" : "%][ \t]*%a");
    return !is_word && !is_index && !is_remark;
}

span df_document_start(span line) {
    span text = line = trimmed(line);
    if (json_is_object(line) || is_array_of_moves(line) || starts_with(line, "\"\\u") ||
        (char_at(line, 0) == '[' && opens_array(line))) {
        return line;
    }
    if (!has_any(line, "[{")) {
        return span_of("");
    }
    /* The brackets of a type come before the equals sign. */
    const char *equals = find_char(line, '=');
    bool is_typed =
        equals && equals > line.at && equals[-1] == ' ' && !has_any((span){line.at, equals}, "\"'");
    text.at = is_typed ? equals : text.at;
    /* After a name, an array counts if it runs on or is in a call, and so does an object. */
    for (take_until(&text, "[{"); !is_empty(text); text.at++, take_until(&text, "[{")) {
        int before = last_char(stripped((span){line.at, text.at}, " "));
        bool is_array = *text.at == '[' && opens_array(text) &&
                        (count_char(text, '[') > count_char(text, ']') ||
                         (before == '(' && !has_any((span){line.at, text.at}, " =")));
        span key = stripped((span){text.at + 1, text.end}, " ");
        bool is_object = *text.at == '{' && json_is_string(key) && find_char(key, ':') &&
                         (find_char(key, '[') || has_any(key, "0123456789")) && before == '=';
        if (is_among(before, "=:(!") && (is_array || is_object)) {
            return df_is_link_to_game(line) ? span_of("") : text;
        }
        if (text.at - line.at > MAX_NAME_BYTES) {
            break;
        }
    }
    return span_of("");
}

/* How many more brackets the line opens than it closes. */
static int net_depth(span line) {
    int depth = 0;
    for (df_json_skip_space(&line); !is_empty(line); df_json_skip_space(&line)) {
        span string;
        if (json_is_string(line)) {
            df_json_take(&line, &string);
        } else {
            depth += is_among(*line.at, "[{") - is_among(*line.at, "]}");
            line.at++;
        }
    }
    return depth;
}

/* In JSON Lines, a line that is cut off must not swallow the next. */
static bool starts_afresh(span so_far, span line) {
    return char_at(line, 0) == char_at(so_far, 0) && last_char(so_far) != '[' &&
           last_char(stripped(so_far, ",")) != (json_is_object(so_far) ? '}' : ']');
}

df_status df_take_document(line_queue *lines, document *json, reading *target) {
    const text_line *line = df_peek_line(lines, 0, true);
    /* A record on one line that lacks its end is answered; its sender may be waiting. */
    bool wait = !(json_is_object(line->raw) && find_char(line->raw, ':') &&
                  !is_among(last_char(trimmed(line->raw)), "[{,"));
    span content = trimmed(without_quoting(line->raw));
    span start = df_document_start(content);
    target->is_in_code = json->is_assigned = !is_empty(start) && start.at > content.at;
    if (json->is_assigned) {
        heed_board_name(target, take_until(&content, " :="));
        content = start;
    }
    buffer_clear(&json->text);
    json->line = line->number;
    for (int depth = 0;; wait = true) {
        if (line->too_long || json->text.length + length_of(line->raw) > DF_MAX_TEXT_BYTES) {
            df_abandon_lines(lines);
            return REFUSE(target, JSON_TOO_LARGE, DF_MAX_TEXT_BYTES >> 20);
        }
        buffer_append(&json->text, content.at, length_of(content));
        buffer_add(&json->text, '\n');
        depth += net_depth(content);
        df_drop_lines(lines, 1);
        line = depth > 0 ? df_peek_line(lines, 0, wait) : NULL;
        if (!line || starts_afresh(trimmed(buffer_span(&json->text)), line->raw)) {
            break;
        }
        content = trimmed(without_quoting(line->raw));
    }
    if (json->text.failed) {
        return REFUSE(target, NO_MEMORY);
    }
    json->values = buffer_span(&json->text);
    json->counted = json->values.at;
    return DF_OK;
}

bool df_holds_one_board(document *json, const reading *target) {
    span rest = json->values;
    span value;
    json->is_board =
        json_is_array(rest) && !df_json_take(&rest, &value) && df_is_json_board(target, value);
    skip_any(&rest, ",; ");
    json->is_assigned |= json->is_board && !is_among(char_at(rest, 0), "[{");
    return json->is_board;
}

static uint64_t line_at(document *json, const char *spot) {
    json->line += (uint64_t)count_char((span){json->counted, spot}, '\n');
    json->counted = spot;
    return json->line;
}

bool df_next_in_document(document *json, reading *target, uint64_t *line) {
    span value;
    while (is_empty(json->items) || !df_json_next(&json->items, &value)) {
        json->items.at = json->items.end;
        skip_any(&json->values, ",;");
        df_json_skip_space(&json->values);
        if (is_empty(json->values)) {
            return false;
        }
        *line = line_at(json, json->values.at);
        message_code fault = df_json_take(&json->values, &value);
        if (fault) {
            int where = (int)line_at(json, json->values.at);
            span rest = trimmed(json->values);
            fault = is_empty(rest) ? SAY_JSON_CUT_OFF : fault;
            df_reject(target, fault, where, QUOTE(take_until(&rest, "\n")));
            json->values.at = json->values.end;
            return true;
        }
        /* The rest of such code may still hold another board or plane. */
        while (json->is_assigned && !is_empty(json->values) && !starts_with(json->values, "[[")) {
            json->values.at++;
        }
        if (json->is_board || !df_json_is_list(target, value)) {
            break;
        }
        if (is_like(value, PAIR_PATTERN PAIR_PATTERN "+")) {
            NOTE(target, PAIRS_AS_GAMES);
        }
        json->items = json_inside(value);
    }
    *line = line_at(json, value.at);
    if (json->is_board && json_is_array(df_json_first(value))) {
        df_read_json_board(target, value);
    } else {
        df_read_json_position(target, value);
    }
    json->is_board = false;
    return true;
}

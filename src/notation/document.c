#include "notation/document.h"

#include <inttypes.h>

#include "notation/json_position.h"
#include "notation/unicode.h"

/* NumPy and PyTorch wrap an array in a call. */
static bool take_wrapper(span *text) {
    return take_word(text, "array(") || take_word(text, "np.array(") || take_word(text, "tensor(");
}

bool df_starts_document(span line) {
    line = trimmed(line);
    if (take_wrapper(&line) || json_is_object(line)) {
        return true;
    }
    /* "[Event ...]" is a title and "[text](address)" a link. */
    bool is_bracket = take_word(&line, "[");
    return is_bracket &&
           (!is_letter(char_at(line, 0)) || starts_with(line, "null") || starts_with(line, "none"));
}

/* How many more brackets the line opens than it closes. */
static int net_depth(span line) {
    int depth = 0;
    for (df_json_skip_space(&line); !is_empty(line); df_json_skip_space(&line)) {
        span string;
        if (json_is_string(line)) {
            df_json_take(&line, &string);
        } else {
            depth += is_among(*line.at, "[{(") - is_among(*line.at, "]})");
            line.at++;
        }
    }
    return depth;
}

/* In JSON Lines, a line that is cut off must not swallow the next. */
static bool starts_afresh(span so_far, span line) {
    so_far = trimmed(so_far);
    bool is_object = json_is_object(so_far);
    if (char_at(line, 0) != char_at(so_far, 0) || last_char(so_far) == '[') {
        return false;
    }
    return last_char(stripped(so_far, ",")) != (is_object ? '}' : ']');
}

df_status df_take_document(line_queue *lines, document *json, reading *target) {
    const text_line *line = df_peek_line(lines, 0, true);
    /* A record on one line that lacks its end is answered; its sender may be waiting. */
    bool wait = !(json_is_object(line->raw) && find_char(line->raw, ':') &&
                  !is_among(last_char(trimmed(line->raw)), "[{,"));
    buffer_clear(&json->text);
    json->line = line->number;
    for (int depth = 0; line; wait = true) {
        if (line->too_long || json->text.length + length_of(line->raw) > DF_MAX_TEXT_BYTES) {
            df_abandon_lines(lines);
            return REFUSE(target,
                          "the JSON document is larger than the limit of %d MiB; use "
                          "JSON Lines, one record a line",
                          DF_MAX_TEXT_BYTES >> 20);
        }
        span content = trimmed(line->raw);
        buffer_append(&json->text, content.at, length_of(content));
        buffer_add(&json->text, '\n');
        depth += net_depth(line->raw);
        df_drop_lines(lines, 1);
        line = depth > 0 ? df_peek_line(lines, 0, wait) : NULL;
        if (line && !is_empty(line->raw) && !is_space(*line->raw.at) &&
            starts_afresh(buffer_span(&json->text), line->raw)) {
            break;
        }
    }
    if (json->text.failed) {
        return df_refuse(&target->error, DF_ERROR_MEMORY, "%s", df_status_text(DF_ERROR_MEMORY));
    }
    json->values = buffer_span(&json->text);
    json->counted = json->values.at;
    return DF_OK;
}

static uint64_t line_at(document *json, const char *place) {
    json->line += (uint64_t)count_char((span){json->counted, place}, '\n');
    json->counted = place;
    return json->line;
}

static void refuse_syntax(document *json, reading *target, const char *fault) {
    span rest = json->values;
    json->values.at = json->values.end;
    uint64_t line = line_at(json, rest.at);
    rest = trimmed(rest);
    if (is_empty(rest)) {
        REFUSE(target, "%s", fault);
    } else {
        REFUSE(target, "%s, on line %" PRIu64 " at '%s'", fault, line,
               df_excerpt(take_until(&rest, "\n")).text);
    }
}

/* Whether a list's items, two or more, each hold just two numbers. */
static bool holds_pairs(span list) {
    span items = json_inside(list);
    int count = 0;
    for (span item; df_json_next(&items, &item); count++) {
        span inside = json_inside(item);
        span first;
        span second;
        if (!json_is_array(item) || !df_json_next(&inside, &first) ||
            !df_json_next(&inside, &second) || df_json_next(&inside, &item) ||
            df_json_number(first) < 0 || df_json_number(second) < 0) {
            return false;
        }
    }
    return count > 1;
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
        bool wrapped = take_wrapper(&json->values);
        const char *fault = df_json_take(&json->values, &value);
        if (fault) {
            refuse_syntax(json, target, fault);
            return true;
        }
        json->values.at = wrapped ? json->values.end : json->values.at;
        if (!df_json_is_list(value)) {
            break;
        }
        if (holds_pairs(value)) {
            df_note(target, "each pair of numbers is read as a game of two moves; if they are the "
                            "cells of one game, write them like \"d1\"");
        }
        json->items = json_inside(value);
    }
    *line = line_at(json, value.at);
    df_read_json_position(target, value);
    return true;
}

#include "import/json.h"

#include "notation/unicode.h"

void df_json_skip_space(span *text) {
    for (;;) {
        int next = char_at(*text, 0);
        if (is_space(next)) {
            text->at++;
        } else if (next == '#' || (next == '/' && char_at(*text, 1) == '/')) {
            take_until(text, "\n");
        } else if (next != 0xC2 || !take_word(text, "\u00A0")) {
            return;
        }
    }
}

static message_code take_string(span *text) {
    char quote = *text->at++;
    while (!is_empty(*text) && *text->at != quote && *text->at != '\n') {
        text->at += *text->at == '\\' && length_of(*text) > 1 ? 2 : 1;
    }
    if (char_at(*text, 0) != quote) {
        return is_empty(trimmed(*text)) ? SAY_JSON_CUT_OFF : SAY_JSON_OPEN_STRING;
    }
    text->at++;
    return SAY_NOTHING;
}

static message_code take_bare_word(span *text) {
    const char *start = text->at;
    for (int next = char_at(*text, 0);
         is_digit(next) || is_letter(next) || is_among(next, "+-._*=!"); next = char_at(*text, 0)) {
        text->at++;
        take_word(text, "::");
    }
    return text->at > start ? SAY_NOTHING : SAY_JSON_NO_VALUE;
}

static message_code take_value(span *text, int depth);

static message_code take_items(span *text, int depth) {
    bool is_object = *text->at == '{';
    const char *closer = is_object ? "}" : *text->at == '(' ? ")" : "]";
    text->at++;
    for (;;) {
        df_json_skip_space(text);
        if (take_word(text, closer)) {
            return SAY_NOTHING;
        }
        message_code fault = take_value(text, depth);
        df_json_skip_space(text);
        if (!fault && is_object) {
            fault = take_word(text, ":") ? take_value(text, depth)
                    : is_empty(*text)    ? SAY_JSON_CUT_OFF
                                         : SAY_JSON_NO_COLON;
        }
        if (fault) {
            return fault;
        }
        df_json_skip_space(text);
        text->at += is_among(char_at(*text, 0), ",;");
    }
}

static message_code take_value(span *text, int depth) {
    df_json_skip_space(text);
    if (is_empty(*text)) {
        return SAY_JSON_CUT_OFF;
    }
    if (json_is_object(*text) || json_is_array(*text)) {
        _Static_assert(DF_MAX_NESTING == 64, "the message states the limit");
        return depth < DF_MAX_NESTING ? take_items(text, depth + 1) : SAY_JSON_TOO_DEEP;
    }
    if (json_is_string(*text)) {
        return take_string(text);
    }
    bool is_name = is_letter(*text->at);
    message_code fault = take_bare_word(text);
    return is_name && json_is_array(*text) ? take_value(text, depth) : fault;
}

message_code df_json_take(span *text, span *value) {
    df_json_skip_space(text);
    value->at = text->at;
    message_code fault = take_value(text, 0);
    value->end = text->at;
    /* A call such as "array([…], dtype=int8)" stands for its array. */
    const char *array = !fault && is_letter(*value->at) ? find_char(*value, '[') : NULL;
    if (array) {
        span call = {array, value->end};
        value->at = call.at;
        fault = take_value(&call, 0);
        value->end = call.at;
    }
    return fault;
}

bool df_json_next(span *inside, span *item) {
    df_json_skip_space(inside);
    inside->at += is_among(char_at(*inside, 0), ",:;");
    return df_json_take(inside, item) == SAY_NOTHING;
}

span df_json_first(span array) {
    span inside = json_inside(array);
    span item;
    return json_is_array(array) && df_json_next(&inside, &item) ? item : span_of("");
}

int df_json_number(span value) {
    return whole_number(json_is_string(value) ? json_inside(value) : value);
}

static uint32_t take_escape(span *text) {
    uint32_t code = df_take_character(text);
    if (code != 'u') {
        return code == 'n' ? '\n' : code == 'r' ? '\r' : code == 't' ? '\t' : code;
    }
    code = (uint32_t)take_hex(text, 4);
    bool is_pair = is_high_surrogate(code) && take_word(text, "\\u");
    return is_pair ? from_surrogates(code, (uint32_t)take_hex(text, 4)) : code;
}

void df_json_append_string(buffer *out, span value) {
    for (span text = json_inside(value); !is_empty(text);) {
        uint32_t code = df_take_character(&text);
        df_append_character(out, code == '\\' && !is_empty(text) ? take_escape(&text) : code);
    }
}

#include "notation/symbols.h"

#include "board/geometry.h"

const char *df_format_name(df_format format) {
    static const char *const names[] = {"auto",  "moves", "letters", "cells",     "grid",
                                        "emoji", "json",  "link",    "svg",       "uci",
                                        "csv",   "pons",  "fen",     "bottom-up", "columns"};
    return (size_t)format < sizeof names / sizeof *names ? names[format] : NULL;
}

df_status df_parse_size(span text, int *width, int *height) {
    text = trimmed(text);
    int columns = take_number(&text);
    bool has_cross = take_word(&text, "x") || take_word(&text, "\u00D7");
    int rows = take_number(&text);
    if (columns < 0 || !has_cross || rows < 0 || !is_empty(text)) {
        return DF_ERROR_INPUT;
    }
    if (!size_is_supported(columns, rows)) {
        return DF_ERROR_SIZE;
    }
    *width = columns;
    *height = rows;
    return DF_OK;
}

df_status df_read_size(const char *text, int *width, int *height) {
    return df_parse_size(span_of(text), width, height);
}

df_color df_parse_color(span text) {
    text = trimmed(text);
    char symbol = (char)(char_at(text, 0) >= 0x80 ? df_symbol_of(text) : NO_SYMBOL);
    text = symbol ? (span){&symbol, &symbol + 1} : text;
    if (is_one_of(text, "red r x 1")) {
        return DF_RED;
    }
    return is_one_of(text, "gold yellow g y o 2 -1") ? DF_GOLD : DF_NO_COLOR;
}

int df_index_among(span text, const char *words) {
    int first = lower_case(char_at(text, 0));
    for (const char *word = words; first > ' ' && (word = strchr(word, first)); word++) {
        span rest = text;
        const char *end = word;
        while (*end && *end != ' ' && (char)lower_case(char_at(rest, 0)) == *end) {
            rest.at++;
            end++;
        }
        if (is_empty(rest) && (!*end || *end == ' ') && (word == words || word[-1] == ' ')) {
            return count_char((span){words, word}, ' ');
        }
    }
    return -1;
}

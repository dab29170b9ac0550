#include "notation/symbols.h"

/* Each symbol, and then the characters that stand for it. */
static const uint_least32_t glyphs[] =
    U"W\u26AA\u2B1C\u25AB\u25FB\u25FD\U0001F533\U0001F90D R\U0001F534\U0001F7E5\u2764 "
    U"Y\U0001F7E1\U0001F7E8\U0001F49B\U0001F7E0\U0001F7E7 "
    U"K\u26AB\u2B1B\u25AA\u25FC\u25FE\U0001F532\U0001F5A4 U\U0001F535\U0001F7E6\U0001F499 "
    U".\u25A1\u25CC\u2219\u22C5\u2796 O\u25CB\u25EF\u2B55\U0001F17E @\u25CF\u2B24 "
    U"X\u274C\u2715\u2716 G\U0001F7E2\U0001F7E9";

static char symbol_of_name(span name) {
    int index =
        df_index_among(name, "null none nil undefined na nan empty blank red gold yellow orange "
                             "green blue black white x o false true p1 p2 player1 player2 "
                             "player_1 player_2 one two three four five six seven eight nine");
    return (char)(index < 0 ? NO_SYMBOL : "........RGYYGUKWXO01121212123456789"[index]);
}

char df_own_symbol(span text) {
    unsigned hash = 0;
    for (; !is_empty(text); text.at++) {
        hash = 31 * hash + (unsigned char)*text.at;
    }
    return (char)(0x80 + hash % 127);
}

static char symbol_of_glyph(span text, uint32_t code) {
    char symbol = NO_SYMBOL;
    for (const uint_least32_t *each = glyphs; *each; each++) {
        symbol = (char)(*each < 0x80 ? (char)*each : symbol);
        if (*each == code) {
            return symbol;
        }
    }
    return df_own_symbol(text);
}

/* A name in several parts, as in :large_blue_circle:, :c4Red: or RED_PIECE. */
static char symbol_of_parts(span text) {
    char symbol = NO_SYMBOL;
    for (skip_any(&text, ":_-"); !symbol && !is_empty(text); skip_any(&text, ":_-")) {
        const char *start = text.at;
        while (!is_empty(text) && *text.at >= 'A' && *text.at <= 'Z') {
            text.at++;
        }
        take_until(&text, ":_-ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        symbol = symbol_of_name((span){start, text.at});
    }
    return symbol;
}

char df_symbol_of(span text) {
    span rest = text;
    uint32_t code = char_at(text, 0) >= 0x80 ? df_take_character(&rest) : 0;
    if (code) {
        return (char)(has_only(rest, " \t") ? symbol_of_glyph((span){text.at, rest.at}, code)
                                            : NO_SYMBOL);
    }
    int first = char_at(text, 0);
    if (length_of(text) == 1 && !is_space(first)) {
        return symbol_of_character(first);
    }
    span inside = stripped(text, " \t\"'");
    if (length_of(inside) < length_of(text) || is_empty(text)) {
        return (char)(is_empty(inside) ? BLANK : df_symbol_of(inside));
    }
    if (has_only(text, ".xoXO")) {
        return NO_SYMBOL;
    }
    if (first == ':') {
        char symbol = symbol_of_parts(text);
        return (char)(symbol ? symbol : df_own_symbol(text));
    }
    /* From -1 to 10, which may label a row; also as 1.0, 1.0f or 1.000e+00. */
    if (!is_letter(first) && is_like(text, "(-[01]|%+?(10|0%d|%d))(%.0*f?)?(e%+00)?")) {
        text.at += !is_digit(first);
        int number = take_number(&text);
        return (char)(first == '-' && number ? 'N' : '0' + number);
    }
    /* The name of a type may come first, as in Cell.RED or Cell::Red, or be left out: .red */
    if (find_char(text, '.') || find_char(text, ':')) {
        df_take_pattern(&text, "(%a%a%a%a+(%.|::)|%.&(%a%a%a+$))");
    }
    bool is_constant =
        is_letter(char_at(text, 0)) && find_char(text, '_') && has_any(text, "ELNelnt");
    char symbol = symbol_of_name(text);
    return (char)(!symbol && is_constant ? symbol_of_parts(text) : symbol);
}

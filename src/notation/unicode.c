#include "notation/unicode.h"

#include <stdio.h>

#include "notation/pattern.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    REPLACEMENT = 0xFFFD,
    VISIBLE_NUL = 0x2400,
    ESCAPE = 0x1B,
    ELLIPSIS = 0x2026
};

static uint32_t from_windows_1252(int byte) {
    static const uint16_t from_0x80[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : (uint32_t)byte;
}

static bool is_character(uint32_t code) {
    return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

uint32_t df_take_character(span *text) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    int lead = char_at(*text, 0);
    int more = lead >= 0xF8 ? 0 : lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0;
    uint32_t code = (uint32_t)lead & (0x3FU >> more);
    bool valid = more > 0;
    for (int i = 1; i <= more; i++) {
        valid &= (char_at(*text, (size_t)i) & 0xC0) == 0x80;
        code = code << 6 | ((uint32_t)char_at(*text, (size_t)i) & 0x3F);
    }
    valid = valid && code >= smallest[more] && is_character(code);
    text->at += valid ? more + 1 : 1;
    return valid ? code : from_windows_1252(lead);
}

static size_t encode(uint32_t code, char *bytes) {
    static const int leads[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    bytes[0] = (char)(leads[more] | (int)(code >> 6 * more));
    for (int i = 1; i <= more; i++) {
        bytes[i] = (char)(0x80 | (code >> 6 * (more - i) & 0x3F));
    }
    return (size_t)more + 1;
}

void df_append_character(buffer *out, uint32_t character) {
    char bytes[4];
    uint32_t code = !character ? VISIBLE_NUL : is_character(character) ? character : REPLACEMENT;
    if (code != BYTE_ORDER_MARK) {
        buffer_append(out, bytes, encode(code, bytes));
    }
}

/* The first match counts, and 0 drops the character. */
static const struct look_alike {
    uint16_t first;
    uint16_t last;
    char ascii;
} look_alikes[] = {
    {0x00A0, 0x00A0, ' '},  {0x00A6, 0x00A6, '|'}, {0x00AD, 0x00AD, 0},   {0x00B7, 0x00B7, '.'},
    {0x00D7, 0x00D7, 'x'},  {0x2000, 0x200A, ' '}, {0x200B, 0x200F, 0},   {0x2010, 0x2015, '-'},
    {0x2018, 0x201B, '\''}, {0x201C, 0x201F, '"'}, {0x2022, 0x2022, '.'}, {0x202A, 0x202E, 0},
    {0x202F, 0x202F, ' '},  {0x203E, 0x203E, '='}, {0x2060, 0x2069, 0},   {0x20E3, 0x20E3, 0},
    {0x2192, 0x2192, '>'},  {0x2212, 0x2212, '-'}, {0x2502, 0x2503, '|'}, {0x2551, 0x2551, '|'},
    {0x2500, 0x257F, '='},  {0x3000, 0x3000, ' '}, {0x3001, 0x3001, ','}, {0xFE00, 0xFE0F, 0},
};

static uint32_t plain_character(uint32_t code) {
    if (code >= 0xFF01 && code <= 0xFF5E) {
        return code - 0xFF01 + '!';
    }
    bool is_emoji = code > 0xFFFF || (code >= 0x2600 && code < 0x3000);
    for (size_t i = 0; code >= 0x80 && !is_emoji && i < sizeof look_alikes / sizeof *look_alikes;
         i++) {
        if (code >= look_alikes[i].first && code <= look_alikes[i].last) {
            return (uint32_t)look_alikes[i].ascii;
        }
    }
    return code;
}

span df_append_plain(buffer *out, span text) {
    static const char color_code[] = "%[[%d;]*[mk]"; /* after the escape character */
    /* Fixed-width exports pad with NUL, and DOS ends a file with Ctrl-Z. */
    while (length_of(text) >= 3 && memcmp(text.end - 3, "\u2400", 3) == 0) {
        text.end -= 3;
    }
    text.end -= last_char(text) == 0x1A;
    while (!is_empty(text)) {
        uint32_t code = df_take_character(&text);
        uint32_t plain = plain_character(code);
        /* Phones make three dots into one character, also in a row of empty cells. */
        if (code == ELLIPSIS) {
            buffer_append(out, "...", 3);
        } else if ((plain || !code) && !(code == ESCAPE && df_take_pattern(&text, color_code))) {
            df_append_character(out, plain);
        }
    }
    return buffer_span(out);
}

excerpt df_excerpt(span text) {
    excerpt shown = {{0}};
    size_t length = 0;
    while (!is_empty(text) && length < 40) {
        uint32_t code = df_take_character(&text);
        bool is_control = code < ' ' || (code >= 0x7F && code < 0xA0);
        if (is_control || !plain_character(code)) {
            length += (size_t)snprintf(shown.text + length, 16, "<U+%04X>", (unsigned)code);
        } else {
            length += encode(code, shown.text + length);
        }
    }
    if (!is_empty(text)) {
        memcpy(shown.text + length, "...", 3);
    }
    return shown;
}

/* Pieces of text, whatever the locale. Words are compared without regard to case. */
#ifndef DF_NOTATION_TEXT_H
#define DF_NOTATION_TEXT_H

#include <string.h>

#include "dropfour/notation.h"

typedef struct span {
    const char *at;
    const char *end;
} span;

static inline bool is_digit(int character) {
    return character >= '0' && character <= '9';
}

static inline int lower_case(int character) {
    return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
}

static inline bool is_letter(int character) {
    return lower_case(character) >= 'a' && lower_case(character) <= 'z';
}

static inline bool is_space(int character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline bool is_among(int character, const char *set) {
    while (*set && *set != (char)character) {
        set++;
    }
    return *set;
}

static inline span span_of(const char *string) {
    return (span){string, string + strlen(string)};
}

static inline size_t length_of(span text) {
    return (size_t)(text.end - text.at);
}

static inline bool is_empty(span text) {
    return text.at == text.end;
}

/* 0 past the end. */
static inline int char_at(span text, size_t index) {
    return index < length_of(text) ? (unsigned char)text.at[index] : 0;
}

static inline int last_char(span text) {
    return is_empty(text) ? 0 : (unsigned char)text.end[-1];
}

static inline const char *find_char(span text, int character) {
    return is_empty(text) ? NULL : memchr(text.at, character, length_of(text));
}

static inline int count_char(span text, int character) {
    int count = 0;
    for (; text.at < text.end; text.at++) {
        count += *text.at == character;
    }
    return count;
}

static inline void skip_any(span *text, const char *set) {
    while (is_among(char_at(*text, 0), set)) {
        text->at++;
    }
}

/* Whether there was any to skip. */
static inline bool take_any(span *text, const char *set) {
    const char *start = text->at;
    skip_any(text, set);
    return text->at > start;
}

static inline bool has_only(span text, const char *set) {
    skip_any(&text, set);
    return is_empty(text);
}

static inline span trimmed(span text) {
    while (is_space(char_at(text, 0))) {
        text.at++;
    }
    while (is_space(last_char(text))) {
        text.end--;
    }
    return text;
}

/* Without any of these characters at either end. */
static inline span stripped(span text, const char *set) {
    skip_any(&text, set);
    while (is_among(last_char(text), set)) {
        text.end--;
    }
    return text;
}

/* Takes the text up to the first of these characters, which stays. */
static inline span take_until(span *text, const char *set) {
    const char *start = text->at;
    while (!is_empty(*text) && !is_among(char_at(*text, 0), set)) {
        text->at++;
    }
    return (span){start, text->at};
}

static inline bool has_any(span text, const char *set) {
    while (*set && !find_char(text, *set)) {
        set++;
    }
    return *set;
}

static inline bool take_span(span *text, span word) {
    for (size_t i = 0; i < length_of(word); i++) {
        if (i == length_of(*text) ||
            lower_case(char_at(*text, i)) != lower_case(char_at(word, i))) {
            return false;
        }
    }
    text->at += length_of(word);
    return true;
}

static inline bool take_word(span *text, const char *word) {
    return take_span(text, span_of(word));
}

static inline bool starts_with(span text, const char *word) {
    return take_word(&text, word);
}

static inline bool same_word(span text, span word) {
    return take_span(&text, word) && is_empty(text);
}

static inline bool is_word(span text, const char *word) {
    return same_word(text, span_of(word));
}

/* The place of the text among words in lower case that have a space between them, or -1. */
int df_index_among(span text, const char *words);

static inline bool is_one_of(span text, const char *words) {
    return df_index_among(text, words) >= 0;
}

/* Takes digits and returns their value, which stops growing at a million; -1 if there are none. */
static inline int take_number(span *text) {
    int number = -1;
    for (; is_digit(char_at(*text, 0)); text->at++) {
        int digit = *text->at - '0';
        number = number < 0 ? digit : number < 1000000 ? 10 * number + digit : number;
    }
    return number;
}

static inline span take_digits(span *text) {
    const char *start = text->at;
    take_number(text);
    return (span){start, text->at};
}

/* Takes that many hexadecimal digits and returns their value; -1 if they are not there. */
static inline int take_hex(span *text, size_t count) {
    int number = 0;
    for (size_t i = 0; i < count; i++) {
        int digit = lower_case(char_at(*text, i));
        if (!is_among(digit, "0123456789abcdef")) {
            return -1;
        }
        number = 16 * number + (is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    text->at += count;
    return number;
}

/* A whole number, also as 4.0; -1 for anything else. */
static inline int whole_number(span text) {
    int number = take_number(&text);
    if (take_word(&text, ".")) {
        skip_any(&text, "0");
    }
    return is_empty(text) ? number : -1;
}

df_status df_parse_size(span text, int *width, int *height);
/* By name or by usual symbol; DF_NO_COLOR if it is neither. */
df_color df_parse_color(span text);

#endif

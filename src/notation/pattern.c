#include "notation/pattern.h"

static const char *after_character(const char *item) {
    return item + 1 + (*item == '%');
}

static const char *after_item(const char *item) {
    int closing = *item == '(' ? ')' : *item == '[' ? ']' : 0;
    const char *next = after_character(item);
    while (closing && *next != closing) {
        next = closing == ')' ? after_item(next) : after_character(next);
    }
    return next + (closing != 0);
}

static bool is_meant(int character, const char *item) {
    int name = (unsigned char)item[*item == '%'];
    return *item != '%' || !is_letter(name)
               ? lower_case(character) == name
               : (name != 'a' && is_digit(character)) || (name != 'd' && is_letter(character)) ||
                     (name == 'w' && character == '_');
}

static bool take_item(span *text, const char *item) {
    if (*item == '(') {
        for (const char *each = item; *each != ')';
             each = each == item ? each + 1 : after_item(each)) {
            if ((each == item || *each == '|') && df_take_pattern(text, each + 1)) {
                return true;
            }
        }
        return false;
    }
    if (*item == '$' || is_empty(*text)) {
        return *item == '$' && is_empty(*text);
    }
    bool fits = *item == '.' || is_meant(char_at(*text, 0), item);
    if (*item == '[') {
        const char *each = item + 1 + (item[1] == '^');
        while (*each != ']' && !is_meant(char_at(*text, 0), each)) {
            each = after_character(each);
        }
        fits = (*each == ']') == (item[1] == '^');
    }
    text->at += fits;
    return fits;
}

bool df_take_pattern(span *text, const char *pattern) {
    span rest = *text;
    while (*pattern && *pattern != '|' && *pattern != ')') {
        int look = *pattern == '!' || *pattern == '&' ? *pattern++ : 0;
        const char *item = pattern;
        bool fits = take_item(look ? &(span){rest.at, rest.end} : &rest, item);
        pattern = after_item(item);
        int repeat = is_among(*pattern, "?*+") ? *pattern++ : 0;
        if (fits == (look == '!') && repeat != '?' && repeat != '*') {
            return false;
        }
        while (fits && repeat && repeat != '?') {
            fits = take_item(&rest, item);
        }
    }
    *text = rest;
    return true;
}

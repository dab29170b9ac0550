/*
 * Patterns of text. They are small regular expressions that ignore case and never backtrack: a
 * repetition takes all that it can, and the first alternative that fits is the one.
 *
 *     %d %a %w   a digit; a letter; either, or _     .  $       any byte; the end
 *     %(         a ( itself, and so for any sign     [ab] [^ab] one of these; none of these
 *     ? * +      after an item, as usual             (a|b)      alternatives, only in brackets
 *     !a &a      a does not come next; a does. Neither takes any text.
 */
#ifndef DF_NOTATION_PATTERN_H
#define DF_NOTATION_PATTERN_H

#include "notation/text.h"

/* Takes the start of the text, if it fits. */
bool df_take_pattern(span *text, const char *pattern);

static inline bool starts_like(span text, const char *pattern) {
    return df_take_pattern(&text, pattern);
}

static inline bool is_like(span text, const char *pattern) {
    return df_take_pattern(&text, pattern) && is_empty(text);
}

#endif

/*
 * JSON, read in place: a value is the span of its text. It also takes what Python and NumPy print:
 * single quotes, bare words, tuples, calls, and commas that are missing or trailing; and comments.
 */
#ifndef DF_IMPORT_JSON_H
#define DF_IMPORT_JSON_H

#include "notation/buffer.h"
#include "words/message.h"

/* Takes one value. Returns what is wrong, if anything, with `text` left there. */
message_code df_json_take(span *text, span *value);
void df_json_skip_space(span *text);

/* The rest need values that df_json_take has accepted. A missing value is an empty span. */

static inline bool json_is_object(span value) {
    return char_at(value, 0) == '{';
}

static inline bool json_is_array(span value) {
    return is_among(char_at(value, 0), "[(");
}

static inline bool json_is_string(span value) {
    return is_among(char_at(value, 0), "\"'");
}

/* What lies between the brackets, braces or quotes; a bare word as it is. */
static inline span json_inside(span value) {
    return is_among(char_at(value, 0), "{[(\"'") ? (span){value.at + 1, value.end - 1} : value;
}

/* Takes the next item from the inside of an array, or the next key or value from an object's. */
bool df_json_next(span *inside, span *item);
/* The first item of an array. */
span df_json_first(span array);
/* A whole number, also as 4.0 or "4"; -1 for anything else. */
int df_json_number(span value);
void df_json_append_string(buffer *out, span value);

#endif

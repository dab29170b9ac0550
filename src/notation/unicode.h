/* UTF-8, and the look-alike characters that editors, chats and terminals put into text. */
#ifndef DF_NOTATION_UNICODE_H
#define DF_NOTATION_UNICODE_H

#include "notation/buffer.h"

/* UTF-16 and JSON's escapes write a character past U+FFFF as two surrogates. */
static inline bool is_high_surrogate(uint32_t code) {
    return code >> 10 == 0xD800 >> 10;
}

static inline uint32_t from_surrogates(uint32_t high, uint32_t low) {
    return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

/* Takes one character. A byte that is not UTF-8 is read as Windows-1252. */
uint32_t df_take_character(span *text);
/* Always appends valid UTF-8 without NUL. */
void df_append_character(buffer *out, uint32_t character);

/*
 * Appends the text with colour codes and invisible characters dropped, and with spaces, dashes,
 * quotes, frames and full-width forms as the ASCII that they stand for. Returns all of `out`.
 */
span df_append_plain(buffer *out, span text);

/* The start of some text, safe to show in a message. */
typedef struct excerpt {
    char text[64];
} excerpt;

excerpt df_excerpt(span text);

#endif

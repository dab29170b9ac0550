/* UTF-8, and the look-alike characters that editors, chats and terminals put into text. */
#ifndef DF_NOTATION_UNICODE_H
#define DF_NOTATION_UNICODE_H

#include "notation/buffer.h"

/* Takes one character. A byte that is not UTF-8 is read as Windows-1252. */
uint32_t df_take_character(span *text);
/* Always appends valid UTF-8 without NUL. */
void df_append_character(buffer *out, uint32_t character);

/*
 * Appends the text with colour codes and invisible characters dropped, and with spaces, dashes,
 * quotes, frames and full-width forms as the ASCII that they stand for.
 */
void df_append_plain(buffer *out, span text);

/* The start of some text, safe to show in a message. */
typedef struct excerpt {
    char text[64];
} excerpt;

excerpt df_excerpt(span text);

#endif

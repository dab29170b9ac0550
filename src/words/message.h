/* Making a message. Its English is in message_list.h. */
#ifndef DF_WORDS_MESSAGE_H
#define DF_WORDS_MESSAGE_H

#include <stdarg.h>

#include "dropfour/message.h"

typedef enum message_code {
    SAY_NOTHING,
#define MESSAGE(code, status, text) SAY_##code,
#include "words/message_list.h"
#undef MESSAGE
} message_code;

struct df_message {
    message_code code;
    int argument_count;
    char arguments[184]; /* each ends with NUL */
};

/* Takes an int for each %d or %c of the code's text, and a string for each %s. */
df_status df_say(df_message *message, message_code code, ...);
df_status df_say_list(df_message *message, message_code code, va_list arguments);

/* DF_OK for a note, and for no message. */
df_status df_message_status(const df_message *message);
/* Returns the message's status. `error` may be NULL. */
df_status df_message_to_error(const df_message *message, df_audience audience, df_error *error);

#endif

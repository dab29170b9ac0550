/* The reader's refusals and notes: a code with arguments, and its English. */
#ifndef DROPFOUR_MESSAGE_H
#define DROPFOUR_MESSAGE_H

#include "status.h"

/* Whose controls a message's advice names. The values are part of the stable interface. */
typedef enum df_audience {
    DF_FOR_PROGRAM = 0,     /* --zero-based */
    DF_FOR_PYTHON = 1,      /* zero_based=True */
    DF_FOR_JAVASCRIPT = 2,  /* zeroBased: true */
    DF_FOR_HTTP = 3,        /* zero_based=1 */
    DF_FOR_PAGE = 4,        /* the switch "Columns count from 0" */
    DF_FOR_NO_CONTROLS = 5, /* such advice is left out */
} df_audience;

typedef struct df_message df_message;

/* Such as "COLUMN_FULL". Codes are stable, while their wording may improve. */
DF_API const char *df_message_code(const df_message *message);
/* The numbers, names and quotations in the message, in the order of its text. NULL past them. */
DF_API const char *df_message_argument(const df_message *message, int index);
/* Writes one line of UTF-8. Like snprintf, it returns the whole length even if that is cut. */
DF_API size_t df_message_text(const df_message *message, df_audience audience, char *text,
                              size_t capacity);

#endif

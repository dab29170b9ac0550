/* The API's replies, before they become HTTP. */
#ifndef SERVER_HTTP_REPLY_H
#define SERVER_HTTP_REPLY_H

#include <jansson.h>

#include "io/text.h"

typedef struct reply {
    unsigned status; /* an HTTP status; 0 while there is no reply */
    text body;       /* one line of JSON */
} reply;

/* Releases `value`. */
reply json_reply(unsigned status, json_t *value);
/* {"error": "..."}. The message may quote any bytes that a client sent. */
__attribute__((format(printf, 2, 3))) reply error_reply(unsigned status, const char *format, ...);

#endif

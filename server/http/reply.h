/* Replies, before they become HTTP. */
#ifndef SERVER_HTTP_REPLY_H
#define SERVER_HTTP_REPLY_H

#include <jansson.h>
#include <microhttpd.h>

#include "io/text.h"

/* The library has renamed this status between its versions. */
enum { HTTP_TOO_LARGE = 413 };

typedef struct reply {
    unsigned status; /* an HTTP status; 0 while there is no reply */
    text body;
    struct MHD_Response *source; /* if set, it supplies the body and may have headers of its own */
    const char *type;            /* default: JSON */
    const char *caching;         /* default: no-store */
    const char *allow;           /* the methods to name, if any */
} reply;

/* One line of JSON. Releases `value`. */
reply json_reply(unsigned status, json_t *value);
/* {"error": "..."}. The message may quote any bytes that a client sent. */
__attribute__((format(printf, 2, 3))) reply error_reply(unsigned status, const char *format, ...);
/* The same, with a "code" for programs. */
reply coded_error_reply(unsigned status, const char *code, const char *message);

void reply_free(reply *made);

#endif

/* A request as plain data, so that whatever reads it can be fuzzed without a connection. */
#ifndef SERVER_HTTP_REQUEST_H
#define SERVER_HTTP_REQUEST_H

#include "io/text.h"

typedef struct field {
    const char *name;
    const char *value; /* ends with NUL, and may hold more of them */
    size_t length;
} field;

/* Zero is the empty list. It does not own the strings. */
typedef struct fields {
    field *items;
    size_t count;
} fields;

typedef struct request {
    const char *method;
    const char *path;
    const char *peer; /* the numeric address that the connection comes from */
    fields headers;
    fields parameters; /* decoded */
    text body;
} request;

void add_field(fields *list, const char *name, const char *value, size_t length);
/* The value of the last field of that name, in any case of letters; NULL if there is none. */
const char *find_field(const fields *list, const char *name);
/* As "name=value&...", with all but letters and digits percent-encoded. */
void append_query_string(text *out, const fields *list);

bool has_method(const request *asked, const char *method);
bool accepts_gzip(const request *asked);
/* Whether If-None-Match says that the client holds this version. */
bool holds_version(const request *asked, const char *etag);
/* NULL if the request has none. */
const char *bearer_token(const request *asked);

void request_free(request *asked);

#endif

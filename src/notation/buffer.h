/* Bytes that grow. A failure to grow is remembered, so that it can be checked once at the end. */
#ifndef DF_NOTATION_BUFFER_H
#define DF_NOTATION_BUFFER_H

#include <stdlib.h>

#include "notation/text.h"

typedef struct buffer {
    char *bytes;
    size_t length;
    size_t capacity;
    bool failed;
} buffer;

static inline void buffer_append(buffer *out, const void *bytes, size_t count) {
    if (count > out->capacity - out->length) {
        size_t capacity = 2 * (out->length + count) + 64;
        char *grown = realloc(out->bytes, capacity);
        if (!grown) {
            out->failed = true;
            return;
        }
        out->bytes = grown;
        out->capacity = capacity;
    }
    if (count && out->bytes) {
        memcpy(out->bytes + out->length, bytes, count);
        out->length += count;
    }
}

static inline void buffer_add(buffer *out, int character) {
    buffer_append(out, &(char){(char)character}, 1);
}

static inline span buffer_span(const buffer *in) {
    return in->bytes ? (span){in->bytes, in->bytes + in->length} : span_of("");
}

static inline void buffer_free(buffer *out) {
    free(out->bytes);
    out->bytes = NULL;
    out->length = out->capacity = 0;
}

/* Keeps the memory for reuse, unless one long line has made it large. */
static inline void buffer_clear(buffer *out) {
    if (out->capacity > 1 << 16) {
        buffer_free(out);
    }
    out->length = 0;
    out->failed = false;
}

#endif

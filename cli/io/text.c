#include "io/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/report.h"

/* Makes room for `count` more bytes and the NUL, and returns where they go. */
static char *reserve(text *out, size_t count) {
    if (out->length + count >= out->capacity) {
        out->capacity = 2 * (out->length + count) + 64;
        out->bytes = allocated(realloc(out->bytes, out->capacity));
    }
    return out->bytes + out->length;
}

void text_append_bytes(text *out, const char *bytes, size_t count) {
    char *end = reserve(out, count);
    if (count) {
        memcpy(end, bytes, count);
    }
    end[count] = '\0';
    out->length += count;
}

void text_append(text *out, const char *string) {
    text_append_bytes(out, string, strlen(string));
}

void text_vformat(text *out, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char *end = reserve(out, 0);
    size_t room = out->capacity - out->length;
    size_t count = (size_t)vsnprintf(end, room, format, arguments);
    if (count >= room) {
        vsnprintf(reserve(out, count), count + 1, format, again);
    }
    va_end(again);
    out->length += count;
}

void text_format(text *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out, format, arguments);
    va_end(arguments);
}

void text_append_derived(text *out, const df_board *board, int derived, df_format format,
                         const df_write_options *options) {
    char *end = reserve(out, 0);
    size_t room = out->capacity - out->length;
    size_t count = df_write_derived(board, derived, format, options, end, room);
    if (count >= room) {
        df_write_derived(board, derived, format, options, reserve(out, count), count + 1);
    }
    out->length += count;
}

void text_append_position(text *out, const df_board *board, df_format format,
                          const df_write_options *options) {
    text_append_derived(out, board, 0, format, options);
}

void text_clear(text *out) {
    out->length = 0;
    if (out->bytes) {
        out->bytes[0] = '\0';
    }
}

void text_free(text *out) {
    free(out->bytes);
    *out = (text){0};
}

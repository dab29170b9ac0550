/* A string that grows. Zero is the empty one. Running out of memory ends the program. */
#ifndef CLI_IO_TEXT_H
#define CLI_IO_TEXT_H

#include <stdarg.h>

#include <dropfour.h>

typedef struct text {
    char *bytes; /* ends with NUL; NULL until something is appended */
    size_t length;
    size_t capacity;
} text;

void text_append(text *out, const char *string);
void text_append_bytes(text *out, const char *bytes, size_t count);
__attribute__((format(printf, 2, 3))) void text_format(text *out, const char *format, ...);
__attribute__((format(printf, 2, 0))) void text_vformat(text *out, const char *format,
                                                        va_list arguments);
/* A game whose first `derived` moves were worked out from a board. */
void text_append_derived(text *out, const df_board *board, int derived, df_format format,
                         const df_write_options *options);
void text_append_position(text *out, const df_board *board, df_format format,
                          const df_write_options *options);
void text_clear(text *out);
void text_free(text *out);

#endif

/* The opening book, which the caller fetches and hands over as bytes. */
#include <stdlib.h>
#include <string.h>

#include "reply.h"
#include "session.h"

static struct {
    df_book *book;
    void *bytes;
} in_use;

/* A depth below 0 opens the whole book. */
static df_status open_book(const void *bytes, size_t size, int depth, df_book **book,
                           df_error *error) {
    return depth < 0 ? df_book_open(bytes, size, book, error)
                     : df_book_open_shallow(bytes, size, depth, book, error);
}

/* A refused book leaves the earlier one in use. */
EXPORT(set_book, const void *bytes, size_t size, int depth) {
    df_solver *solver = session_solver();
    df_book *book = NULL;
    df_error error = {0};
    void *copy = malloc(size ? size : 1);
    df_status status = solver && copy
                           ? open_book(memcpy(copy, bytes, size), size, depth, &book, &error)
                           : DF_ERROR_MEMORY;
    if (status != DF_OK) {
        free(copy);
        return reply_failure(status, &error);
    }
    df_solver_set_book(solver, book);
    df_book_free(in_use.book);
    free(in_use.bytes);
    in_use.book = book;
    in_use.bytes = copy;

    reply_begin();
    reply_int("width", df_book_width(book));
    reply_int("height", df_book_height(book));
    reply_int("depth", df_book_depth(book));
    reply_array("bytesUpTo");
    for (int discs = 0; discs <= df_book_depth(book); discs++) {
        reply_int(NULL, (int64_t)df_book_size(book, discs));
    }
    reply_array_end();
    return reply_end();
}

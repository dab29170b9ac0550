#include "book/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/error.h"
#include "book/format.h"

#ifdef __wasm__

df_status df_read_file(const char *path, const char *magic, uint8_t **bytes, size_t *size,
                       df_error *error) {
    (void)magic;
    *bytes = NULL;
    *size = 0;
    return df_refuse(error, DF_ERROR_UNSUPPORTED, "cannot read %s: there are no files here", path);
}

#else

/* Returns an errno value. */
static int read_stream(FILE *file, const char *magic, uint8_t **bytes, size_t *size) {
    for (size_t capacity = 1 << 16;; capacity *= 2) {
        uint8_t *grown = realloc(*bytes, capacity);
        if (!grown) {
            return ENOMEM;
        }
        *bytes = grown;
        *size += fread(grown + *size, 1, capacity - *size, file);
        if (*size < capacity || memcmp(grown, magic, MAGIC_SIZE) != 0) {
            return ferror(file) ? errno : 0;
        }
    }
}

df_status df_read_file(const char *path, const char *magic, uint8_t **bytes, size_t *size,
                       df_error *error) {
    *bytes = NULL;
    *size = 0;
    FILE *file = fopen(path, "rb");
    int failure = file ? read_stream(file, magic, bytes, size) : errno;
    if (file) {
        fclose(file);
    }
    if (file && !failure) {
        return DF_OK;
    }
    free(*bytes);
    *bytes = NULL;
    return df_refuse(error, failure == ENOMEM ? DF_ERROR_MEMORY : DF_ERROR_IO, "cannot read %s: %s",
                     path, strerror(failure));
}

#endif

df_status df_book_open_file(const char *path, df_book **book, df_error *error) {
    uint8_t *bytes = NULL;
    size_t size = 0;
    *book = NULL;
    df_status status = df_read_file(path, BOOK_MAGIC, &bytes, &size, error);
    if (status != DF_OK) {
        return status;
    }
    df_error cause;
    status = df_book_open(bytes, size, book, &cause);
    if (status != DF_OK) {
        free(bytes);
        return df_refuse(error, status, "%s: %s", path, cause.message);
    }
    (*book)->owned_bytes = bytes;
    return DF_OK;
}

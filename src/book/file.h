/* Reading a whole file. */
#ifndef DF_BOOK_FILE_H
#define DF_BOOK_FILE_H

#include "dropfour/status.h"

/*
 * The caller frees `bytes`. Reading ends early if the file does not begin with the MAGIC_SIZE
 * bytes of `magic`, so that naming a huge or endless file by mistake costs nothing.
 */
df_status df_read_file(const char *path, const char *magic, uint8_t **bytes, size_t *size,
                       df_error *error);

#endif

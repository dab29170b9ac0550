/* The files that embed.cmake builds into the program. Nothing is ever looked for on disk. */
#ifndef SERVER_PAGE_FILES_H
#define SERVER_PAGE_FILES_H

#include "http/reply.h"
#include "http/request.h"

typedef struct file_bytes {
    const char *etag;
    const unsigned char *bytes;
    size_t size;
} file_bytes;

typedef struct built_in_file {
    const char *path; /* such as "/index.html"; NULL ends a list */
    file_bytes plain;
    file_bytes gzipped; /* zero if it would not help */
} built_in_file;

extern const built_in_file page_files[];
/* What the routes need, by its path in the source tree. */
extern const built_in_file api_files[];

/* NULL if there is none. "/" is "/index.html". */
const built_in_file *find_file(const built_in_file *list, const char *path);
bool has_page(void);

/* Compressed if the client takes that, and without a body if the client has it. */
reply file_reply(const built_in_file *file, const request *asked);

#endif

/* The web page that is built into the program. embed.cmake makes the list of its files. */
#ifndef SERVER_PAGE_FILES_H
#define SERVER_PAGE_FILES_H

#include <stdbool.h>
#include <stddef.h>

typedef struct page_file {
    const char *path; /* such as "/index.html"; NULL ends the list */
    const char *etag;
    const unsigned char *bytes;
    size_t size;
} page_file;

extern const page_file page_files[];

bool has_page(void);
/* NULL if there is none. Nothing is ever looked for on disk. */
const page_file *find_page_file(const char *path);
const char *content_type_of(const page_file *file);
const char *cache_control_of(const page_file *file);

#endif

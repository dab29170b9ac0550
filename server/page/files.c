#include "page/files.h"

#include <string.h>

static const struct {
    const char *extension;
    const char *type;
} CONTENT_TYPES[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".tsv", "text/tab-separated-values; charset=utf-8"},
    {".json", "application/json"},
    {".webmanifest", "application/manifest+json"},
    {".wasm", "application/wasm"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".woff2", "font/woff2"},
};

bool has_page(void) {
    return find_page_file("/") != NULL;
}

const page_file *find_page_file(const char *path) {
    path = strcmp(path, "/") == 0 ? "/index.html" : path;
    const page_file *file = page_files;
    while (file->path && strcmp(file->path, path) != 0) {
        file++;
    }
    return file->path ? file : NULL;
}

const char *content_type_of(const page_file *file) {
    const char *extension = strrchr(file->path, '.');
    for (size_t i = 0; extension && i < sizeof CONTENT_TYPES / sizeof *CONTENT_TYPES; i++) {
        if (strcmp(extension, CONTENT_TYPES[i].extension) == 0) {
            return CONTENT_TYPES[i].type;
        }
    }
    return "application/octet-stream";
}

/* An asset's name changes with its content. The rest, the service worker too, keep their names. */
const char *cache_control_of(const page_file *file) {
    bool is_asset = strncmp(file->path, "/assets/", strlen("/assets/")) == 0;
    return is_asset ? "public, max-age=31536000, immutable" : "no-cache";
}

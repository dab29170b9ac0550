#include "page/files.h"

#include <string.h>

#include "io/report.h"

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
    return find_file(page_files, "/") != NULL;
}

const built_in_file *find_file(const built_in_file *list, const char *path) {
    path = strcmp(path, "/") == 0 ? "/index.html" : path;
    const built_in_file *file = list;
    while (file->path && strcmp(file->path, path) != 0) {
        file++;
    }
    return file->path ? file : NULL;
}

static const char *content_type_of(const built_in_file *file) {
    const char *extension = strrchr(file->path, '.');
    for (size_t i = 0; extension && i < sizeof CONTENT_TYPES / sizeof *CONTENT_TYPES; i++) {
        if (strcmp(extension, CONTENT_TYPES[i].extension) == 0) {
            return CONTENT_TYPES[i].type;
        }
    }
    return "application/octet-stream";
}

/* An asset's name changes with its content. The rest, the service worker too, keep their names. */
static const char *cache_control_of(const built_in_file *file) {
    bool is_asset = strncmp(file->path, "/assets/", strlen("/assets/")) == 0;
    return is_asset ? "public, max-age=31536000, immutable" : "no-cache";
}

reply file_reply(const built_in_file *file, const request *asked) {
    bool is_gzipped = file->gzipped.size && accepts_gzip(asked);
    const file_bytes *sent = is_gzipped ? &file->gzipped : &file->plain;
    struct MHD_Response *source = allocated(
        MHD_create_response_from_buffer(sent->size, (void *)sent->bytes, MHD_RESPMEM_PERSISTENT));
    MHD_add_response_header(source, "ETag", sent->etag);
    if (file->gzipped.size) {
        MHD_add_response_header(source, "Vary", "Accept-Encoding");
    }
    if (is_gzipped) {
        MHD_add_response_header(source, "Content-Encoding", "gzip");
    }
    return (reply){.status = holds_version(asked, sent->etag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK,
                   .source = source,
                   .type = content_type_of(file),
                   .caching = cache_control_of(file)};
}

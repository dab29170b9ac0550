#include "page/preview.h"

#include <stdio.h>
#include <string.h>
#include <sys/types.h>

#include <sha2.h>

#include "io/report.h"
#include "page/files.h"

static void append_tags(text *out, const char *title, const char *image) {
    text_format(out,
                "<meta property=\"og:site_name\" content=\"dropfour\">\n"
                "<meta property=\"og:type\" content=\"website\">\n"
                "<meta property=\"og:title\" content=\"%s\">\n"
                "<meta name=\"twitter:card\" content=\"summary_large_image\">\n"
                "<meta property=\"og:image\" content=\"",
                title);
    for (const char *at = image; *at; at++) {
        text_format(out, "%c%s", *at, *at == '&' ? "amp;" : "");
    }
    text_append(out, "\">\n");
}

static reply html_reply(const text *html, const request *asked) {
    char hash[SHA256_DIGEST_STRING_LENGTH];
    char etag[sizeof hash + 2];
    snprintf(etag, sizeof etag, "\"%s\"",
             SHA256Data((const uint8_t *)html->bytes, html->length, hash));
    struct MHD_Response *source = allocated(
        MHD_create_response_from_buffer(html->length, html->bytes, MHD_RESPMEM_MUST_COPY));
    MHD_add_response_header(source, "ETag", etag);
    return (reply){.status = holds_version(asked, etag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK,
                   .source = source,
                   .type = "text/html; charset=utf-8",
                   .caching = "no-cache"};
}

reply preview_reply(const addresses *known, const request *asked, const char *title,
                    const fields *picture) {
    static const char head_end[] = "</head>";
    const file_bytes *page = &find_file(page_files, "/")->plain;
    const char *start = (const char *)page->bytes;
    const char *slot = memmem(start, page->size, head_end, strlen(head_end));
    size_t before = slot ? (size_t)(slot - start) : page->size;

    text image = {0};
    append_page_url(&image, known, asked);
    text_append(&image, "board.png?");
    append_query_string(&image, picture);

    text html = {0};
    text_append_bytes(&html, start, before);
    append_tags(&html, title, image.bytes);
    text_append_bytes(&html, start + before, page->size - before);
    reply made = html_reply(&html, asked);
    text_free(&html);
    text_free(&image);
    return made;
}

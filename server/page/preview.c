#include "page/preview.h"

#include <string.h>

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

    reply made = {.status = MHD_HTTP_OK, .type = "text/html; charset=utf-8", .caching = "no-cache"};
    text_append_bytes(&made.body, start, before);
    append_tags(&made.body, title, image.bytes);
    text_append_bytes(&made.body, start + before, page->size - before);
    text_free(&image);
    return made;
}

#include "http/request.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "io/report.h"

void add_field(fields *list, const char *name, const char *value, size_t length) {
    bool is_full = (list->count & (list->count - 1)) == 0; /* the room is a power of two */
    if (is_full) {
        size_t room = list->count ? 2 * list->count : 1;
        list->items = allocated(realloc(list->items, room * sizeof(field)));
    }
    list->items[list->count++] = (field){name, value ? value : "", length};
}

const char *find_field(const fields *list, const char *name) {
    for (size_t index = list->count; index-- > 0;) {
        if (strcasecmp(list->items[index].name, name) == 0) {
            return list->items[index].value;
        }
    }
    return NULL;
}

static void append_encoded(text *out, const char *bytes, size_t count) {
    for (const char *at = bytes; at < bytes + count; at++) {
        unsigned char byte = (unsigned char)*at;
        text_format(out, isalnum(byte) || byte == '-' || byte == '_' ? "%c" : "%%%02X", byte);
    }
}

void append_query_string(text *out, const fields *list) {
    for (size_t index = 0; index < list->count; index++) {
        const field *each = &list->items[index];
        text_append(out, index ? "&" : "");
        append_encoded(out, each->name, strlen(each->name));
        text_append(out, "=");
        append_encoded(out, each->value, each->length);
    }
}

bool has_method(const request *asked, const char *method) {
    return strcmp(asked->method, method) == 0;
}

bool accepts_gzip(const request *asked) {
    const char *accepted = find_field(&asked->headers, "Accept-Encoding");
    const char *entry = accepted ? strcasestr(accepted, "gzip") : NULL;
    if (!entry) {
        return false;
    }
    const char *weight = entry + strcspn(entry, "=,");
    return *weight != '=' || strtod(weight + 1, NULL) > 0;
}

bool holds_version(const request *asked, const char *etag) {
    const char *held = find_field(&asked->headers, "If-None-Match");
    return held && (strcmp(held, "*") == 0 || strstr(held, etag));
}

const char *bearer_token(const request *asked) {
    static const char scheme[] = "Bearer ";
    const char *value = find_field(&asked->headers, "Authorization");
    if (!value || strncasecmp(value, scheme, strlen(scheme)) != 0) {
        return NULL;
    }
    value += strlen(scheme);
    return value + strspn(value, " ");
}

void request_free(request *asked) {
    free(asked->headers.items);
    free(asked->parameters.items);
    text_free(&asked->body);
}

#include "analysis/parameters.h"

#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>

#include "io/report.h"

static void add_value(parameters *given, const char *name, json_t *value) {
    if (!json_is_string(value)) {
        char *written = allocated(json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15)));
        value = json_string(written);
        json_array_append_new(given->kept, value);
        free(written);
    }
    add_field(&given->all, name, json_string_value(value), json_string_length(value));
}

static bool take_object(parameters *given, const char *body, size_t length) {
    json_t *object = json_loadb(body, length, 0, NULL);
    given->kept = json_pack("[o?]", object);
    if (!json_is_object(object) ||
        !(json_object_get(object, "pos") || find_field(&given->all, "pos"))) {
        return false;
    }
    const char *name;
    json_t *value;
    json_object_foreach(object, name, value) {
        if (json_is_string(json_array_get(value, 0))) {
            for (size_t index = 0; index < json_array_size(value); index++) {
                add_value(given, name, json_array_get(value, index));
            }
        } else if (!json_is_null(value)) {
            add_value(given, name, value);
        }
    }
    return true;
}

static size_t decode(char *part) {
    for (char *plus = part; (plus = strchr(plus, '+'));) {
        *plus = ' ';
    }
    return MHD_http_unescape(part);
}

/* curl calls every body a form, so its shape decides. A link is none: it has a "?" in front. */
static bool take_form(parameters *given, const char *body, size_t length) {
    size_t line = strcspn(body, "\r\n");
    bool is_form = body[strspn(body, "abcdefghijklmnopqrstuvwxyz_-")] == '=' &&
                   line + strspn(body + line, "\r\n") == length;
    bool has_pos = strncmp(body, "pos=", strlen("pos=")) == 0 || strstr(body, "&pos=") ||
                   find_field(&given->all, "pos");
    if (!is_form || !has_pos) {
        return false;
    }
    char *rest = given->form = allocated(strndup(body, line));
    while (rest) {
        char *value = strsep(&rest, "&");
        char *name = strsep(&value, "=");
        decode(name);
        add_field(&given->all, name, value, value ? decode(value) : 0);
    }
    return true;
}

parameters collect_parameters(const request *asked) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    parameters given = {0};
    for (size_t index = 0; index < asked->parameters.count; index++) {
        const field *each = &asked->parameters.items[index];
        add_field(&given.all, each->name, each->value, each->length);
    }
    const text *body = &asked->body;
    if (!has_method(asked, "POST") || body->length == 0) {
        return given;
    }
    size_t mark = strlen(byte_order_mark);
    mark = strncmp(body->bytes, byte_order_mark, mark) == 0 ? mark : 0;
    if (!take_object(&given, body->bytes + mark, body->length - mark) &&
        !take_form(&given, body->bytes + mark, body->length - mark)) {
        add_field(&given.all, "pos", body->bytes, body->length);
        given.pos_is_file = true;
    }
    return given;
}

void parameters_free(parameters *given) {
    free(given->all.items);
    free(given->form);
    json_decref(given->kept);
}

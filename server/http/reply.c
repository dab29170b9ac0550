#include "http/reply.h"

#include <stdlib.h>
#include <string.h>

#include "io/report.h"

/* With these escaped, the reply is no markup even to a client that ignores its type. */
static int append_escaped(const char *bytes, size_t count, void *out) {
    size_t start = 0;
    for (size_t at = 0; at < count; at++) {
        if (bytes[at] == '<' || bytes[at] == '>' || bytes[at] == '&') {
            text_append_bytes(out, bytes + start, at - start);
            text_format(out, "\\u%04X", (unsigned)bytes[at]);
            start = at + 1;
        }
    }
    text_append_bytes(out, bytes + start, count - start);
    return 0;
}

reply json_reply(unsigned status, json_t *value) {
    reply made = {.status = status};
    json_dump_callback(allocated(value), append_escaped, &made.body, JSON_REAL_PRECISION(15));
    text_append(&made.body, "\n");
    json_decref(value);
    return made;
}

/* JSON holds only UTF-8. */
static json_t *lenient_string(const char *message) {
    json_t *string = json_string(message);
    if (!string) {
        char *plain = allocated(strdup(message));
        for (char *at = plain; *at; at++) {
            *at = (char)((unsigned char)*at > 0x7F ? '?' : *at);
        }
        string = json_string(plain);
        free(plain);
    }
    return string;
}

reply coded_error_reply(unsigned status, const char *code, const char *message) {
    return json_reply(status,
                      json_pack("{so ss*}", "error", lenient_string(message), "code", code));
}

reply error_reply(unsigned status, const char *format, ...) {
    text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    reply made = coded_error_reply(status, NULL, message.bytes);
    text_free(&message);
    return made;
}

void reply_free(reply *made) {
    if (made->source) {
        MHD_destroy_response(made->source);
    }
    text_free(&made->body);
    *made = (reply){0};
}

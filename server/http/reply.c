#include "http/reply.h"

#include "io/output.h"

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
    json_dump_callback(allocated(value), append_escaped, &made.body, 0);
    text_append(&made.body, "\n");
    json_decref(value);
    return made;
}

/* JSON holds only UTF-8. */
static json_t *lenient_string(text *message) {
    json_t *string = json_string(message->bytes);
    for (size_t at = 0; !string && at < message->length; at++) {
        if ((unsigned char)message->bytes[at] > 0x7F) {
            message->bytes[at] = '?';
        }
    }
    return string ? string : json_string(message->bytes);
}

reply error_reply(unsigned status, const char *format, ...) {
    text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    reply made = json_reply(status, json_pack("{so}", "error", lenient_string(&message)));
    text_free(&message);
    return made;
}

#include "args/usage.h"

#include <stdlib.h>

void append_command_name(text *out, const invocation *call) {
    text_append(out, "dropfour");
    if (call->parent) {
        text_format(out, " %s", call->parent->name);
    }
    if (call->command) {
        text_format(out, " %s", call->command->name);
    }
}

void usage_error(const invocation *call, const char *format, ...) {
    text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    text_append(&message, " (see '");
    append_command_name(&message, call);
    report("%s --help')", message.bytes);
    text_free(&message);
    exit(EXIT_USAGE);
}

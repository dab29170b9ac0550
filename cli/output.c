#include "output.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "command.h"
#include "interrupt.h"

enum { MESSAGE_SIZE = 2048 };

static atomic_bool status_is_shown;
static _Atomic(void (*)(void)) failure_clean_up;

static bool is_capable_terminal(int descriptor) {
    const char *kind = getenv("TERM");
    return isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

bool use_color(void) {
    const char *no_color = getenv("NO_COLOR");
    return is_capable_terminal(STDOUT_FILENO) && !(no_color && *no_color);
}

void show_status(const char *format, ...) {
    if (!is_capable_terminal(STDERR_FILENO)) {
        return;
    }
    char line[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    /* A line that wraps could not be erased. */
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    fprintf(stderr, "\r%.*s\033[K", (window.ws_col ? window.ws_col : 80) - 1, line);
    status_is_shown = true;
}

void clear_status(void) {
    if (status_is_shown && atomic_exchange(&status_is_shown, false)) {
        fputs("\r\033[K", stderr);
    }
}

__attribute__((format(printf, 1, 0))) static void vreport(const char *format, va_list arguments) {
    char message[MESSAGE_SIZE];
    char shown[4 * MESSAGE_SIZE];
    vsnprintf(message, sizeof message, format, arguments);
    char *end = shown;
    for (const unsigned char *at = (unsigned char *)message; *at; at++) {
        bool is_c1_control = at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0;
        at += is_c1_control;
        if (is_c1_control || *at < ' ' || *at == 0x7F) {
            end += sprintf(end, "\\x%02X", *at);
        } else {
            *end++ = (char)*at;
        }
    }
    clear_status();
    fprintf(stderr, "dropfour: %.*s\n", (int)(end - shown), shown);
}

void report(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vreport(format, arguments);
    va_end(arguments);
}

void before_failure(void (*clean_up)(void)) {
    failure_clean_up = clean_up;
}

void fail(const char *format, ...) {
    /* Taken first, in case it fails in its turn. */
    void (*clean_up)(void) = atomic_exchange(&failure_clean_up, NULL);
    if (clean_up) {
        clean_up();
    }
    va_list arguments;
    va_start(arguments, format);
    vreport(format, arguments);
    va_end(arguments);
    fflush(stdout);
    _exit(EXIT_REFUSED); /* other threads may still be at work */
}

void *allocated(void *memory) {
    if (!memory) {
        fail("not enough memory");
    }
    return memory;
}

void flush_output(void) {
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return;
    }
    if (errno == EPIPE) {
        _exit(EXIT_REFUSED);
    }
    fail("cannot write the output: %s", strerror(errno));
}

int finish(int status) {
    clear_status();
    flush_output();
    return interrupted() ? EXIT_INTERRUPTED : status;
}

void print_text(const text *out) {
    clear_status();
    if (out->length && fwrite(out->bytes, 1, out->length, stdout) != out->length) {
        flush_output();
    }
}

static int append_piece(const char *bytes, size_t count, void *out) {
    text_append_bytes(out, bytes, count);
    return 0;
}

void append_json(text *out, json_t *value) {
    json_dump_callback(allocated(value), append_piece, out, JSON_REAL_PRECISION(9));
    text_append(out, "\n");
    json_decref(value);
}

void print_json(json_t *value) {
    text line = {0};
    append_json(&line, value);
    print_text(&line);
    text_free(&line);
    flush_output();
}

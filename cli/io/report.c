#include "io/report.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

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

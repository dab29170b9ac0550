#include "io/output.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "io/interrupt.h"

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

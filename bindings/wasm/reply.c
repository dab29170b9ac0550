#include "reply.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 4096 };

static struct {
    char *text;
    size_t length;
    size_t capacity;
    bool out_of_memory;
} reply;

static void put(char character) {
    if (reply.length == reply.capacity) {
        size_t capacity = reply.capacity ? 2 * reply.capacity : FIRST_CAPACITY;
        char *text = realloc(reply.text, capacity);
        if (!text) {
            reply.out_of_memory = true;
            return;
        }
        reply.text = text;
        reply.capacity = capacity;
    }
    reply.text[reply.length++] = character;
}

static void put_raw(const char *text) {
    for (; *text; text++) {
        put(*text);
    }
}

static void put_quoted(const char *text) {
    put('"');
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < ' ' || byte == '"' || byte == '\\') {
            put_raw("\\u00");
            put("0123456789abcdef"[byte / 16]);
            put("0123456789abcdef"[byte % 16]);
        } else {
            put(*text);
        }
    }
    put('"');
}

static void put_digits(uint64_t value) {
    if (value >= 10) {
        put_digits(value / 10);
    }
    put((char)('0' + value % 10));
}

static void begin_value(const char *key) {
    if (reply.length > 0 && reply.text[reply.length - 1] != '{' &&
        reply.text[reply.length - 1] != '[') {
        put(',');
    }
    if (key) {
        put_quoted(key);
        put(':');
    }
}

void reply_begin(void) {
    reply.length = 0;
    reply.out_of_memory = false;
    put('{');
}

const char *reply_end(void) {
    put('}');
    put('\0');
    _Static_assert(DF_ERROR_MEMORY == 4, "the text below holds this value");
    return reply.out_of_memory ? "{\"failure\":{\"status\":4,\"message\":\"out of memory\"}}"
                               : reply.text;
}

const char *reply_failure(df_status status, const df_error *error) {
    reply_begin();
    reply_object("failure");
    reply_int("status", status);
    reply_text("message", error && error->message[0] ? error->message : df_status_text(status));
    reply_object_end();
    return reply_end();
}

const char *reply_status(df_status status, const df_error *error) {
    return status == DF_OK ? "{}" : reply_failure(status, error);
}

void reply_object(const char *key) {
    begin_value(key);
    put('{');
}

void reply_object_end(void) {
    put('}');
}

void reply_array(const char *key) {
    begin_value(key);
    put('[');
}

void reply_array_end(void) {
    put(']');
}

void reply_null(const char *key) {
    begin_value(key);
    put_raw("null");
}

void reply_bool(const char *key, bool value) {
    begin_value(key);
    put_raw(value ? "true" : "false");
}

void reply_int(const char *key, int64_t value) {
    begin_value(key);
    if (value < 0) {
        put('-');
    }
    put_digits(value < 0 ? -(uint64_t)value : (uint64_t)value);
}

void reply_text(const char *key, const char *text) {
    begin_value(key);
    if (text) {
        put_quoted(text);
    } else {
        put_raw("null");
    }
}

void reply_ints(const char *key, const int *values, int count) {
    reply_array(key);
    for (int index = 0; index < count; index++) {
        reply_int(NULL, values[index]);
    }
    reply_array_end();
}

void reply_color(const char *key, df_color color) {
    reply_text(key, df_color_name(color));
}

void reply_cell(const char *key, df_cell cell) {
    reply_object(key);
    reply_int("column", cell.column);
    reply_int("row", cell.row);
    reply_object_end();
}

void reply_outcome(const char *key, df_outcome outcome) {
    reply_text(key, df_outcome_name(outcome));
}

void reply_optional(const char *key, int value) {
    if (value < 0) {
        reply_null(key);
    } else {
        reply_int(key, value);
    }
}

void reply_cells(const char *key, const df_cell *cells, int count) {
    reply_array(key);
    for (int index = 0; index < count; index++) {
        reply_cell(NULL, cells[index]);
    }
    reply_array_end();
}

void reply_game(const char *key, const df_board *board) {
    reply_object(key);
    reply_int("width", df_board_width(board));
    reply_int("height", df_board_height(board));
    reply_color("first", df_board_first(board));
    reply_array("moves");
    for (int index = 0; index < df_board_move_count(board); index++) {
        reply_int(NULL, df_board_move(board, index));
    }
    reply_array_end();
    reply_object_end();
}

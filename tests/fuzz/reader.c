/* Feeds the reader, told that the form is FUZZ_FORMAT and left to detect it, and checks each
 * record. */
#include <assert.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "board/board.h"
#include "dropfour.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

typedef struct trickle {
    const uint8_t *bytes;
    size_t left;
    size_t piece;
    unsigned calls;
} trickle;

static ptrdiff_t supply(void *context, char *buffer, size_t capacity, bool wait) {
    trickle *in = context;
    if (!wait && ++in->calls % 5 == 0) {
        return DF_SOURCE_IDLE;
    }
    size_t count = in->left < in->piece ? in->left : in->piece;
    count = count < capacity ? count : capacity;
    memcpy(buffer, in->bytes, count);
    in->bytes += count;
    in->left -= count;
    return (ptrdiff_t)count;
}

static void check_utf8(const char *text) {
    assert(mbstowcs(NULL, text, 0) != (size_t)-1);
}

static void check_message(const char *text) {
    check_utf8(text);
    for (; *text; text++) {
        assert((unsigned char)*text >= ' ' || *text == '\n');
    }
}

static void check_reads_back(const df_board *board, df_format format) {
    char text[2048];
    df_board read;
    assert(df_write_position(board, format, NULL, text, sizeof text) < sizeof text);
    assert(df_read_position(text, NULL, &read, NULL) == DF_OK);
    assert(same_position(&read.now, &board->now) && read.first == board->first);
}

static void check_record(const df_record *record, bool is_first) {
    assert((record->board != NULL) == (record->error.status == DF_OK));
    assert(record->board || (record->error.message[0] && !strchr(record->error.message, '\n')));
    check_message(record->error.message);
    check_message(record->note);
    for (int i = 0; i < record->row.count; i++) {
        check_utf8(record->row.fields[i]);
    }
    if (record->board && is_first) {
        check_reads_back(record->board, record->has_history ? DF_FORMAT_LINK : DF_FORMAT_GRID);
    }
}

static void read_all(trickle in, const df_read_options *options) {
    size_t most_records = in.left + 1;
    df_reader *reader;
    assert(df_reader_new(supply, &in, options, &reader) == DF_OK);
    size_t count = 0;
    for (const df_record *record; (record = df_reader_next(reader));) {
        check_record(record, count == 0);
        count++;
        assert(count <= most_records);
    }
    df_reader_free(reader);
}

/* The length picks the options, so that any ordinary file serves as a seed. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static bool has_locale;
    if (!has_locale) {
        has_locale = setlocale(LC_CTYPE, "C.UTF-8") != NULL;
    }
    df_read_options options = {.zero_based = size % 5 == 1, .typed = size % 3 == 1};
    options.first = size % 11 == 1 ? DF_GOLD : DF_NO_COLOR;
    options.column = size % 37 == 1 ? "name" : NULL;
    if (size % 7 == 1) {
        options.width = DF_MIN_SIDE + (int)(size / 7 % 7);
        options.height = DF_MIN_SIDE + (int)(size / 49 % 7);
    }
    read_all((trickle){bytes, size, size % 2 ? size : 3, 0}, &options);
    options.format = size % 13 == 1 ? FUZZ_RELATIVE : FUZZ_FORMAT;
    read_all((trickle){bytes, size, size, 0}, &options);
    return 0;
}

/* Reads one string of moves a line. */
#include <stdlib.h>

#include "board/board.h"
#include "board/error.h"
#include "notation/text.h"

struct df_reader {
    df_source source;
    void *context;
    span bytes;
    df_read_options options;
    df_board board;
    df_record record;
};

static ptrdiff_t read_bytes(void *context, char *buffer, size_t capacity, bool wait) {
    span *bytes = context;
    (void)wait;
    (void)capacity;
    return is_empty(*bytes) ? 0 : (*buffer = *bytes->at++, 1);
}

df_status df_reader_new(df_source source, void *context, const df_read_options *options,
                        df_reader **reader) {
    *reader = calloc(1, sizeof **reader);
    if (!*reader) {
        return DF_ERROR_MEMORY;
    }
    **reader = (df_reader){source, context, .options = options ? *options : (df_read_options){0}};
    return DF_OK;
}

df_status df_reader_from_bytes(const void *bytes, size_t size, const df_read_options *options,
                               df_reader **reader) {
    df_status status = df_reader_new(read_bytes, NULL, options, reader);
    if (status == DF_OK) {
        (*reader)->bytes = (span){bytes, (const char *)bytes + size};
        (*reader)->context = &(*reader)->bytes;
    }
    return status;
}

df_status df_read_position(const char *text, const df_read_options *options, df_board *board,
                           df_error *error) {
    df_read_options given = options ? *options : (df_read_options){0};
    df_board game;
    df_status status =
        df_board_reset(&game, given.width ? given.width : 7, given.height ? given.height : 6,
                       given.first ? given.first : DF_RED);
    for (; status == DF_OK && *text && !is_space(*text) && strcmp(text, "start") != 0; text++) {
        int lowest = is_letter(*text) ? 'a' : given.zero_based ? '0' : '1';
        status = df_board_play(&game, lower_case(*text) - lowest);
    }
    if (status != DF_OK) {
        return df_refuse(error, status, "%s", df_status_text(status));
    }
    *board = game;
    return DF_OK;
}

const df_record *df_reader_next(df_reader *reader) {
    char line[256] = {0};
    size_t length = 0;
    char next = 0;
    while (reader->source(reader->context, &next, 1, true) > 0 && next != '\n') {
        line[length] = next;
        length += length < sizeof line - 2;
    }
    df_record *record = &reader->record;
    *record = (df_record){.line = record->line + 1, .has_history = true, .note = ""};
    if (df_read_position(line, &reader->options, &reader->board, &record->error) == DF_OK) {
        record->board = &reader->board;
    }
    return length || next == '\n' ? record : NULL;
}

df_row df_reader_headings(const df_reader *reader) {
    return reader->record.headings;
}

void df_reader_free(df_reader *reader) {
    free(reader);
}

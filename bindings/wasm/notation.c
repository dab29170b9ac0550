/* Positions as text and as cells. */
#include <stdlib.h>

#include "reply.h"
#include "session.h"

static void reply_row(const df_record *record) {
    reply_array("row");
    for (int index = 0; index < record->headings.count && index < record->row.count; index++) {
        reply_object(NULL);
        reply_text("heading", record->headings.fields[index]);
        reply_text("text", record->row.fields[index]);
        reply_object_end();
    }
    reply_array_end();
}

static void reply_message(const char *key, const df_message *message, df_audience audience) {
    char text[512];
    df_message_text(message, audience, text, sizeof text);
    reply_object(key);
    reply_text("code", df_message_code(message));
    reply_array("arguments");
    for (int i = 0; df_message_argument(message, i); i++) {
        reply_text(NULL, df_message_argument(message, i));
    }
    reply_array_end();
    reply_text("text", text);
    reply_object_end();
}

static void reply_record(const df_reader *reader, const df_record *record, df_audience audience) {
    reply_object(NULL);
    reply_int("line", (int64_t)record->line);
    if (record->headings.count > 0) {
        reply_row(record);
    }
    if (record->board) {
        reply_game("game", record->board);
        reply_bool("hasHistory", record->has_history);
        reply_int("derived", df_reader_derived(reader));
        reply_text("note", record->note);
        reply_array("notes");
        for (int i = 0; df_reader_note(reader, i); i++) {
            reply_message(NULL, df_reader_note(reader, i), audience);
        }
        reply_array_end();
    } else {
        reply_null("game");
        reply_text("error", record->error.message);
        reply_message("refusal", df_reader_refusal(reader), audience);
    }
    reply_object_end();
}

/* `column` ends with NUL, and is empty for the default. */
EXPORT(read, const void *bytes, size_t size, df_format format, int width, int height,
       df_color first, bool zero_based, bool typed, int most, df_audience audience,
       const char *column, size_t column_size) {
    df_read_options options = {.format = format,
                               .width = width,
                               .height = height,
                               .first = first,
                               .zero_based = zero_based,
                               .typed = typed,
                               .column = column_size > 1 ? column : NULL};
    df_reader *reader;
    df_status status = df_reader_from_bytes(bytes, size, &options, &reader);
    if (status != DF_OK) {
        return reply_failure(status, NULL);
    }
    df_reader_set_audience(reader, audience);
    reply_begin();
    reply_array("records");
    const df_record *record;
    for (int count = 0; count < most && (record = df_reader_next(reader)); count++) {
        reply_record(reader, record, audience);
    }
    reply_array_end();
    df_reader_free(reader);
    return reply_end();
}

EXPORT(write, df_format format, bool zero_based, int derived) {
    df_write_options options = {.zero_based = zero_based};
    size_t size = df_write_derived(session_board(), derived, format, &options, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text) {
        return reply_failure(DF_ERROR_MEMORY, NULL);
    }
    text[0] = '\0';
    df_write_derived(session_board(), derived, format, &options, text, size);
    reply_begin();
    reply_text("text", text);
    free(text);
    return reply_end();
}

EXPORT(from_cells, int width, int height, const uint8_t *cells, size_t count, df_color first) {
    if ((int64_t)count != (int64_t)width * height) {
        return reply_failure(DF_ERROR_ARGUMENT, NULL);
    }
    df_diagnosis diagnosis = {0};
    df_error error = {0};
    df_status status =
        df_board_from_cells(session_board(), width, height, cells, first, &diagnosis, &error);
    if (status != DF_OK && diagnosis.fault == DF_FAULT_NONE) {
        return reply_failure(status, &error);
    }
    reply_begin();
    if (status == DF_OK) {
        reply_game("game", session_board());
        reply_bool("firstAssumed", diagnosis.first_assumed);
    } else {
        reply_null("game");
        reply_text("error", error.message);
        reply_cells("culprits", &diagnosis.cell, diagnosis.cell.column < 0 ? 0 : 1);
    }
    return reply_end();
}

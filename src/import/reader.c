/* The public face of the reader: its options, and its records with their messages. */
#include "import/records.h"
#include "notation/moves.h"

/* A table's cell may hold JSON, whose string may hold a grid. */
enum { MAX_VALUE_DEPTH = 2, MAX_NOTE_BYTES = 320 };

struct df_reader {
    reading blank; /* what each record starts from */
    details parameters;
    bool has_parameters;
    df_audience audience;
    reading target;
    df_record record;
    char notes[MAX_NOTES * MAX_NOTE_BYTES];
    record_stream in;
};

static df_status read_value(reading *target, span text);

static void set_format(reading *blank, df_format format) {
    bool is_layout = format == DF_FORMAT_BOTTOM_UP || format == DF_FORMAT_COLUMNS;
    blank->given_format = format;
    blank->options.format = is_layout ? DF_FORMAT_AUTO : format;
}

df_status df_reader_new(df_source source, void *context, const df_read_options *options,
                        df_reader **reader) {
    reading blank = {.options = options ? *options : (df_read_options){0},
                     .read_value = read_value};
    df_format format = blank.options.format;
    *reader = NULL;
    if (!size_is_supported(expected_width(&blank), expected_height(&blank))) {
        return DF_ERROR_SIZE;
    }
    if (!df_format_name(format) || format == DF_FORMAT_SVG ||
        (unsigned)blank.options.first > DF_GOLD) {
        return DF_ERROR_ARGUMENT;
    }
    df_reader *made = *reader = calloc(1, sizeof *made);
    if (!made) {
        return DF_ERROR_MEMORY;
    }
    set_format(&blank, format);
    made->blank = blank;
    made->in.allows_title = true;
    made->in.lines.unread = span_of("");
    made->in.lines.source = source;
    made->in.lines.context = context;
    return DF_OK;
}

df_status df_reader_from_bytes(const void *bytes, size_t size, const df_read_options *options,
                               df_reader **reader) {
    df_status status = df_reader_new(NULL, NULL, options, reader);
    if (status == DF_OK) {
        (*reader)->in.lines.unread = size ? (span){bytes, (const char *)bytes + size} : span_of("");
        (*reader)->in.lines.ended = true;
    }
    return status;
}

void df_reader_free(df_reader *reader) {
    if (reader) {
        df_free_stream(&reader->in);
        free(reader);
    }
}

void df_reader_set_audience(df_reader *reader, df_audience audience) {
    reader->audience = audience;
}

void df_reader_set_parameter(df_reader *reader, const char *name, const char *value) {
    reading *blank = &reader->blank;
    if (strcmp(name, "from") == 0) {
        df_format format = DF_FORMAT_AUTO;
        while (df_format_name(format) && !is_word(span_of(value), df_format_name(format))) {
            format++;
        }
        set_format(blank, format);
        if (!df_format_name(format) || format == DF_FORMAT_SVG) {
            REFUSE(blank, NO_SUCH_FORM, QUOTE(span_of(value)));
        }
    } else if (strcmp(name, "column") == 0) {
        blank->options.column = value;
    } else {
        df_keep_parameter(blank, &reader->parameters, (entry){span_of(name), span_of(value)});
        reader->has_parameters = true;
    }
}

static bool read_next(df_reader *reader) {
    reading *target = &reader->target;
    reader->blank.list_layout = target->list_layout;
    reader->blank.has_outcomes = target->has_outcomes;
    copy_reading(target, &reader->blank);
    if (reader->has_parameters) {
        df_apply_details(target, &reader->parameters);
    }
    if (is_refused(target)) {
        bool is_first = !reader->in.has_records;
        reader->in.has_records = true;
        return is_first;
    }
    if (!df_read_record(&reader->in, target)) {
        return false;
    }
    if (reader->has_parameters) {
        df_check_details(target, &reader->parameters);
    }
    return true;
}

/* Spaces may part the cells of a UCI row, but not the fields of a table that is written. */
static df_row for_writing(df_row row) {
    row.separator = (char)(row.separator == ' ' ? ',' : row.separator);
    return row;
}

df_row df_reader_headings(const df_reader *reader) {
    return for_writing(reader->in.rows.headings.row);
}

const df_record *df_reader_next(df_reader *reader) {
    if (!read_next(reader)) {
        return NULL;
    }
    const reading *target = &reader->target;
    df_record *record = &reader->record;
    char *end = reader->notes;
    *end = '\0';
    for (int i = 0; i < target->note_count; i++) {
        *end = '\n';
        end += i > 0;
        df_message_text(&target->notes[i], reader->audience, end, MAX_NOTE_BYTES);
        end += strlen(end);
    }
    df_message_to_error(&target->refusal, reader->audience, &record->error);
    record->line = reader->in.line ? reader->in.line : 1;
    record->board = is_refused(target) ? NULL : &target->board;
    record->has_history = record->board && target->has_history;
    record->note = reader->notes;
    record->headings = df_reader_headings(reader);
    record->row = reader->in.has_row ? for_writing(reader->in.rows.current.row) : (df_row){0};
    return record;
}

const df_message *df_reader_refusal(const df_reader *reader) {
    return is_refused(&reader->target) ? &reader->target.refusal : NULL;
}

const df_message *df_reader_note(const df_reader *reader, int index) {
    return index >= 0 && index < reader->target.note_count ? &reader->target.notes[index] : NULL;
}

int df_reader_derived(const df_reader *reader) {
    const reading *target = &reader->target;
    int moves = target->has_history || is_refused(target) ? 0 : target->board.now.discs;
    return target->derived && target->derived < moves ? target->derived : moves;
}

bool df_reader_needs_byte_order_mark(const df_reader *reader) {
    return !reader->in.lines.is_bare_utf8;
}

const char *df_reader_line_end(const df_reader *reader) {
    return reader->in.lines.has_windows_ends ? "\r\n" : "\n";
}

/* Reads text that holds one position, with all that `target` knows so far. */
static df_status read_only_record(reading *target, span text) {
    df_reader *reader;
    target->options.typed = true;
    df_status status = df_reader_from_bytes(text.at, length_of(text), &target->options, &reader);
    if (status != DF_OK) {
        return df_say(&target->refusal, status == DF_ERROR_SIZE     ? SAY_SIZE_OUT_OF_RANGE
                                        : status == DF_ERROR_MEMORY ? SAY_NO_MEMORY
                                                                    : SAY_BAD_OPTIONS);
    }
    if (target->depth) {
        reader->blank = reader->target = *target;
    }
    read_next(reader); /* typed text always gives a record */
    *target = reader->target;
    if (!is_refused(target) && read_next(reader)) {
        REFUSE(target, SEVERAL_POSITIONS);
    }
    df_reader_free(reader);
    return df_message_status(&target->refusal);
}

df_status df_read_position_for(df_audience audience, const char *text,
                               const df_read_options *options, df_board *board, df_error *error) {
    reading target = {.options = options ? *options : (df_read_options){0}};
    if (read_only_record(&target, span_of(text)) != DF_OK) {
        return df_message_to_error(&target.refusal, audience, error);
    }
    *board = target.board;
    return DF_OK;
}

df_status df_read_position(const char *text, const df_read_options *options, df_board *board,
                           df_error *error) {
    return df_read_position_for(DF_FOR_PROGRAM, text, options, board, error);
}

static df_status read_value(reading *target, span text) {
    target->options.format = DF_FORMAT_AUTO;
    target->options.column = NULL;
    bool is_board = length_of(text) == (size_t)expected_cells(target) && has_only(text, "012");
    if (is_refused(target) || (!is_board && df_read_as_number(target, text))) {
        return status_of(target);
    }
    if (target->depth >= MAX_VALUE_DEPTH) {
        return df_read_game(target, text);
    }
    text.at += starts_with(text, "=\""); /* Excel's way to keep digits as text */
    target->depth++;
    df_status status = read_only_record(target, text);
    target->depth--;
    return status;
}

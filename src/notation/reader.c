/* Detects the form of each record and hands it to the code for that form. */
#include "notation/document.h"
#include "notation/grid.h"
#include "notation/move_lines.h"
#include "notation/moves.h"
#include "notation/preamble.h"
#include "notation/uci.h"
#include "notation/unicode.h"

/* A table's cell may hold JSON, whose string may hold a grid. */
enum { MAX_VALUE_DEPTH = 2 };

struct df_reader {
    df_read_options options;
    int depth;
    named_mover mover; /* by the record that this text is a part of */
    span bytes;        /* for df_reader_from_bytes */
    bool has_records;
    bool sought_table;
    bool in_run_of_games; /* the last line was a game by itself */
    bool allows_title;
    line_style style;
    reading target;
    df_record record;
    document json;
    table sheet;
    uci_table uci;
    line_queue lines;
};

static bool is_valid(const df_read_options *options) {
    return df_format_name(options->format) && options->format != DF_FORMAT_SVG &&
           (unsigned)options->first <= DF_GOLD;
}

df_status df_reader_new(df_source source, void *context, const df_read_options *options,
                        df_reader **reader) {
    df_read_options chosen = options ? *options : (df_read_options){0};
    *reader = NULL;
    if (!size_is_supported(chosen.width ? chosen.width : DF_STANDARD_WIDTH,
                           chosen.height ? chosen.height : DF_STANDARD_HEIGHT)) {
        return DF_ERROR_SIZE;
    }
    if (!is_valid(&chosen)) {
        return DF_ERROR_ARGUMENT;
    }
    df_reader *made = *reader = calloc(1, sizeof *made);
    if (!made) {
        return DF_ERROR_MEMORY;
    }
    made->options = chosen;
    made->allows_title = true;
    made->lines.source = source;
    made->lines.context = context;
    return DF_OK;
}

static ptrdiff_t supply_bytes(void *context, char *out, size_t capacity, bool wait) {
    (void)wait;
    span *bytes = context;
    size_t count = length_of(*bytes) < capacity ? length_of(*bytes) : capacity;
    memcpy(out, bytes->at, count);
    bytes->at += count;
    return (ptrdiff_t)count;
}

df_status df_reader_from_bytes(const void *bytes, size_t size, const df_read_options *options,
                               df_reader **reader) {
    df_status status = df_reader_new(supply_bytes, NULL, options, reader);
    if (status == DF_OK) {
        (*reader)->bytes = size ? (span){bytes, (const char *)bytes + size} : span_of("");
        (*reader)->lines.context = &(*reader)->bytes;
    }
    return status;
}

void df_reader_free(df_reader *reader) {
    if (reader) {
        df_free_lines(&reader->lines);
        df_free_table(&reader->sheet);
        df_free_uci_table(&reader->uci);
        buffer_free(&reader->json.text);
        free(reader);
    }
}

df_row df_reader_headings(const df_reader *reader) {
    return reader->sheet.is_open ? reader->sheet.headings.row : reader->uci.headings.row;
}

static bool accepts(const df_reader *reader, df_format format) {
    df_format given = reader->options.format;
    return given == DF_FORMAT_AUTO || given == format ||
           (format == DF_FORMAT_GRID && given == DF_FORMAT_EMOJI);
}

/* Each of the following returns whether it has read a record, good or bad. */

static bool read_document(df_reader *reader) {
    return df_take_document(&reader->lines, &reader->json, &reader->target) != DF_OK;
}

static bool read_drawing(df_reader *reader, span text, bool is_game) {
    reading *target = &reader->target;
    bool may_be_flat = accepts(reader, DF_FORMAT_GRID) || accepts(reader, DF_FORMAT_UCI);
    if (!is_game && may_be_flat && !df_starts_document(text) && df_read_flat_board(target, text)) {
        df_drop_lines(&reader->lines, 1);
        return true;
    }
    /* A row may be a list by itself, but a list that runs on is JSON. */
    bool runs_on = df_starts_document(text) && count_char(text, '[') != count_char(text, ']');
    return accepts(reader, DF_FORMAT_GRID) && !runs_on && df_take_grid(&reader->lines, target);
}

static bool read_line_of_moves(df_reader *reader, span text) {
    df_format format = reader->options.format;
    if (format == DF_FORMAT_GRID || format == DF_FORMAT_EMOJI || format == DF_FORMAT_UCI) {
        REFUSE(&reader->target, "'%s' is not in the %s form", df_excerpt(trimmed(text)).text,
               df_format_name(format));
        df_drop_lines(&reader->lines, 1);
    } else {
        reader->allows_title = df_move_label(text) >= 0;
        reader->in_run_of_games = true;
        df_take_move_lines(&reader->lines, &reader->target, &reader->style);
    }
    return true;
}

static bool read_any_form(df_reader *reader, span text) {
    reading *target = &reader->target;
    bool is_game = accepts(reader, DF_FORMAT_MOVES) && df_is_game(target, text);
    bool may_be_drawn = !is_empty(text) && !(is_game && reader->in_run_of_games);
    if (may_be_drawn && read_drawing(reader, text, is_game)) {
        reader->allows_title = true;
        reader->in_run_of_games = false;
        return true;
    }
    if (df_is_filler(text)) {
        reader->in_run_of_games = false;
        df_skip_lines(&reader->lines, 1, target);
        return false;
    }
    if (df_starts_document(text) &&
        (accepts(reader, DF_FORMAT_JSON) || accepts(reader, DF_FORMAT_GRID))) {
        reader->allows_title = false;
        return read_document(reader);
    }
    if (!is_game && reader->allows_title && !reader->depth &&
        df_skip_title(&reader->lines, target)) {
        return false;
    }
    return reader->options.format == DF_FORMAT_JSON ? read_document(reader)
                                                    : read_line_of_moves(reader, text);
}

static bool read_next_line(df_reader *reader, const text_line *line) {
    reading *target = &reader->target;
    reader->record.line = line->number;
    if (line->too_long) {
        REFUSE(target, "the line is longer than the limit of %d MiB", DF_MAX_TEXT_BYTES >> 20);
        df_drop_lines(&reader->lines, 1);
        return true;
    }
    if (reader->sheet.is_open) {
        bool has_record = df_take_table_row(&reader->sheet, &reader->lines, target);
        reader->record.row = reader->sheet.current.row;
        return has_record;
    }
    if (reader->options.format == DF_FORMAT_PONS) {
        return read_line_of_moves(reader, line->plain);
    }
    if (!reader->sought_table && !reader->depth && accepts(reader, DF_FORMAT_CSV)) {
        reader->sought_table = true;
        if (df_find_table(&reader->sheet, &reader->lines, target) != DF_OK) {
            df_abandon_lines(&reader->lines);
            return true;
        }
        return false;
    }
    if (!reader->uci.separator && !reader->has_records && accepts(reader, DF_FORMAT_UCI)) {
        df_detect_uci_table(&reader->uci, target, line->plain);
    }
    if (!reader->uci.separator) {
        return read_any_form(reader, line->plain);
    }
    bool has_record = read_any_form(reader, df_split_uci_row(&reader->uci, target, line));
    reader->record.row = has_record ? reader->uci.current.row : (df_row){0};
    return has_record;
}

static bool read_end(df_reader *reader) {
    df_error *failure = &reader->lines.failure;
    reader->record.line = reader->lines.lines_read + 1;
    if (failure->status != DF_OK) {
        reader->target.error = *failure;
        failure->status = DF_OK;
        return true;
    }
    if (!reader->options.typed || reader->has_records) {
        return false;
    }
    if (reader->lines.lines_read == 0) {
        df_begin_game(&reader->target);
    } else {
        reader->record.line = 1;
        REFUSE(&reader->target, "there is no position here; the empty board is 'start'");
    }
    return true;
}

static bool read_record(df_reader *reader) {
    while (!df_next_in_document(&reader->json, &reader->target, &reader->record.line)) {
        const text_line *line = df_peek_line(&reader->lines, 0, true);
        if (!line) {
            return read_end(reader);
        }
        if (read_next_line(reader, line)) {
            break;
        }
    }
    return true;
}

const df_record *df_reader_next(df_reader *reader) {
    reading *target = &reader->target;
    df_record *record = &reader->record;
    target->options = reader->options;
    target->depth = reader->depth;
    target->mover = reader->mover;
    target->says_numbering = false;
    target->titled_width = 0;
    target->error.status = DF_OK;
    target->error.message[0] = '\0';
    target->notes[0] = '\0';
    record->row = (df_row){0};
    if (!read_record(reader)) {
        return NULL;
    }
    if (target->error.status == DF_OK) {
        df_check_titled_size(target);
    }
    reader->has_records = true;
    record->error = target->error;
    record->board = target->error.status == DF_OK ? &target->board : NULL;
    record->has_history = record->board && target->has_history;
    record->note = target->notes;
    record->headings = df_reader_headings(reader);

    return record;
}

static df_status read_only_record(reading *target, span text, int depth) {
    df_reader *reader;
    target->options.typed = true;
    df_status status = df_reader_from_bytes(text.at, length_of(text), &target->options, &reader);
    if (status != DF_OK) {
        return df_refuse(&target->error, status, "%s", df_status_text(status));
    }
    reader->depth = depth;
    reader->mover = target->mover;
    df_reader_next(reader); /* typed text always gives a record */
    target->board = reader->target.board;
    target->has_history = reader->target.has_history;
    target->options.first = reader->target.options.first;
    target->mover = reader->target.mover;
    target->error = reader->target.error;
    df_note(target, "%s", reader->target.notes);
    if (target->error.status == DF_OK && df_reader_next(reader)) {
        REFUSE(target, "there is more than one position here");
    }
    df_reader_free(reader);
    return target->error.status;
}

df_status df_read_position(const char *text, const df_read_options *options, df_board *board,
                           df_error *error) {
    reading target = {.options = options ? *options : (df_read_options){0}};
    df_status status = read_only_record(&target, span_of(text), 0);
    if (status == DF_OK) {
        *board = target.board;
    } else if (error) {
        *error = target.error;
    }
    return status;
}

df_status df_read_value(reading *target, span text) {
    target->options.format = DF_FORMAT_AUTO;
    target->options.column = NULL;
    bool is_board = length_of(text) == (size_t)expected_cells(target) && has_only(text, "012");
    if (df_is_number(text) && !is_board) {
        return df_read_number_as_moves(target, text);
    }
    if (target->depth >= MAX_VALUE_DEPTH) {
        return df_read_game(target, text);
    }
    text.at += starts_with(text, "=\""); /* Excel's way to keep digits as text */
    return read_only_record(target, text, target->depth + 1);
}

#include "jobs/input.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "args/usage.h"
#include "io/interrupt.h"
#include "io/output.h"
#include "jobs/engine.h"

enum { LOOK_AHEAD_MILLISECONDS = 100, MAX_NOTE_BYTES = 4096 };

typedef struct input {
    const invocation *call;
    const input_hooks *hooks;
    int descriptor;
    int read_errno;
    int argument; /* from 1; 0 for a stream */
    text notes_shown;
    df_board *ply;
} input;

static ptrdiff_t read_descriptor(void *context, char *buffer, size_t capacity, bool wait) {
    input *in = context;
    readiness state = wait_for_input(in->descriptor, 0);
    if (state == NOT_READY) {
        if (in->hooks->on_idle) {
            in->hooks->on_idle(in->hooks->context);
        }
        state = wait_for_input(in->descriptor, wait ? -1 : LOOK_AHEAD_MILLISECONDS);
    }
    if (state != READY) {
        return state == NOT_READY ? DF_SOURCE_IDLE : DF_SOURCE_END;
    }
    ssize_t count = read(in->descriptor, buffer, capacity);
    in->read_errno = count < 0 ? errno : 0;
    return count < 0 ? DF_SOURCE_FAILED : count;
}

static origin origin_of(const input *in, const df_reader *reader, uint64_t line) {
    origin where = {.line = in->argument ? (uint64_t)in->argument : line,
                    .derived = df_reader_derived(reader),
                    .needs_byte_order_mark = df_reader_needs_byte_order_mark(reader),
                    .line_end = df_reader_line_end(reader)};
    if (!in->argument) {
        snprintf(where.prefix, sizeof where.prefix, "line %" PRIu64 ": ", line);
    } else if (in->call->argument_count > 1) {
        snprintf(where.prefix, sizeof where.prefix, "position %d: ", in->argument);
    }
    return where;
}

/* A data set would repeat the same note on every row. */
static void show_notes(input *in, const char *notes, const origin *where) {
    while (*notes) {
        size_t length = strcspn(notes, "\n");
        text *shown = &in->notes_shown;
        if (!shown->length || !memmem(shown->bytes, shown->length, notes, length)) {
            report("%snote: %.*s", where->prefix, (int)length, notes);
            if (shown->length > MAX_NOTE_BYTES) {
                text_clear(shown);
            }
            text_append_bytes(shown, notes, length);
        }
        notes += length + (notes[length] == '\n');
    }
}

static void deliver(input *in, const df_reader *reader, const df_record *record) {
    origin where = origin_of(in, reader, record->line);
    const df_board *game = record->board;
    show_notes(in, record->note, &where);
    if (game && where.derived && where.derived < df_board_move_count(game)) {
        show_notes(in,
                   "the game starts from a board, so the order of its first moves is worked out",
                   &where);
    } else if (game && !record->has_history) {
        show_notes(in, "a board has no history, so its order of moves is worked out", &where);
    }
    if (game && record->has_history && in->call->every_ply) {
        df_record earlier = *record;
        earlier.board = in->ply;
        df_board_reset(in->ply, df_board_width(game), df_board_height(game), df_board_first(game));
        for (int i = 0; i < df_board_move_count(game) && !interrupted(); i++) {
            in->hooks->on_record(&earlier, &where, in->hooks->context);
            df_board_play(in->ply, df_board_move(game, i));
        }
    }
    if (!interrupted()) {
        in->hooks->on_record(record, &where, in->hooks->context);
    }
}

/* Frees the reader. Returns whether it held any record. */
static bool drain(input *in, df_reader *reader) {
    bool any = false;
    const df_record *record;
    while (!interrupted() && (record = df_reader_next(reader)) && !interrupted()) {
        df_record told = *record;
        if (record->error.status == DF_ERROR_IO) {
            snprintf(told.error.message, sizeof told.error.message, "cannot read the input: %s",
                     strerror(in->read_errno));
        } else if (!record->board && in->argument &&
                   access(in->call->arguments[in->argument - 1], R_OK) == 0) {
            strcpy(told.error.message, "this is a file's name, not a position; use --file");
        }
        deliver(in, reader, &told);
        any = true;
    }
    const df_message *note;
    for (int i = 0; !interrupted() && (note = df_reader_note(reader, i)); i++) {
        char wording[sizeof record->error.message];
        df_message_text(note, DF_FOR_PROGRAM, wording, sizeof wording);
        show_notes(in, wording, &(origin){0});
    }
    df_row headings = df_reader_headings(reader);
    if (!any && headings.count && in->hooks->on_empty_sheet) {
        origin where = origin_of(in, reader, 0);
        in->hooks->on_empty_sheet(headings, &where, in->hooks->context);
    }
    df_reader_free(reader);
    return any;
}

static void read_stream(input *in) {
    const char *path = in->call->file;
    bool is_file = path && strcmp(path, "-") != 0;
    in->descriptor = is_file ? open(path, O_RDONLY) : STDIN_FILENO;
    if (in->descriptor < 0) {
        fail("cannot open %s: %s", path, strerror(errno));
    }
    if (isatty(in->descriptor)) {
        report(
            "type a position, such as 4453, and Enter. An empty line ends a grid; Ctrl-D quits.");
    }
    df_reader *reader;
    df_reader_new(read_descriptor, in, &in->call->reading, &reader);
    if (!drain(in, allocated(reader)) && !interrupted() && !isatty(in->descriptor)) {
        report("note: the input holds no position");
    }
    if (is_file) {
        close(in->descriptor);
    }
}

static void read_argument(input *in, const char *argument) {
    if (strcmp(argument, "-") == 0) {
        in->argument = 0;
        read_stream(in);
        return;
    }
    df_read_options options = in->call->reading;
    options.typed = true;
    df_reader *reader;
    df_reader_from_bytes(argument, strlen(argument), &options, &reader);
    drain(in, allocated(reader));
}

/* As in "move 4 4 5 3". */
static bool seems_unquoted(const invocation *call) {
    for (int i = 0; i < call->argument_count; i++) {
        if (strcspn(call->arguments[i], ",") != 1) {
            return false;
        }
    }
    return call->argument_count > 1;
}

void read_records(const invocation *call, const input_hooks *hooks) {
    if (call->file && call->argument_count) {
        usage_error(call, "give positions as arguments or by --file, not both");
    }
    if (seems_unquoted(call)) {
        report("note: each argument is a position; for one game, join its moves or quote them");
    }
    input in = {.call = call, .hooks = hooks, .ply = new_board(call)};
    for (int i = 0; i < call->argument_count; i++) {
        in.argument = i + 1;
        read_argument(&in, call->arguments[i]);
    }
    if (!call->argument_count) {
        read_stream(&in);
    }
    df_board_free(in.ply);
    text_free(&in.notes_shown);
}

json_t *refusal_json(const origin *where, const char *message) {
    return json_pack("{sI ss}", "line", (json_int_t)where->line, "error", message);
}

bool refuse(const invocation *call, const origin *where, const char *format, ...) {
    text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    report("%s%s", where->prefix, message.bytes);
    if (call->json) {
        print_json(refusal_json(where, message.bytes));
    }
    text_free(&message);
    return false;
}

typedef struct position_loop {
    const invocation *call;
    position_handler handle;
    void *context;
    int status;
} position_loop;

static void handle_record(const df_record *record, const origin *where, void *context) {
    position_loop *loop = context;
    bool answered = record->board ? loop->handle(record, where, loop->context)
                                  : refuse(loop->call, where, "%s", record->error.message);
    flush_output();
    if (!answered) {
        loop->status = EXIT_REFUSED;
    }
}

int for_each_position(const invocation *call, position_handler handle, void *context) {
    position_loop loop = {call, handle, context, EXIT_OK};
    read_records(call, &(input_hooks){.on_record = handle_record, .context = &loop});
    return loop.status;
}

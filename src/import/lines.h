/* Lines of UTF-8 from bytes in any usual encoding, with room to look ahead. */
#ifndef DF_IMPORT_LINES_H
#define DF_IMPORT_LINES_H

#include "notation/buffer.h"
#include "words/message.h"

enum { MAX_LOOK_AHEAD = 256, CHUNK_SIZE = 1 << 14 };

typedef struct text_line {
    uint64_t number;
    span raw;           /* without its line end */
    span plain;         /* see df_append_plain; also without its quoting */
    const char *ending; /* complete once the next line has come */
    bool too_long;      /* then the text is only a placeholder */
    int kind;           /* the line_kind that scene.c has found, or 0 */
    buffer raw_bytes;
    buffer plain_bytes;
} text_line;

typedef struct line_queue {
    df_source source;
    void *context;
    span unread;
    bool ended;           /* nothing comes after `unread` */
    bool is_idle;         /* a look ahead found nothing, so the next need not pause again */
    message_code failure; /* why the input ended early, if it did */
    buffer chunk;

    size_t unit; /* bytes in a code unit; 0 until the encoding is known */
    bool big_endian;
    bool is_bare_utf8; /* or ASCII, with no byte-order mark, as far as its start shows */
    bool has_windows_ends;
    bool after_carriage_return;
    bool skipping_line;

    uint64_t lines_read;
    int head;
    int count; /* of whole lines; the next slot holds the line being read */
    size_t bytes_ahead;
    text_line ring[MAX_LOOK_AHEAD + 1];
} line_queue;

/* Without the "> " of an email or a chat. */
static inline span without_quoting(span line) {
    for (span rest = line; skip_any(&rest, " "), take_word(&rest, ">");) {
        take_word(&rest, " ");
        line = rest;
    }
    return line;
}

/*
 * Line `index` from the current one, valid until it is dropped. NULL past the end, past the room
 * to look ahead, or if it has not come and `wait` is false.
 */
text_line *df_peek_line(line_queue *lines, int index, bool wait);

/* The line without its quoting, or nothing if it has not come. */
static inline span text_at(line_queue *lines, int index) {
    const text_line *line = index < 0 ? NULL : df_peek_line(lines, index, false);
    return line ? line->plain : span_of("");
}

/* The bytes past those lines, read on until they hold `sought`, or pass the limit for a text. */
span df_peek_bytes(line_queue *lines, char sought);
/* Whether any of line `index` has come, which is known without asking the source. */
bool df_has_more_at_hand(const line_queue *lines, int index);
void df_drop_lines(line_queue *lines, int count);
/* Ignores the rest of the input. */
void df_abandon_lines(line_queue *lines);
void df_free_lines(line_queue *lines);

#endif

#include "import/lines.h"

#include "notation/unicode.h"

enum { RING_SIZE = MAX_LOOK_AHEAD + 1, SNIFF_BYTES = 512 };

static text_line *slot(line_queue *lines, int index) {
    return &lines->ring[(lines->head + index) % RING_SIZE];
}

static void stop(line_queue *lines, message_code cause) {
    lines->failure = cause;
    lines->ended = true;
    lines->chunk_at = lines->chunk_end;
    buffer_clear(&slot(lines, lines->count)->raw_bytes);
}

/* False if nothing came. */
static bool refill(line_queue *lines, bool wait) {
    size_t kept = lines->chunk_end - lines->chunk_at;
    memmove(lines->chunk, lines->chunk + lines->chunk_at, kept);
    lines->chunk_at = 0;
    lines->chunk_end = kept;
    ptrdiff_t count =
        lines->source(lines->context, (char *)lines->chunk + kept, CHUNK_SIZE - kept, wait);
    if (count > 0) {
        lines->chunk_end += (size_t)count;
    } else if (count == DF_SOURCE_END) {
        lines->ended = true;
    } else if (count != DF_SOURCE_IDLE || wait) {
        stop(lines, SAY_UNREADABLE);
    }
    return count > 0;
}

static bool opens_with(const line_queue *lines, const char *bytes, size_t count) {
    return lines->chunk_end >= count && memcmp(lines->chunk, bytes, count) == 0;
}

/* ASCII in UTF-16 without a byte-order mark: every other byte is zero. */
static bool has_zeros_at(const line_queue *lines, size_t parity) {
    for (size_t i = 0; i < lines->chunk_end && i < 16; i++) {
        bool is_text = lines->chunk[i] >= ' ' || is_space(lines->chunk[i]);
        if (i % 2 == parity ? lines->chunk[i] != 0 : !is_text) {
            return false;
        }
    }
    return lines->chunk_end >= 2;
}

/* A first line of moves makes it a batch with damaged lines, not a binary file. */
static bool looks_binary(const line_queue *lines) {
    size_t size = lines->chunk_end < SNIFF_BYTES ? lines->chunk_end : SNIFF_BYTES;
    span start = {(const char *)lines->chunk, (const char *)lines->chunk + size};
    size_t controls = 0;
    for (size_t i = 0; i < size; i++) {
        controls += lines->chunk[i] < ' ' && !is_space(lines->chunk[i]) && lines->chunk[i] != 0x1B;
    }
    span first_line = take_until(&start, "\r\n");
    bool opens_with_moves = !is_empty(first_line) && has_only(first_line, "0123456789 -");
    return (controls >= 3 && controls > size / 20 && !opens_with_moves) ||
           opens_with(lines, "%PDF-", 5) || opens_with(lines, "\x89PNG", 4);
}

static void detect_encoding(line_queue *lines) {
    lines->big_endian = opens_with(lines, "\xFE\xFF", 2) || opens_with(lines, "\0\0\xFE\xFF", 4) ||
                        has_zeros_at(lines, 0);
    lines->unit = 1;
    if (opens_with(lines, "\xFF\xFE\0\0", 4) || opens_with(lines, "\0\0\xFE\xFF", 4)) {
        lines->unit = 4;
    } else if (lines->big_endian || opens_with(lines, "\xFF\xFE", 2) || has_zeros_at(lines, 1)) {
        lines->unit = 2;
    } else if (opens_with(lines, "PK\3\4", 4) || opens_with(lines, "\xD0\xCF\x11\xE0", 4)) {
        stop(lines, SAY_BINARY_ARCHIVE);
    } else if (opens_with(lines, "\x1F\x8B", 2)) {
        stop(lines, SAY_BINARY_GZIP);
    } else if (looks_binary(lines)) {
        stop(lines, SAY_BINARY);
    }
    lines->is_bare_utf8 = lines->unit == 1 && !opens_with(lines, "\xEF\xBB\xBF", 3);
    /* A longer character may be cut off where the chunk ends. */
    for (span rest = {(const char *)lines->chunk, (const char *)lines->chunk + lines->chunk_end};
         length_of(rest) > 3 || last_char(rest) == '\n';) {
        const char *start = rest.at;
        lines->is_bare_utf8 &= df_take_character(&rest) < 0x80 || rest.at > start + 1;
    }
}

static bool is_plain_ascii(span text) {
    for (; !is_empty(text); text.at++) {
        if ((char_at(text, 0) < ' ' && *text.at != '\t') || char_at(text, 0) >= 0x80) {
            return false;
        }
    }
    return true;
}

static void make_plain(text_line *line) {
    for (span rest = line->raw; !is_empty(rest);) {
        df_append_character(&line->plain_bytes, df_take_character(&rest));
    }
    buffer undecoded = line->raw_bytes;
    line->raw_bytes = line->plain_bytes;
    line->plain_bytes = undecoded;
    line->plain_bytes.length = 0;
    line->raw = buffer_span(&line->raw_bytes);
    df_append_plain(&line->plain_bytes, line->raw);
    line->plain = buffer_span(&line->plain_bytes);
}

static void finish_line(line_queue *lines) {
    text_line *line = slot(lines, lines->count);
    line->too_long = line->raw_bytes.length > DF_MAX_TEXT_BYTES;
    line->raw = line->plain = line->too_long ? span_of("?") : buffer_span(&line->raw_bytes);
    if (!is_plain_ascii(line->raw)) {
        make_plain(line);
    }
    line->plain = without_quoting(line->plain);
    if (line->raw_bytes.failed || line->plain_bytes.failed) {
        stop(lines, SAY_NO_MEMORY);
        return;
    }
    line->number = ++lines->lines_read;
    lines->bytes_ahead += line->raw_bytes.length;
    lines->count++;
}

static uint32_t take_unit(line_queue *lines) {
    uint32_t code = 0;
    for (int i = 0; i < lines->unit; i++) {
        int shift = 8 * (lines->big_endian ? lines->unit - 1 - i : i);
        code |= (uint32_t)lines->chunk[lines->chunk_at++] << shift;
    }
    return code;
}

static void append_wide_unit(line_queue *lines, buffer *out, uint32_t code) {
    uint32_t high = lines->high_surrogate;
    lines->high_surrogate = code >> 10 == 0xD800 >> 10 ? code : 0;
    if (high && code >> 10 == 0xDC00 >> 10) {
        df_append_character(out, 0x10000 + ((high & 0x3FF) << 10 | (code & 0x3FF)));
    } else if (!lines->high_surrogate) {
        df_append_character(out, code);
    }
}

/* Takes the rest of the line as far as the chunk has it, for the byte just taken is part of it. */
static void append_byte_run(line_queue *lines, buffer *out) {
    size_t start = lines->chunk_at - 1;
    while (lines->chunk_at < lines->chunk_end && lines->chunk[lines->chunk_at] != '\n' &&
           lines->chunk[lines->chunk_at] != '\r') {
        lines->chunk_at++;
    }
    buffer_append(out, lines->chunk + start, lines->chunk_at - start);
}

static void consume_unit(line_queue *lines) {
    buffer *out = &slot(lines, lines->count)->raw_bytes;
    uint32_t code = take_unit(lines);
    bool completes_pair = code == '\n' && lines->after_carriage_return;
    lines->after_carriage_return = code == '\r';
    if (code == '\n' || code == '\r') {
        lines->has_windows_ends |= completes_pair && lines->lines_read == 1;
        slot(lines, lines->count + (completes_pair ? RING_SIZE - 1 : 0))->ending =
            completes_pair ? "\r\n"
            : code == '\r' ? "\r"
                           : "\n";
        if (!completes_pair && !lines->skipping_line) {
            finish_line(lines);
        }
        lines->skipping_line = false;
    } else if (!lines->skipping_line) {
        if (lines->unit == 1) {
            append_byte_run(lines, out);
        } else {
            append_wide_unit(lines, out, code);
        }
        if (out->length > DF_MAX_TEXT_BYTES) {
            finish_line(lines);
            lines->skipping_line = true;
        }
    }
}

/* Four bytes show the encoding, but a shorter line must be answered without waiting for more. */
static bool can_detect_encoding(const line_queue *lines) {
    size_t size = lines->chunk_end;
    return size >= 4 || lines->ended || (size && is_among(lines->chunk[size - 1], "\r\n"));
}

const text_line *df_peek_line(line_queue *lines, int index, bool wait) {
    while (index >= lines->count) {
        if (lines->count == MAX_LOOK_AHEAD || lines->bytes_ahead > DF_MAX_TEXT_BYTES) {
            return NULL;
        }
        if (!lines->unit && can_detect_encoding(lines)) {
            detect_encoding(lines);
        } else if (lines->unit && lines->chunk_end - lines->chunk_at >= (size_t)lines->unit) {
            consume_unit(lines);
        } else if (lines->ended && slot(lines, lines->count)->raw_bytes.length) {
            finish_line(lines);
        } else if (lines->ended || (!refill(lines, wait) && !lines->ended)) {
            return NULL;
        }
    }
    return slot(lines, index);
}

bool df_has_more_at_hand(const line_queue *lines, int index) {
    size_t line_feed = lines->after_carriage_return ? (size_t)lines->unit : 0;
    return index < lines->count || lines->chunk_end - lines->chunk_at > line_feed;
}

buffer *df_line_memo(line_queue *lines, int index) {
    return &slot(lines, index)->memo;
}

void df_drop_lines(line_queue *lines, int count) {
    for (; count > 0 && lines->count; count--) {
        text_line *line = slot(lines, 0);
        lines->bytes_ahead -= line->raw_bytes.length;
        buffer_clear(&line->raw_bytes);
        buffer_clear(&line->plain_bytes);
        buffer_clear(&line->memo);
        lines->head = (lines->head + 1) % RING_SIZE;
        lines->count--;
    }
}

void df_abandon_lines(line_queue *lines) {
    df_drop_lines(lines, lines->count);
    stop(lines, SAY_NOTHING);
}

void df_free_lines(line_queue *lines) {
    for (int i = 0; i < RING_SIZE; i++) {
        buffer_free(&lines->ring[i].raw_bytes);
        buffer_free(&lines->ring[i].plain_bytes);
        buffer_free(&lines->ring[i].memo);
    }
}

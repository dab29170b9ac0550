#include "import/lines.h"

#include "notation/unicode.h"

enum { RING_SIZE = MAX_LOOK_AHEAD + 1, SNIFF_BYTES = 512 };

static text_line *slot(line_queue *lines, int index) {
    return &lines->ring[(lines->head + index) % RING_SIZE];
}

static void stop(line_queue *lines, message_code cause) {
    lines->failure = cause;
    lines->ended = true;
    lines->unread.at = lines->unread.end;
    buffer_clear(&slot(lines, lines->count)->raw_bytes);
}

/* False if nothing has come yet. */
static bool refill(line_queue *lines, bool wait) {
    if (lines->is_idle && !wait) {
        return false;
    }
    char bytes[CHUNK_SIZE];
    ptrdiff_t count = lines->source(lines->context, bytes, sizeof bytes, wait);
    lines->chunk.length = length_of(lines->unread);
    if (lines->chunk.bytes) {
        memmove(lines->chunk.bytes, lines->unread.at, lines->chunk.length);
    }
    buffer_append(&lines->chunk, bytes, count > 0 ? (size_t)count : 0);
    lines->unread = buffer_span(&lines->chunk);
    lines->ended = count == DF_SOURCE_END;
    lines->is_idle = count == DF_SOURCE_IDLE;
    if (lines->chunk.failed || (count < 0 && (count != DF_SOURCE_IDLE || wait))) {
        stop(lines, lines->chunk.failed ? SAY_NO_MEMORY : SAY_UNREADABLE);
    }
    return count > 0 || lines->ended;
}

static span first_bytes(span bytes, size_t count) {
    return (span){bytes.at, length_of(bytes) < count ? bytes.end : bytes.at + count};
}

static bool opens_with(span bytes, const char *signature, size_t count) {
    return length_of(bytes) >= count && memcmp(bytes.at, signature, count) == 0;
}

/* ASCII in UTF-16 without a byte-order mark: every other byte is zero. */
static bool has_zeros_at(span start, size_t parity) {
    for (size_t i = 0; i < length_of(start) && i < 16; i++) {
        int byte = char_at(start, i);
        if (i % 2 == parity ? byte != 0 : byte < ' ' && !is_space(byte)) {
            return false;
        }
    }
    return length_of(start) >= 2;
}

/* A first line of moves makes it a batch with damaged lines, not a binary file. */
static bool looks_binary(span start) {
    size_t controls = 0;
    for (size_t i = 0; i < length_of(start); i++) {
        controls += char_at(start, i) < ' ' && !is_space(start.at[i]) && start.at[i] != 0x1B;
    }
    span first_line = take_until(&(span){start.at, start.end}, "\r\n");
    bool opens_with_moves = !is_empty(first_line) && has_only(first_line, "0123456789 -");
    return (controls >= 3 && controls > length_of(start) / 20 && !opens_with_moves) ||
           opens_with(start, "%PDF-", 5) || opens_with(start, "\x89PNG", 4);
}

static void detect_encoding(line_queue *lines) {
    span start = first_bytes(lines->unread, CHUNK_SIZE);
    lines->big_endian = opens_with(start, "\xFE\xFF", 2) || opens_with(start, "\0\0\xFE\xFF", 4) ||
                        has_zeros_at(start, 0);
    lines->unit = 1;
    if (opens_with(start, "\xFF\xFE\0\0", 4) || opens_with(start, "\0\0\xFE\xFF", 4)) {
        lines->unit = 4;
    } else if (lines->big_endian || opens_with(start, "\xFF\xFE", 2) || has_zeros_at(start, 1)) {
        lines->unit = 2;
    } else if (opens_with(start, "PK\3\4", 4) || opens_with(start, "\xD0\xCF\x11\xE0", 4)) {
        stop(lines, SAY_BINARY_ARCHIVE);
    } else if (opens_with(start, "\x1F\x8B", 2)) {
        stop(lines, SAY_BINARY_GZIP);
    } else if (looks_binary(first_bytes(start, SNIFF_BYTES))) {
        stop(lines, SAY_BINARY);
    }
    lines->is_bare_utf8 = lines->unit == 1 && !opens_with(start, "\xEF\xBB\xBF", 3);
    /* A longer character may be cut off where the chunk ends. */
    while (length_of(start) > 3 || last_char(start) == '\n') {
        const char *before = start.at;
        lines->is_bare_utf8 &= df_take_character(&start) < 0x80 || start.at > before + 1;
    }
}

static inline uint32_t take_unit(const line_queue *lines, span *bytes) {
    uint32_t code = (unsigned char)*bytes->at++;
    for (size_t i = 1; i < lines->unit; i++) {
        uint32_t byte = (unsigned char)*bytes->at++;
        code = lines->big_endian ? code << 8 | byte : code | byte << 8 * i;
    }
    return code;
}

static void decode(const line_queue *lines, text_line *line) {
    buffer undecoded = line->raw_bytes;
    line->raw_bytes = (buffer){.failed = undecoded.failed};
    for (span rest = line->raw; !is_empty(rest);) {
        uint32_t code = lines->unit == 1 ? df_take_character(&rest) : take_unit(lines, &rest);
        bool is_pair = is_high_surrogate(code) && !is_empty(rest);
        df_append_character(&line->raw_bytes,
                            is_pair ? from_surrogates(code, take_unit(lines, &rest)) : code);
    }
    buffer_free(&undecoded);
    line->raw = buffer_span(&line->raw_bytes);
    line->plain = df_append_plain(&line->plain_bytes, line->raw);
}

static bool is_plain_ascii(span text) {
    while ((char_at(text, 0) >= ' ' && char_at(text, 0) < 0x80) || char_at(text, 0) == '\t') {
        text.at++;
    }
    return is_empty(text);
}

static void finish_line(line_queue *lines, bool too_long) {
    text_line *line = slot(lines, lines->count);
    line->too_long = too_long;
    line->kind = 0;
    line->raw = line->plain = too_long ? span_of("?") : buffer_span(&line->raw_bytes);
    if (!too_long && (lines->unit > 1 || !is_plain_ascii(line->raw))) {
        decode(lines, line);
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

/* Takes as much of the next line as has come. One that is too long is answered before its end. */
static void take_text(line_queue *lines) {
    span rest = lines->unread;
    span text = {rest.at, rest.at};
    uint32_t code = 0;
    while (length_of(rest) >= lines->unit && (code = take_unit(lines, &rest)) != '\n' &&
           code != '\r') {
        text.end = rest.at;
    }
    lines->unread = rest;
    bool is_whole = rest.at > text.end;
    text_line *line = slot(lines, lines->count);
    if (code == '\n' && is_empty(text) && lines->after_carriage_return) {
        lines->has_windows_ends |= lines->lines_read == 1;
        slot(lines, lines->count + RING_SIZE - 1)->ending = "\r\n";
    } else if (!lines->skipping_line) {
        buffer_append(&line->raw_bytes, text.at, length_of(text));
        line->ending = code == '\r' ? "\r" : "\n";
        lines->skipping_line = line->raw_bytes.length > DF_MAX_TEXT_BYTES * lines->unit;
        if (is_whole || lines->skipping_line) {
            finish_line(lines, lines->skipping_line);
        }
    }
    lines->skipping_line &= !is_whole;
    lines->after_carriage_return = code == '\r';
}

text_line *df_peek_line(line_queue *lines, int index, bool wait) {
    while (index >= lines->count) {
        size_t size = length_of(lines->unread);
        if (lines->count == MAX_LOOK_AHEAD || lines->bytes_ahead > DF_MAX_TEXT_BYTES) {
            return NULL;
        }
        /* Four bytes show the encoding, but a shorter line must be answered without more. */
        if (!lines->unit &&
            (size >= 4 || lines->ended || is_among(last_char(lines->unread), "\r\n"))) {
            detect_encoding(lines);
        } else if (lines->unit && size >= lines->unit) {
            take_text(lines);
        } else if (lines->ended && slot(lines, lines->count)->raw_bytes.length) {
            finish_line(lines, false);
        } else if (lines->ended || !refill(lines, wait)) {
            return NULL;
        }
    }
    return slot(lines, index);
}

span df_peek_bytes(line_queue *lines, char sought) {
    for (size_t seen = 0; !lines->ended && seen < DF_MAX_TEXT_BYTES &&
                          !find_char((span){lines->unread.at + seen, lines->unread.end}, sought);) {
        seen = length_of(lines->unread);
        refill(lines, true);
    }
    return lines->unread;
}

bool df_has_more_at_hand(const line_queue *lines, int index) {
    size_t line_feed = lines->after_carriage_return ? lines->unit : 0;
    return index < lines->count || length_of(lines->unread) > line_feed;
}

void df_drop_lines(line_queue *lines, int count) {
    for (; count > 0 && lines->count; count--) {
        text_line *line = slot(lines, 0);
        lines->bytes_ahead -= line->raw_bytes.length;
        buffer_clear(&line->raw_bytes);
        buffer_clear(&line->plain_bytes);
        lines->head = (lines->head + 1) % RING_SIZE;
        lines->count--;
    }
}

void df_abandon_lines(line_queue *lines) {
    df_drop_lines(lines, lines->count);
    stop(lines, SAY_NOTHING);
}

void df_free_lines(line_queue *lines) {
    buffer_free(&lines->chunk);
    for (int i = 0; i < RING_SIZE; i++) {
        buffer_free(&lines->ring[i].raw_bytes);
        buffer_free(&lines->ring[i].plain_bytes);
    }
}

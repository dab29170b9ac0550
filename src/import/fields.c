/* Splitting a row of CSV into its fields. */
#include "import/sheet.h"

static void clear_fields(fields *out) {
    buffer_clear(&out->text);
    buffer_clear(&out->pointers);
    out->row = (df_row){0};
}

/* Adds one line to a row. `quoted` says whether it starts, and then ends, inside quotes. */
static void add_line(fields *out, span line, char separator, bool *quoted) {
    bool at_start = !*quoted;
    for (; !is_empty(line); line.at++) {
        if (at_start) {
            span rest = line;
            skip_any(&rest, separator == ' ' ? "" : " ");
            at_start = false;
            if (char_at(rest, 0) == '"') {
                *quoted = true;
                line.at = rest.at;
                continue;
            }
        }
        if (*quoted && *line.at == '"' && char_at(line, 1) != '"') {
            *quoted = false;
            continue;
        }
        line.at += *quoted && *line.at == '"';
        at_start = !*quoted && *line.at == separator;
        buffer_add(&out->text, at_start ? '\0' : *line.at);
    }
}

static bool index_fields(fields *out, char separator) {
    buffer_add(&out->text, '\0');
    span text = buffer_span(&out->text);
    int count = 0;
    for (; !out->text.failed && !is_empty(text) && count < DF_MAX_FIELDS; count++) {
        buffer_append(&out->pointers, &text.at, sizeof text.at);
        text.at += strlen(text.at) + 1;
    }
    bool complete = !out->text.failed && !out->pointers.failed;
    out->row =
        (df_row){complete ? count : 0, separator, (const char *const *)(void *)out->pointers.bytes};
    return complete && is_empty(text);
}

bool df_split_fields(fields *out, span line, char separator) {
    clear_fields(out);
    add_line(out, line, separator, &(bool){false});
    return index_fields(out, separator);
}

/* Whether the quote that would close a field has more of a field after it, so that it opens one. */
static bool reopens_quote(span line, char separator) {
    do {
        take_until(&line, "\"");
    } while (take_word(&line, "\"\""));
    bool has_quote = take_word(&line, "\"");
    skip_any(&line, " ");
    return has_quote && char_at(line, 0) >= ' ' && *line.at != separator;
}

/* Whether a quote that is still open after all the lines in sight is closed later. */
static bool closes_later(line_queue *lines, char separator) {
    span rest = df_peek_bytes(lines, '"');
    return find_char(rest, '"') && !reopens_quote(rest, separator);
}

/* The rest of such a field must not be taken for rows. */
static df_status skip_long_field(line_queue *lines, char separator, reading *target) {
    uint64_t last = lines->lines_read;
    df_drop_lines(lines, lines->count);
    fields rest = {0};
    const text_line *line;
    for (bool quoted = true; quoted && (line = df_peek_line(lines, 0, true));
         df_drop_lines(lines, 1)) {
        last = line->number;
        clear_fields(&rest);
        add_line(&rest, line->raw, separator, &quoted);
    }
    df_free_fields(&rest);
    return REFUSE(target, FIELD_TOO_LONG, MAX_LOOK_AHEAD, (int)last);
}

df_status df_take_fields(fields *out, line_queue *lines, df_row headings, reading *target) {
    char separator = headings.separator;
    bool quoted = false;
    bool hides_row = false;
    int count = 0;
    clear_fields(out);
    do {
        const text_line *line = df_peek_line(lines, count, true);
        if (!line || line->too_long || (count && reopens_quote(line->raw, separator))) {
            df_split_fields(out, df_peek_line(lines, 0, true)->raw, separator);
            if (count == MAX_LOOK_AHEAD && closes_later(lines, separator)) {
                return skip_long_field(lines, separator, target);
            }
            df_drop_lines(lines, 1);
            return count < MAX_LOOK_AHEAD ? REFUSE(target, STRAY_QUOTE)
                                          : REFUSE(target, OPEN_QUOTE, MAX_LOOK_AHEAD);
        }
        const char *ending = count ? df_peek_line(lines, count - 1, true)->ending : "";
        buffer_append(&out->text, ending, strlen(ending));
        span inside = take_until(&(span){line->raw.at, line->raw.end}, "\"");
        hides_row |= count && separator && count_char(inside, separator) >= headings.count - 1 &&
                     has_any(inside, "0123456789");
        add_line(out, line->raw, separator, &quoted);
        count++;
    } while (quoted);
    if (hides_row) {
        NOTE(target, ROWS_IN_QUOTES, (int)df_peek_line(lines, count - 1, true)->number);
    }
    df_drop_lines(lines, count);
    return index_fields(out, separator) ? DF_OK : REFUSE(target, TOO_MANY_FIELDS, DF_MAX_FIELDS);
}

void df_free_fields(fields *all) {
    buffer_free(&all->text);
    buffer_free(&all->pointers);
}

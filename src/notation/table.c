#include "notation/table.h"

#include "notation/unicode.h"

static const char separators[] = "\t;,|";

/* The best first. Vaguer ones, such as "game" or "move", too often head a number. */
static const char known_headings[] =
    "moves movelist movesequence movestring movesplayed sequence position pos opening board grid "
    "link url";

enum { BEST_RATING = 100 };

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
            skip_any(&rest, " ");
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
    buffer_add(&out->text, *quoted ? '\n' : '\0');
}

/* False if the fields are too many, or memory ran out. */
static bool index_fields(fields *out, char separator) {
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
    bool quoted = false;
    clear_fields(out);
    add_line(out, line, separator, &quoted);
    if (!out->text.failed) {
        out->text.bytes[out->text.length - 1] = '\0';
    }
    return index_fields(out, separator);
}

/* Headings match whatever their case, their spacing and a remark in brackets. */
static void append_heading(buffer *out, const char *heading) {
    buffer plain = {0};
    df_append_plain(&plain, span_of(heading));
    span text = buffer_span(&plain);
    for (span name = take_until(&text, "(["); !is_empty(name); name.at++) {
        buffer_append(out, name.at, !is_among(*name.at, " \t_-#*'\""));
    }
    buffer_free(&plain);
}

static int rate_heading(const char *heading, const char *wanted) {
    buffer name = {0};
    buffer wanted_name = {0};
    append_heading(&name, heading);
    int rank = index_among(buffer_span(&name), known_headings);
    if (wanted) {
        append_heading(&wanted_name, wanted);
        bool is_exact = same_word(trimmed(span_of(heading)), span_of(wanted));
        bool is_alike = name.length && same_word(buffer_span(&name), buffer_span(&wanted_name));
        rank = is_exact ? 0 : is_alike ? 1 : -1;
    }
    buffer_free(&name);
    buffer_free(&wanted_name);
    return rank < 0 ? 0 : BEST_RATING - rank;
}

/* Returns the best rating, and how many columns have it. */
static int find_column(df_row headings, const char *wanted, int *column, int *ties) {
    int best = 0;
    for (int i = 0; headings.fields && i < headings.count; i++) {
        int rating = rate_heading(headings.fields[i], wanted);
        *ties = rating > best ? 1 : *ties + (rating == best);
        *column = rating > best ? i : *column;
        best = rating > best ? rating : best;
    }
    return best;
}

int df_rate_headings(table *sheet, const reading *target, span line) {
    int best = 0;
    int most_columns = 0;
    for (const char *separator = separators; *separator; separator++) {
        int column = 0;
        int ties = 0;
        df_split_fields(&sheet->headings, line, *separator);
        df_row row = sheet->headings.row;
        int rating = find_column(row, target->options.column, &column, &ties);
        if (rating && (rating > best || (rating == best && row.count > most_columns))) {
            best = rating;
            most_columns = row.count;
            sheet->separator = (char)(row.count > 1 ? *separator : 0);
        }
    }
    return best;
}

static int column_headed(df_row headings, const char *name) {
    int column = -1;
    int ties = 0;
    find_column(headings, name, &column, &ties);
    return column;
}

/* "moves" may be a count, where another column holds the game. */
static bool has_rival_column(const table *sheet) {
    df_row headings = sheet->headings.row;
    for (int i = 0; i < headings.count; i++) {
        if (i != sheet->column && rate_heading(headings.fields[i], NULL)) {
            return true;
        }
    }
    return false;
}

df_status df_open_table(table *sheet, line_queue *lines, reading *target) {
    span line = df_peek_line(lines, 0, true)->raw;
    int rating = df_rate_headings(sheet, target, line);
    if (!df_split_fields(&sheet->headings, line, sheet->separator) || !rating) {
        return REFUSE(target, "the table has more than the limit of %d columns", DF_MAX_FIELDS);
    }
    df_drop_lines(lines, 1);
    df_row headings = sheet->headings.row;
    int ties = 0;
    sheet->history_column = column_headed(headings, "history");
    sheet->size_column = column_headed(headings, "size");
    sheet->width_column = column_headed(headings, "width");
    sheet->height_column = column_headed(headings, "height");
    find_column(headings, target->options.column, &sheet->column, &ties);
    excerpt name = df_excerpt(span_of(headings.fields[sheet->column]));
    if (ties > 1) {
        return REFUSE(target,
                      "%d columns are headed like '%s'; rename all but one, or name it "
                      "exactly with --column",
                      ties, name.text);
    }
    bool is_doubtful = rating < BEST_RATING ? headings.count > 1 : has_rival_column(sheet);
    if (is_doubtful && !target->options.column) {
        df_note(target, "positions are read from the column '%s'; --column names another",
                name.text);
    }
    sheet->is_open = true;
    return DF_OK;
}

static df_status take_fields(table *sheet, line_queue *lines, reading *target) {
    bool quoted = false;
    int count = 0;
    clear_fields(&sheet->current);
    do {
        const text_line *line = df_peek_line(lines, count++, true);
        if (!line || line->too_long) {
            df_split_fields(&sheet->current, df_peek_line(lines, 0, true)->raw, sheet->separator);
            df_drop_lines(lines, 1);
            return REFUSE(target, "a quote is not closed within %d lines", MAX_LOOK_AHEAD);
        }
        add_line(&sheet->current, line->raw, sheet->separator, &quoted);
    } while (quoted);
    df_drop_lines(lines, count);
    if (!index_fields(&sheet->current, sheet->separator)) {
        return REFUSE(target, "the row has more than the limit of %d fields", DF_MAX_FIELDS);
    }
    return DF_OK;
}

/* A blank row, a Markdown rule or fence, a comment, or the headings again where files were joined.
 */
static bool holds_nothing(const table *sheet, const text_line *line) {
    span text = trimmed(line->plain);
    bool is_remark =
        (starts_with(text, "#") || starts_with(text, "```")) && !find_char(text, sheet->separator);
    return has_only(text, " \t,;|\"") || is_remark ||
           (sheet->separator == '|' && has_only(text, "|-: "));
}

static bool repeats_headings(const table *sheet) {
    return same_word(buffer_span(&sheet->current.text), buffer_span(&sheet->headings.text));
}

static span field_of(df_row row, int column) {
    return trimmed(
        span_of(row.fields && column >= 0 && column < row.count ? row.fields[column] : ""));
}

static int side_in(span field) {
    int side = take_number(&field);
    return has_only(field, ".0") && side >= DF_MIN_SIDE && side <= DF_MAX_SIDE ? side : 0;
}

/* Columns with these headings may be about anything, so only what looks like a size counts. */
static df_status carry_row_size(const table *sheet, df_row row, reading *target) {
    span size = field_of(row, sheet->size_column);
    int width = side_in(field_of(row, sheet->width_column));
    int height = side_in(field_of(row, sheet->height_column));
    if (df_parse_size(size, &width, &height) != DF_ERROR_INPUT) {
        return df_carry_size_text(target, size);
    }
    return width && height ? df_carry_size(target, width, height) : DF_OK;
}

bool df_take_table_row(table *sheet, line_queue *lines, reading *target) {
    if (holds_nothing(sheet, df_peek_line(lines, 0, true))) {
        df_drop_lines(lines, 1);
        return false;
    }
    if (take_fields(sheet, lines, target) != DF_OK) {
        return true;
    }
    if (repeats_headings(sheet)) {
        return false;
    }
    df_row row = sheet->current.row;
    while (row.count > sheet->headings.row.count && is_empty(field_of(row, row.count - 1))) {
        row.count--;
    }
    if (row.count > sheet->headings.row.count) {
        REFUSE(target,
               "the row has %d fields, but there are %d headings; put a field that holds "
               "the separator in quotes",
               row.count, sheet->headings.row.count);
    } else if (is_empty(field_of(row, sheet->column))) {
        REFUSE(target, "the row has no position; the empty board is 'start'");
    } else if (carry_row_size(sheet, row, target) == DF_OK) {
        df_read_value(target, field_of(row, sheet->column));
        target->has_history &= !is_word(field_of(row, sheet->history_column), "false");
    }
    return true;
}

void df_free_fields(fields *row) {
    buffer_free(&row->text);
    buffer_free(&row->pointers);
}

void df_free_table(table *sheet) {
    df_free_fields(&sheet->headings);
    df_free_fields(&sheet->current);
}

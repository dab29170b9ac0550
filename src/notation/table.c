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

static void find_detail_columns(table *sheet) {
    df_row headings = sheet->headings.row;
    for (int kind = 0; kind < DETAIL_COUNT; kind++) {
        sheet->detail_columns[kind] = -1;
    }
    buffer name = {0};
    for (int i = headings.count - 1; i >= 0; i--) {
        buffer_clear(&name);
        append_heading(&name, headings.fields[i]);
        detail kind = df_detail_named(buffer_span(&name));
        if (kind < DETAIL_COUNT && i != sheet->column) {
            sheet->detail_columns[kind] = i;
        }
    }
    buffer_free(&name);
}

/* As in "Moves (0-6)" or "moves [zero-based]". */
static bool says_from_0(const char *heading) {
    span remark = span_of(heading);
    take_until(&remark, "([");
    skip_any(&remark, "([ ");
    take_word(&remark, "from ");
    return starts_with(remark, "0") || starts_with(remark, "zero");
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
    find_column(headings, target->options.column, &sheet->column, &ties);
    find_detail_columns(sheet);
    sheet->counts_from_0 = says_from_0(headings.fields[sheet->column]);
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

static bool is_side(span field) {
    return whole_number(field) >= DF_MIN_SIDE && whole_number(field) <= DF_MAX_SIDE;
}

/* Columns with such headings may be about anything, so a value must look the part. */
static bool looks_like(detail kind, span field) {
    switch (kind) {
    case DETAIL_WIDTH:
    case DETAIL_HEIGHT:
        return is_side(field);
    case DETAIL_SIZE:
        return df_parse_size(field, &(int){0}, &(int){0}) != DF_ERROR_INPUT;
    case DETAIL_IN_A_ROW:
        return whole_number(field) > 1;
    case DETAIL_FIRST:
        return df_parse_color(field) != DF_NO_COLOR;
    default:
        return !is_empty(field);
    }
}

static details details_of(const table *sheet, df_row row, reading *target) {
    details given = df_no_details();
    for (detail kind = 0; kind < DETAIL_COUNT; kind++) {
        int column = sheet->detail_columns[kind];
        if (column >= 0 && looks_like(kind, field_of(row, column))) {
            given.entries[kind] =
                (entry){field_of(sheet->headings.row, column), field_of(row, column)};
        }
    }
    entry *width = &given.entries[DETAIL_WIDTH];
    entry *height = &given.entries[DETAIL_HEIGHT];
    if (is_empty(width->name) != is_empty(height->name)) {
        df_note(target, "the column '%s' alone is not taken for the size; see --size",
                df_excerpt(is_empty(width->name) ? height->name : width->name).text);
        *width = *height = no_entry();
    }
    return given;
}

static void read_row(const table *sheet, df_row row, reading *target) {
    details given = details_of(sheet, row, target);
    target->options.zero_based |= sheet->counts_from_0;
    if (df_apply_details(target, &given) == DF_OK &&
        df_read_value(target, field_of(row, sheet->column)) == DF_OK) {
        df_check_details(target, &given);
    }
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
    } else {
        read_row(sheet, row, target);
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

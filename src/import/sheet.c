#include "import/sheet.h"

#include "import/flat.h"

/* A blank row, a Markdown rule or fence, or a comment. */
static bool holds_nothing(const text_line *line, char separator) {
    span text = trimmed(line->plain);
    bool is_remark =
        (starts_with(text, "#") || starts_with(text, "```")) && !find_char(text, separator);
    return has_only(text, " \t,;|\"") || is_remark || starts_with(text, "%") ||
           (separator == '|' && has_only(text, "|-: "));
}

/* The label of a row that sums up the others; else nothing. */
static span label_of_total(df_row row) {
    for (int column = 0; column < row.count; column++) {
        span field = stripped(field_of(row, column), "*: ");
        if (!is_empty(field)) {
            bool is_total = is_letter(*field.at) &&
                            is_one_of(span_of(df_key_name(field).text),
                                      "total totals subtotal grandtotal sum average mean");
            return is_total ? field : span_of("");
        }
    }
    return span_of("");
}

/* Columns with such headings may be about anything, so a value must look the part. */
static bool looks_like(detail kind, span field) {
    switch (kind) {
    case DETAIL_WIDTH:
    case DETAIL_HEIGHT:
        return whole_number(field) >= DF_MIN_SIDE && whole_number(field) <= DF_MAX_SIDE;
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

static details details_of(const sheet *rows, df_row row, reading *target) {
    details given = {0};
    for (detail kind = 0; kind < DETAIL_COUNT; kind++) {
        int column = rows->detail_columns[kind];
        if (column >= 0 && looks_like(kind, field_of(row, column))) {
            given.entries[kind] =
                (entry){field_of(rows->headings.row, column), field_of(row, column)};
        }
    }
    entry *width = &given.entries[DETAIL_WIDTH];
    entry *height = &given.entries[DETAIL_HEIGHT];
    if (is_empty(width->name) != is_empty(height->name)) {
        NOTE(target, LONE_SIDE, QUOTE(is_empty(width->name) ? height->name : width->name));
        *width = *height = (entry){0};
    }
    return given;
}

static char symbol_of_field(span field) {
    if (char_at(field, 0) < 0x80) {
        return df_symbol_of(field);
    }
    buffer plain = {0};
    df_append_plain(&plain, field);
    char symbol = df_symbol_of(buffer_span(&plain));
    buffer_free(&plain);
    return symbol;
}

static df_status read_cells(const cell_columns *cells, df_row row, reading *target) {
    if (cells->columns[cells->count - 1] >= row.count) {
        return REFUSE(target, SHORT_ROW, row.count, cells->count);
    }
    /* R and pandas number the UCI data set's class like its cells. */
    bool has_class = !cells->width && cells->count == expected_cells(target) + 1 &&
                     is_one_of(field_of(row, cells->columns[cells->count - 1]), "win loss draw");
    int lines = cells->width ? cells->width : 1;
    picture drawn = {lines, (cells->count - has_class) / lines,
                     .is_by_column = cells->width || has_class};
    for (int i = 0; i < cells->count && i < DF_MAX_CELLS; i++) {
        span field = field_of(row, cells->columns[i]);
        char symbol = symbol_of_field(field);
        drawn.marks[i] = (mark){field, (char)(symbol ? symbol : '9'), 0};
    }
    return cells->width ? df_read_data_row(target, &drawn) : df_read_picture(target, &drawn);
}

static void read_row(const sheet *rows, df_row row, reading *target) {
    details given = details_of(rows, row, target);
    target->options.zero_based |= rows->counts_from_0;
    df_apply_details(target, &given);
    if (!is_refused(target) && rows->cells.count) {
        read_cells(&rows->cells, row, target);
    } else if (!is_refused(target)) {
        target->read_value(target, field_of(row, rows->column));
    }
    df_check_details(target, &given);
}

bool df_take_sheet_row(sheet *rows, line_queue *lines, reading *target) {
    df_row headings = rows->headings.row;
    const text_line *line = df_peek_line(lines, 0, true);
    int number = (int)line->number;
    /* Dashes that run on past the cells are a rule, not the empty board. */
    bool is_rule =
        rows->cells.count && headings.count > rows->cells.count && has_only(line->plain, "-,; \t");
    if (is_rule || holds_nothing(line, headings.separator)) {
        df_drop_lines(lines, 1);
        return false;
    }
    if (df_take_fields(&rows->current, lines, headings, target) != DF_OK) {
        return true;
    }
    df_row row = rows->current.row;
    /* The headings come again where files were joined. */
    if (same_word(buffer_span(&rows->current.text), buffer_span(&rows->headings.text))) {
        return false;
    }
    if (!is_empty(label_of_total(row))) {
        NOTE(target, TOTAL_SKIPPED, QUOTE(label_of_total(row)), number);
        return false;
    }
    while (row.count > headings.count && is_empty(field_of(row, row.count - 1))) {
        row.count--;
    }
    if (row.count > headings.count && !rows->cells.count) {
        REFUSE(target, SURPLUS_FIELDS, row.count, headings.count);
    } else if (!rows->cells.count && is_empty(field_of(row, rows->column))) {
        REFUSE(target, EMPTY_ROW);
    } else {
        read_row(rows, row, target);
    }
    return true;
}

#include "import/sheet.h"

/* A blank row, a Markdown rule or fence, or a comment. */
static bool holds_nothing(const sheet *rows, const text_line *line) {
    char separator = rows->headings.row.separator;
    span text = trimmed(line->plain);
    bool is_remark =
        (starts_with(text, "#") || starts_with(text, "```")) && !find_char(text, separator);
    return (has_only(text, " \t,;|\"") && count_char(text, '"') % 2 == 0) || is_remark ||
           (rows->is_arff && starts_with(text, "%")) ||
           (separator == '|' && has_only(text, "|-: "));
}

static const char totals[] =
    "total totals subtotal grandtotal totalgames totalmoves sum count average "
    "mean gesamt gesamtergebnis ergebnis summe totale totaal somme suma";

/* The first field with any text, which says "Total" in a row that sums up the others. */
static span label_of(df_row row) {
    span label = span_of("");
    for (int column = 0; column < row.count && is_empty(label); column++) {
        label = stripped(field_of(row, column), "*: ");
    }
    return label;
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

bool df_take_sheet_row(sheet *rows, line_queue *lines, reading *target) {
    df_row headings = rows->headings.row;
    const text_line *line = df_peek_line(lines, 0, true);
    int number = (int)line->number;
    /* Dashes that run on past the cells are a rule, not the empty board. */
    bool is_rule =
        rows->cells.count && headings.count > rows->cells.count && has_only(line->plain, "-,; \t");
    if (is_rule || holds_nothing(rows, line)) {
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
    span label = label_of(row);
    if (is_letter(char_at(label, 0)) && is_key_among(label, totals)) {
        NOTE(target, TOTAL_SKIPPED, QUOTE(label), number);
        return false;
    }
    while (row.count > headings.count && is_empty(field_of(row, row.count - 1))) {
        row.count--;
    }
    if (row.count > headings.count && !rows->cells.count) {
        REFUSE(target, SURPLUS_FIELDS, row.count, headings.count);
    } else if (!rows->cells.count && is_empty(field_of(row, rows->column))) {
        REFUSE(target, EMPTY_ROW);
    }
    details given = details_of(rows, row, target);
    target->options.zero_based |= rows->counts_from_0;
    df_apply_details(target, &given);
    if (rows->cells.count) {
        df_read_cells(&rows->cells, row, target);
    } else {
        target->read_value(target, field_of(row, rows->column));
    }
    df_check_details(target, &given);
    return true;
}

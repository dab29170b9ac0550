#include "notation/uci.h"

#include <stdio.h>

enum { STANDARD_CELLS = DF_STANDARD_WIDTH * DF_STANDARD_HEIGHT };

static const char separators[] = "\t;, ";

/* Takes a field and the separator after it. */
static span take_field(span *line, char separator) {
    span field = take_until(line, (char[]){separator, '\0'});
    line->at += !is_empty(*line);
    return stripped(field, " \"'");
}

static char headings_separator(span line) {
    for (const char *separator = separators; *separator; separator++) {
        span rest = line;
        int cell = 0;
        for (; cell < STANDARD_CELLS; cell++) {
            char name[] = {(char)('a' + cell / DF_STANDARD_HEIGHT),
                           (char)('1' + cell % DF_STANDARD_HEIGHT)};
            if (!same_word(take_field(&rest, *separator), (span){name, name + sizeof name})) {
                break;
            }
        }
        if (cell == STANDARD_CELLS) {
            return *separator;
        }
    }
    return 0;
}

bool df_is_uci_headings(span line) {
    return headings_separator(trimmed(line)) != 0;
}

/* A damaged row counts too, so that it is kept like any other refused row. */
static char row_separator(const reading *target, span line) {
    for (const char *separator = separators; *separator; separator++) {
        int cells = 0;
        bool is_marked = target->options.format == DF_FORMAT_UCI;
        span rest = line;
        for (int field_count = 0; !is_empty(rest) && field_count <= DF_MAX_CELLS; field_count++) {
            span field = take_field(&rest, *separator);
            cells += is_one_of(field, "x o b");
            is_marked |= is_one_of(field, "b win loss draw");
        }
        if (is_marked && 4 * cells >= 3 * expected_cells(target)) {
            return *separator;
        }
    }
    return 0;
}

bool df_is_uci_line(const reading *target, span line) {
    return df_is_uci_headings(line) || row_separator(target, line);
}

static void name_columns(uci_table *sheet, const reading *target) {
    char names[DF_MAX_CELLS * sizeof "j10," + sizeof "class"];
    int height = expected_height(target);
    size_t length = 0;
    for (int cell = 0; cell < expected_cells(target); cell++) {
        length += (size_t)snprintf(names + length, sizeof names - length, "%c%d,",
                                   'a' + cell / height, 1 + cell % height);
    }
    snprintf(names + length, sizeof names - length, "class");
    df_split_fields(&sheet->headings, span_of(names), ',');
}

void df_detect_uci_table(uci_table *sheet, const reading *target, span line) {
    line = trimmed(line);
    if ((sheet->separator = headings_separator(line))) {
        sheet->has_own_headings = true;
        df_split_fields(&sheet->headings, line, sheet->separator);
    } else if ((sheet->separator = row_separator(target, line))) {
        name_columns(sheet, target);
    }
    sheet->headings.row.separator = (char)(sheet->separator == ' ' ? ',' : sheet->separator);
}

span df_split_uci_row(uci_table *sheet, reading *target, const text_line *line) {
    df_split_fields(&sheet->current, trimmed(line->raw), sheet->separator);
    sheet->current.row.separator = sheet->headings.row.separator;
    if (!sheet->has_own_headings) {
        return line->plain;
    }
    /* The headings say where the cells end, so any other columns may follow. */
    span rest = trimmed(line->plain);
    for (int cell = 0; cell < STANDARD_CELLS; cell++) {
        if (!is_one_of(take_field(&rest, sheet->separator), "x o b")) {
            return line->plain;
        }
    }
    target->options.format = DF_FORMAT_UCI;
    return (span){line->plain.at, rest.at};
}

void df_free_uci_table(uci_table *sheet) {
    df_free_fields(&sheet->headings);
    df_free_fields(&sheet->current);
}

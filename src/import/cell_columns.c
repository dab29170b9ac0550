/* Tables that have a column for each cell of the board. */
#include <stdio.h>

#include "import/flat.h"
#include "import/sheet.h"

enum { FEWEST_COLUMNS = DF_MIN_SIDE * DF_MIN_SIDE };

/* The headings a1 to g6, in any order. */
bool df_find_named_cells(cell_columns *cells, df_row headings) {
    int found[DF_MAX_SIDE][DF_MAX_SIDE] = {0};
    int width = 0;
    int height = 0;
    for (int i = 0; i < headings.count; i++) {
        span name = stripped(field_of(headings, i), "'");
        int column = lower_case(char_at(name, 0)) - 'a';
        int row = is_empty(name) ? -1 : whole_number((span){name.at + 1, name.end}) - 1;
        if (column >= 0 && column < DF_MAX_SIDE && row >= 0 && row < DF_MAX_SIDE) {
            found[column][row] = i + 1;
            width = column >= width ? column + 1 : width;
            height = row >= height ? row + 1 : height;
        }
    }
    *cells = (cell_columns){.width = width};
    for (int i = 0; i < width * height && found[i / height][i % height]; i++) {
        cells->columns[cells->count++] = found[i / height][i % height] - 1;
    }
    return size_is_supported(width, height) && cells->count == width * height;
}

/* Headings that differ only in their numbers, such as pos_01 to pos_42. */
bool df_find_numbered_cells(cell_columns *cells, df_row headings) {
    int numbers[DF_MAX_CELLS + 1];
    span stem = span_of("");
    *cells = (cell_columns){0};
    for (int i = 0; i < headings.count && cells->count <= DF_MAX_CELLS; i++) {
        span number = field_of(headings, i);
        span name = take_until(&number, "0123456789");
        bool goes_on = !is_empty(number) && same_word(name, stem);
        for (int earlier = 0; goes_on && earlier < cells->count; earlier++) {
            goes_on =
                !same_word(field_of(headings, i), field_of(headings, cells->columns[earlier]));
        }
        if (!goes_on && cells->count >= FEWEST_COLUMNS) {
            break;
        }
        /* The columns may have been reversed, or sorted as text: cell_1, cell_10, cell_2. */
        int at = cells->count = goes_on ? cells->count : 0;
        for (; at > 0 && numbers[at - 1] > whole_number(number); at--) {
            numbers[at] = numbers[at - 1];
            cells->columns[at] = cells->columns[at - 1];
        }
        numbers[at] = whole_number(number);
        cells->columns[at] = i;
        cells->count += !is_empty(number) && !is_key_among(name, "m move ply turn red gold yellow");
        stem = name;
    }
    return cells->count >= FEWEST_COLUMNS;
}

void df_read_cells(const cell_columns *cells, df_row row, reading *target) {
    if (cells->columns[cells->count - 1] >= row.count) {
        REFUSE(target, SHORT_ROW, row.count, cells->count);
    }
    /* R and pandas number the UCI data set's class like its cells. */
    bool has_class = !cells->width && cells->count == expected_cells(target) + 1 &&
                     is_one_of(field_of(row, cells->columns[cells->count - 1]), "win loss draw");
    int lines = cells->width ? cells->width : 1;
    picture drawn = {lines, (cells->count - has_class) / lines,
                     .is_by_column = cells->width || has_class};
    buffer plain = {0};
    for (int i = 0; i < cells->count && i < DF_MAX_CELLS; i++) {
        span field = field_of(row, cells->columns[i]);
        buffer_clear(&plain);
        char symbol =
            df_symbol_of(char_at(field, 0) < 0x80 ? field : df_append_plain(&plain, field));
        drawn.marks[i] = (mark){field, .symbol = (char)(symbol ? symbol : '9')};
    }
    buffer_free(&plain);
    if (!is_refused(target)) {
        (cells->width ? df_read_data_row : df_read_picture)(target, &drawn);
    }
}

void df_name_uci_columns(fields *headings, const reading *target, char separator) {
    char names[DF_MAX_CELLS * sizeof "j10," + sizeof "class"];
    int height = expected_height(target);
    size_t length = 0;
    for (int cell = 0; cell < expected_cells(target); cell++) {
        length += (size_t)snprintf(names + length, sizeof names - length, "%c%d,",
                                   'a' + cell / height, 1 + cell % height);
    }
    snprintf(names + length, sizeof names - length, "class");
    df_split_fields(headings, span_of(names), ',');
    headings->row.separator = separator;
}

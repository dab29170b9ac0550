/* Boards as JSON arrays. */
#include "notation/grid_row.h"
#include "notation/json_position.h"
#include "notation/unicode.h"

/* Adds the symbols of a string, which is one cell or a whole row. */
static void add_string(grid_row *row, span value, bool is_row) {
    buffer text = {0};
    buffer plain = {0};
    df_json_append_string(&text, value);
    df_append_plain(&plain, buffer_span(&text));
    if (is_row) {
        *row = df_split_grid_row(buffer_span(&plain), DF_STANDARD_WIDTH);
    } else {
        row->symbols[row->count++] =
            (char)(text.failed || plain.failed ? NO_SYMBOL : df_symbol_of(buffer_span(&plain)));
    }
    buffer_free(&text);
    buffer_free(&plain);
}

static grid_row row_of(span value) {
    grid_row row = {0};
    if (json_is_string(value)) {
        add_string(&row, value, true);
    }
    span inside = json_inside(value);
    span cell;
    while (json_is_array(value) && row.count < MAX_ROW_SYMBOLS && df_json_next(&inside, &cell)) {
        if (json_is_string(cell)) {
            add_string(&row, cell, false);
        } else {
            row.symbols[row.count++] = df_symbol_of(cell);
        }
    }
    return row;
}

static bool has_rows(span array) {
    span first = df_json_first(array);
    return json_is_array(first) ||
           (json_is_string(first) && row_of(first).count >= DF_MIN_SIDE && !df_symbol_of(first));
}

typedef struct census {
    int cells;
    int known;
    int holes;
} census;

static void count_symbols(census *total, const grid_row *row) {
    for (int i = 0; i < row->count; i++) {
        total->cells++;
        total->known += df_is_cell_symbol(row->symbols[i]);
        total->holes += !is_among(row->symbols[i], "123456789ABCDEFGHIJ");
    }
}

bool df_json_is_board(span array) {
    census total = {0};
    int rows = 0;
    int width = 0;
    span inside = json_inside(array);
    span item;
    for (bool nested = has_rows(array); nested && df_json_next(&inside, &item); rows++) {
        grid_row row = row_of(item);
        if (row.count >= DF_MIN_SIDE * DF_MIN_SIDE || rows > 2 * DF_MAX_SIDE) {
            return false;
        }
        width = row.count;
        count_symbols(&total, &row);
    }
    if (!rows) {
        grid_row row = row_of(array);
        count_symbols(&total, &row);
    }
    bool is_full_board = total.known == total.cells && (!rows || rows * width == total.cells);
    return total.cells >= (rows ? 2 * DF_MIN_SIDE : DF_MIN_SIDE * DF_MIN_SIDE) &&
           10 * total.known >= 9 * total.cells &&
           (total.holes || (is_full_board && (!rows || rows >= DF_MIN_SIDE)));
}

static int count_items(span array) {
    int count = 0;
    span inside = json_inside(array);
    for (span item; df_json_next(&inside, &item);) {
        count++;
    }
    return count;
}

df_status df_json_picture(reading *target, span array, picture *drawn) {
    if (!has_rows(array)) {
        df_status status = df_size_flat_picture(target, drawn, count_items(array));
        memcpy(drawn->symbols, row_of(array).symbols, sizeof drawn->symbols);
        return status;
    }
    int width = row_of(df_json_first(array)).count;
    df_status status = df_size_picture(target, drawn, width, count_items(array));
    span inside = json_inside(array);
    span item;
    for (int index = 0; status == DF_OK && df_json_next(&inside, &item); index++) {
        grid_row row = row_of(item);
        if (row.count != width) {
            return df_refuse_ragged_row(target, index, row.count, width);
        }
        memcpy(drawn->symbols + index * width, row.symbols, (size_t)width);
    }
    return status;
}

df_status df_check_cells(reading *target, const uint8_t cells[DF_MAX_CELLS]) {
    const df_board *board = &target->board;
    for (int i = 0; i < board->shape.cells; i++) {
        int column = i % board->shape.width;
        int row = i / board->shape.width;
        if (cells[i] != df_board_cell(board, column, row)) {
            return REFUSE(target, "after move %d the board and the moves disagree on cell %c%d",
                          board->now.discs, 'A' + column, row + 1);
        }
    }
    return DF_OK;
}

df_status df_check_json_board(reading *target, span array) {
    picture drawn = {0};
    uint8_t cells[DF_MAX_CELLS] = {0};
    df_status status = df_carry_size(target, target->board.shape.width, target->board.shape.height);
    status = status == DF_OK ? df_json_picture(target, array, &drawn) : status;
    status = status == DF_OK ? df_color_cells(target, &drawn, cells) : status;
    return status == DF_OK ? df_check_cells(target, cells) : status;
}

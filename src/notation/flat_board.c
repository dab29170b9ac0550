/* A whole board on one line. */
#include "notation/grid.h"
#include "notation/grid_row.h"

/* A row of the UCI data set may end in its class. */
static bool drop_class(span *text) {
    span word = *text = stripped(*text, " \t,;.");
    for (word.at = word.end; word.at > text->at && !is_among(word.at[-1], " \t,;"); word.at--) {
    }
    bool has_class = is_one_of(stripped(word, "\"'"), "win loss draw");
    *text = has_class ? stripped((span){text->at, word.at}, " \t,;") : *text;
    return has_class;
}

bool df_read_flat_board(reading *target, span text) {
    if (count_char(text, '/') >= DF_MIN_SIDE - 1) {
        return df_read_slashed_rows(target, trimmed(text));
    }
    span cells = text;
    bool is_uci = drop_class(&cells) || target->options.format == DF_FORMAT_UCI;
    grid_row row = df_split_grid_row(is_uci ? cells : text, expected_width(target));
    span symbols = {row.symbols, row.symbols + row.count};
    bool is_digits = has_only(symbols, "0123456789");
    if (row.kind != ROW_CELLS || row.count < DF_MIN_SIDE * DF_MIN_SIDE ||
        (is_digits && !row.is_drawn &&
         !(row.count == expected_cells(target) && has_only(symbols, "012"))) ||
        (row.delimiter == '|' && row.count != expected_cells(target))) {
        return false;
    }
    picture drawn = {0};
    if (df_size_flat_picture(target, &drawn, row.count) != DF_OK) {
        return true;
    }
    is_uci |= target->options.format == DF_FORMAT_AUTO && row.delimiter &&
              has_only(symbols, "XOB") && find_char(symbols, 'B');
    for (int i = 0; i < row.count; i++) {
        /* UCI goes up each column in turn. */
        int from = i % drawn.width * drawn.height + drawn.height - 1 - i / drawn.width;
        drawn.symbols[i] = row.symbols[is_uci ? from : i];
        drawn.symbols[i] = (char)(is_uci && drawn.symbols[i] == 'B' ? '.' : drawn.symbols[i]);
    }
    if (is_uci && !target->options.first) {
        target->options.first = DF_RED;
    }
    df_read_picture(target, &drawn);
    return true;
}

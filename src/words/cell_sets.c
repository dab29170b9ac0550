#include "words/cell_sets.h"

free_cells df_free_cells(const geometry *shape, bitboard occupied) {
    bitboard odd_rows = 0;
    for (int row = 0; row < shape->height; row += 2) {
        odd_rows |= shape->bottom_row << row;
    }
    bitboard all = shape->all_cells & ~occupied;
    return (free_cells){*shape, all, all & odd_rows, all & ~odd_rows};
}

static unsigned columns_touched(const geometry *shape, bitboard cells, bitboard *whole) {
    unsigned columns = 0;
    *whole = 0;
    for (int column = 0; column < shape->width; column++) {
        if (column_bits(shape, cells, column)) {
            columns |= 1U << column;
            *whole |= column_cells(shape, column);
        }
    }
    return columns;
}

set_phrase df_phrase_of(const free_cells *free, bitboard cells) {
    const bitboard of_kind[] = {
        [SET_COLUMNS] = free->all, [SET_ODD] = free->odd, [SET_EVEN] = free->even};
    bitboard whole = 0;
    unsigned columns = columns_touched(&free->shape, cells, &whole);
    bool single = count_cells(cells) == 1;
    for (set_kind kind = SET_COLUMNS; kind <= (single ? SET_COLUMNS : SET_EVEN); kind++) {
        if (cells == (of_kind[kind] & whole)) {
            unsigned others = columns_touched(&free->shape, of_kind[kind] & ~cells, &whole);
            return (set_phrase){kind, columns, others};
        }
    }
    bitboard left_out = free->all & whole & ~cells;
    bool lowest_of_a_column = !(columns & (columns - 1)) && (left_out & -left_out) > cells;
    return (set_phrase){lowest_of_a_column && !single ? SET_UP_TO_ROW : SET_LISTED, columns, 0};
}

/* Lines and columns on a board, for all lanes at once. */
#ifndef DF_SEARCH_LINES_H
#define DF_SEARCH_LINES_H

#include "search/layout.h"

/* The first cell of every line of four within `cells`, in one direction. */
HOT lanes line_starts(const layout *board, lanes cells, int direction) {
    lanes pairs = cells & with_ahead(board, cells, direction, 1);
    return pairs & with_ahead(board, pairs, direction, 2);
}

HOT lanes line_cells(const layout *board, lanes starts, int direction) {
    lanes pairs = starts | with_behind(board, starts, direction, 1);
    return pairs | with_behind(board, pairs, direction, 2);
}

/* Every cell of every line of four within `cells`. */
HOT lanes cells_on_lines(const layout *board, lanes cells) {
    lanes covered = {0};
    EACH_DIRECTION(direction) {
        covered |= line_cells(board, line_starts(board, cells, direction), direction);
    }
    return covered;
}

/* The first cell of every line of four within `cells`, but for the vertical ones. */
HOT lanes crossing_line_starts(const layout *board, lanes cells) {
    lanes starts = {0};
    EACH_CROSSING_DIRECTION(direction) {
        starts |= line_starts(board, cells, direction);
    }
    return starts;
}

/* The cells of `empty` that would give `discs` four in a row. */
HOT lanes threats_of(const layout *board, lanes discs, lanes empty) {
    lanes threats = discs << 1 & discs << 2 & discs << 3;
    EACH_CROSSING_DIRECTION(direction) {
        lanes behind = with_behind(board, discs, direction, 1);
        lanes ahead = with_ahead(board, discs, direction, 1);
        threats |= behind & with_behind(board, discs, direction, 2) &
                   (with_behind(board, discs, direction, 3) | ahead);
        threats |= ahead & with_ahead(board, discs, direction, 2) &
                   (with_ahead(board, discs, direction, 3) | behind);
    }
    return threats & empty;
}

/* In each column, the cells above the lowest of `marks`. The borrow stops at that cell. */
HOT lanes cells_above(const layout *board, lanes marks) {
    lanes stops = marks | board->padding_row;
    return ~(stops ^ (stops - board->bottom_row)) & board->all_cells;
}

/* Every cell of the columns that hold one of `marks`. */
HOT lanes columns_with(const layout *board, lanes marks) {
    lanes carries = (marks + board->all_cells) & board->padding_row;
    return carries - shift_down(carries, board->height);
}

HOT lanes lowest_in_columns(const layout *board, lanes marks) {
    return marks & ~cells_above(board, marks);
}

/* A cell and all those beneath it. */
HOT lanes cells_up_to(const layout *board, lanes cell) {
    return columns_with(board, cell) & ~cells_above(board, cell);
}

#endif

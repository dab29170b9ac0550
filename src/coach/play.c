#include "coach/play.h"

#include "coach/tactics.h"

int df_clearest_column(budget *work, const df_board *board, int score) {
    const geometry *shape = &board->shape;
    if (score > 0) {
        int column = df_tactical_column(shape, &board->now, df_score_distance(board, score));
        if (column >= 0) {
            return column;
        }
    }
    bitboard drops = drops_to_block(shape, &board->now);
    if (drops) {
        return central_column(shape, columns_of(shape, drops));
    }
    drops = non_losing_drops(shape, &board->now);
    if (!drops) {
        return central_column(shape, open_columns(shape, &board->now));
    }
    /* One of them is best, so the last needs no proof. */
    for (int rank = 0; rank < shape->width && count_cells(drops) > 1; rank++) {
        int column = column_by_centrality(shape->width, rank);
        if (column_bits(shape, drops, column) &&
            df_budget_column_reaches(work, board, column, score)) {
            return column;
        }
        drops &= ~column_cells(shape, column);
    }
    return first_cell(shape, drops).column;
}

df_moves df_clearest_line(budget *work, const df_board *board, int column, int score) {
    df_moves line = {.count = 1, .columns = {column}};
    df_board later = board_with(board, column);
    while (!df_board_is_over(&later) && work->status == DF_OK) {
        score = -score;
        line.columns[line.count] = df_clearest_column(work, &later, score);
        df_board_play(&later, line.columns[line.count++]);
    }
    return line;
}

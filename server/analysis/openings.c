#include "analysis/openings.h"

bool opening_scores(const df_book *book, df_board *board, column_scores *scores) {
    if (!book || df_board_width(board) != df_book_width(book) ||
        df_board_height(board) != df_book_height(book) ||
        df_board_move_count(board) >= df_book_depth(book)) {
        return false;
    }
    bool found = true;
    for (int column = 0; column < df_board_width(board) && found; column++) {
        int reply_score = -UNPLAYABLE_SCORE;
        if (df_board_play(board, column) == DF_OK) {
            found = df_book_score(book, board, &reply_score);
            df_board_undo(board);
        }
        scores->of[column] = (int8_t)-reply_score;
    }
    return found;
}

#include "support/testing.h"

#include <stdlib.h>

#include "board/random.h"

df_board sized_board_after(int width, int height, const char *moves) {
    df_board board;
    assert_int_equal(df_board_reset(&board, width, height, DF_RED), DF_OK);
    for (; *moves; moves++) {
        assert_int_equal(df_board_play(&board, *moves - '1'), DF_OK);
    }
    return board;
}

df_board board_after(const char *moves) {
    return sized_board_after(DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, moves);
}

df_board random_board(int width, int height, int discs, uint64_t *seed) {
    df_board board = sized_board_after(width, height, "");
    while (board.now.discs < discs) {
        bitboard drops = non_losing_drops(&board.shape, &board.now);
        int column = random_below(seed, width);
        if (drops & column_cells(&board.shape, column)) {
            df_board_play(&board, column);
        }
        for (int back = drops ? 0 : 1 + random_below(seed, 24); back > 0; back--) {
            df_board_undo(&board);
        }
    }
    return board;
}

grid grid_of(const df_board *board) {
    grid copy = {.width = df_board_width(board), .height = df_board_height(board)};
    for (int index = 0; index < df_board_move_count(board); index++) {
        grid_drop(&copy, df_board_move(board, index));
    }
    return copy;
}

bool is_thorough(void) {
    return getenv("DROPFOUR_THOROUGH") != NULL;
}

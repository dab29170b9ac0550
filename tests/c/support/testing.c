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

/* Threats end a game long before a large board fills, so until late these games avoid most. */
static bool is_too_sharp(const df_board *board, int column, int discs, uint64_t *seed) {
    const geometry *shape = &board->shape;
    if (discs <= 42 || discs - board->now.discs < 8) {
        return false;
    }
    position next = after_drop(shape, &board->now, column);
    bitboard before = threat_cells(shape, board->now.mover, board->now.occupied);
    return threat_cells(shape, opponent_discs(&next), next.occupied) & ~before &&
           random_below(seed, 100) > 0;
}

df_board random_board(int width, int height, int discs, uint64_t *seed) {
    df_board board = sized_board_after(width, height, "");
    for (int step = 1; board.now.discs < discs; step++) {
        /* On a large board a dead end can lie deeper than any step back reaches. */
        if (step % 100000 == 0) {
            board = sized_board_after(width, height, "");
        }
        bitboard drops = non_losing_drops(&board.shape, &board.now);
        int column = random_below(seed, width);
        if (drops & column_cells(&board.shape, column) &&
            !is_too_sharp(&board, column, discs, seed)) {
            df_board_play(&board, column);
        }
        for (int back = drops ? 0 : 1 + random_below(seed, 24); back > 0; back--) {
            df_board_undo(&board);
        }
    }
    return board;
}

reference_grid grid_of(const df_board *board) {
    reference_grid copy = {.width = df_board_width(board), .height = df_board_height(board)};
    for (int index = 0; index < df_board_move_count(board); index++) {
        grid_drop(&copy, df_board_move(board, index));
    }
    return copy;
}

bool is_thorough(void) {
    return getenv("DROPFOUR_THOROUGH") != NULL;
}

bool is_brief(void) {
    return SANITIZED && !is_thorough();
}

df_solver *searching_solver(const char *variant, int threads, size_t memory_bytes) {
    df_solver_options options = {threads, memory_bytes, variant, .no_book = true};
    df_solver *solver;
    assert_int_equal(df_solver_new(&options, &solver), DF_OK);
    return solver;
}

int solved_score(df_solver *solver, const df_board *board) {
    df_verdict verdict;
    assert_int_equal(df_solve(solver, board, NULL, &verdict), DF_OK);
    assert_int_equal(verdict.lower, verdict.upper);
    return verdict.lower;
}

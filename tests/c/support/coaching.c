#include "support/coaching.h"

#include <stdlib.h>

#include "board/random.h"

int open_shared_solver(void **state) {
    df_solver *solver;
    df_status status =
        df_solver_new(&(df_solver_options){.threads = 1, .memory_bytes = 32 << 20}, &solver);
    *state = solver;
    return status;
}

int close_shared_solver(void **state) {
    df_solver_free(*state);
    return 0;
}

int exact_score(df_solver *solver, const df_board *board) {
    df_verdict verdict;
    assert_int_equal(df_solve(solver, board, NULL, &verdict), DF_OK);
    return verdict.lower;
}

int column_score(df_solver *solver, const df_board *board, int column) {
    df_board next = played(board, column);
    return -exact_score(solver, &next);
}

df_outcome column_outcome(df_solver *solver, const df_board *board, int column) {
    df_board next = played(board, column);
    df_verdict verdict;
    assert_int_equal(df_solve(solver, &next, &(df_request){.goal = DF_GOAL_OUTCOME}, &verdict),
                     DF_OK);
    return -verdict.outcome;
}

int sign_of(int score) {
    return (score > 0) - (score < 0);
}

df_board played(const df_board *board, int column) {
    df_board next = *board;
    assert_int_equal(df_board_play(&next, column), DF_OK);
    return next;
}

df_board bot_game(int width, int height, int discs, uint64_t *seed) {
    for (;;) {
        df_board board = sized_board_after(width, height, "");
        board.first = random_below(seed, 2) ? DF_RED : DF_GOLD;
        while (!df_board_is_over(&board)) {
            if (board.now.discs == discs) {
                return board;
            }
            df_choice choice;
            df_bot_move(NULL, &board, 2 + random_below(seed, 2), random_next(seed), NULL, &choice);
            board = played(&board, choice.column);
        }
    }
}

plain_grid plain_grid_of(const df_board *board) {
    plain_grid grid = {.width = df_board_width(board), .height = df_board_height(board)};
    for (int index = 0; index < df_board_move_count(board); index++) {
        df_color color = index % 2 ? other_color(board->first) : board->first;
        grid = plain_drop(&grid, color, df_board_move(board, index));
    }
    return grid;
}

plain_grid plain_drop(const plain_grid *grid, df_color color, int column) {
    assert_true(plain_is_open(grid, column));
    plain_grid next = *grid;
    next.cells[column][next.heights[column]++] = color;
    return next;
}

bool plain_is_open(const plain_grid *grid, int column) {
    return grid->heights[column] < grid->height;
}

static bool holds(const plain_grid *grid, int column, int row, df_color color) {
    return column >= 0 && column < grid->width && row >= 0 && row < grid->height &&
           grid->cells[column][row] == color;
}

static int run_from(const plain_grid *grid, df_color color, df_cell cell, int right, int up) {
    int run = 0;
    while (holds(grid, cell.column + (run + 1) * right, cell.row + (run + 1) * up, color)) {
        run++;
    }
    return run;
}

bool plain_is_threat(const plain_grid *grid, df_color color, df_cell cell) {
    static const int STEPS[][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    bool four = false;
    for (int index = 0; index < COUNT_OF(STEPS); index++) {
        int right = STEPS[index][0];
        int up = STEPS[index][1];
        four |=
            run_from(grid, color, cell, right, up) + run_from(grid, color, cell, -right, -up) >= 3;
    }
    return four && holds(grid, cell.column, cell.row, DF_NO_COLOR);
}

bool plain_drop_wins(const plain_grid *grid, df_color color, int column) {
    return plain_is_threat(grid, color, (df_cell){column, grid->heights[column]});
}

int plain_count_wins(const plain_grid *grid, df_color color) {
    int count = 0;
    for (int column = 0; column < grid->width; column++) {
        count += plain_drop_wins(grid, color, column);
    }
    return count;
}

void assert_line_lacks_only(const plain_grid *grid, const df_line *line, df_color color,
                            df_cell gap) {
    assert_in_range(line->length, 4, DF_MAX_SIDE);
    df_cell start = line->cells[0];
    int right = line->cells[1].column - start.column;
    int up = line->cells[1].row - start.row;
    assert_true(abs(right) <= 1 && abs(up) <= 1);
    int gaps = 0;
    for (int index = 0; index < line->length; index++) {
        df_cell cell = line->cells[index];
        bool is_gap = cell.column == gap.column && cell.row == gap.row;
        assert_int_equal(cell.column, start.column + index * right);
        assert_int_equal(cell.row, start.row + index * up);
        assert_true(holds(grid, cell.column, cell.row, is_gap ? DF_NO_COLOR : color));
        gaps += is_gap;
    }
    assert_int_equal(gaps, 1);
}

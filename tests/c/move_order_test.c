/* Finding a game for a board, or proving that there is none. */
#include <string.h>

#include "support/testing.h"

enum { SIDE = 4, COLUMN_CODES = 1 << (SIDE + 1), BOARD_CODES = 1 << (SIDE + 1) * SIDE };

static void write_cells(const df_board *board, uint8_t cells[DF_MAX_CELLS]) {
    int width = board->shape.width;
    for (int i = 0; i < board->shape.cells; i++) {
        cells[i] = (uint8_t)df_board_cell(board, i % width, i / width);
    }
}

static void assert_shows(const df_board *board, const uint8_t *cells) {
    uint8_t shown[DF_MAX_CELLS];
    write_cells(board, shown);
    assert_memory_equal(shown, cells, (size_t)board->shape.cells);
}

/* In each column's five bits, a 1 above the discs, and below it a 1 for each gold one. */
static int code_of(const df_board *board) {
    int code = 0;
    for (int column = SIDE - 1; column >= 0; column--) {
        int bits = 1;
        for (int row = df_board_column_height(board, column) - 1; row >= 0; row--) {
            bits = 2 * bits + (df_board_cell(board, column, row) == DF_GOLD);
        }
        code = code * COLUMN_CODES + bits;
    }
    return code;
}

static bool decode(int code, uint8_t cells[DF_MAX_CELLS]) {
    for (int column = 0; column < SIDE; column++, code /= COLUMN_CODES) {
        int bits = code % COLUMN_CODES;
        if (bits == 0) {
            return false;
        }
        for (int row = 0; bits > 1; row++, bits /= 2) {
            cells[row * SIDE + column] = bits % 2 ? DF_GOLD : DF_RED;
        }
    }
    return true;
}

static int mark_games(df_board *board, uint8_t *beginners) {
    int code = code_of(board);
    if (beginners[code] & board->first) {
        return 0;
    }
    beginners[code] |= board->first;
    int count = 1;
    for (int column = 0; column < SIDE; column++) {
        if (df_board_play(board, column) == DF_OK) {
            count += mark_games(board, beginners);
            df_board_undo(board);
        }
    }
    return count;
}

static void every_small_board_agrees_with_enumeration(void **state) {
    (void)state;
    static uint8_t beginners[BOARD_CODES]; /* the colours whose games reach the board, as bits */
    df_board board;
    for (df_color first = DF_RED; first <= DF_GOLD; first++) {
        df_board_reset(&board, SIDE, SIDE, first);
        assert_int_equal(mark_games(&board, beginners), 161029);
    }
    for (int code = 0; code < BOARD_CODES; code++) {
        uint8_t cells[DF_MAX_CELLS] = {0};
        for (df_color first = DF_NO_COLOR; first <= DF_GOLD && decode(code, cells); first++) {
            df_diagnosis diagnosis;
            df_status status =
                df_board_from_cells(&board, SIDE, SIDE, cells, first, &diagnosis, NULL);
            int allowed = beginners[code] & (first ? (int)first : DF_RED | DF_GOLD);
            assert_int_equal(status, allowed ? DF_OK : DF_ERROR_INPUT);
            assert_int_equal(diagnosis.first_assumed, allowed == (DF_RED | DF_GOLD));
            assert_int_equal(diagnosis.fault == DF_FAULT_WRONG_FIRST, beginners[code] && !allowed);
            if (allowed) {
                assert_int_equal(board.first, allowed & DF_RED ? DF_RED : DF_GOLD);
                assert_int_equal(code_of(&board), code);
            }
        }
    }
}

static void crowded_boards_of_every_size_get_an_order(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int i = 0; i < 2000; i++) {
        int width = DF_MIN_SIDE + i % 7;
        int height = DF_MIN_SIDE + i / 7 % 7;
        df_board game = random_board(width, height, width * height * 2 / 3, &seed);
        uint8_t cells[DF_MAX_CELLS];
        write_cells(&game, cells);
        df_board found;
        assert_int_equal(df_board_from_cells(&found, width, height, cells, DF_RED, NULL, NULL),
                         DF_OK);
        assert_shows(&found, cells);
    }
}

static void assert_fault(const char *bottom_up, df_fault fault, int column, int row) {
    uint8_t cells[DF_MAX_CELLS] = {0};
    for (size_t i = 0; i < strlen(bottom_up); i++) {
        cells[i] = bottom_up[i] == 'r' ? DF_RED : bottom_up[i] == 'g' ? DF_GOLD : DF_NO_COLOR;
    }
    df_board board;
    df_diagnosis diagnosis;
    assert_int_equal(df_board_from_cells(&board, 7, 6, cells, DF_NO_COLOR, &diagnosis, NULL),
                     DF_ERROR_INPUT);
    assert_int_equal(diagnosis.fault, fault);
    assert_int_equal(diagnosis.cell.column, column);
    assert_int_equal(diagnosis.cell.row, row);
}

static void a_fault_is_named_with_its_cell(void **state) {
    (void)state;
    assert_fault("r........g", DF_FAULT_FLOATING, 2, 1);
    assert_fault("rr", DF_FAULT_COUNTS, -1, -1);
    assert_fault("rrrr...gggg", DF_FAULT_TWO_WINNERS, 0, 1);
    assert_fault("grrrrggg....g", DF_FAULT_PLAY_AFTER_WIN, 1, 0);
    assert_fault("r......r......g......g", DF_FAULT_UNREACHABLE, -1, -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_board_agrees_with_enumeration),
        cmocka_unit_test(crowded_boards_of_every_size_get_an_order),
        cmocka_unit_test(a_fault_is_named_with_its_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "board/identity.h"

/* The sum sets one bit above each column's discs, so it differs for any two positions. */
bitboard df_board_identity(const df_board *board) {
    position mirrored = mirror_position(&board->shape, &board->now);
    bitboard key = board->now.mover + board->now.occupied + board->shape.bottom_row;
    bitboard mirrored_key = mirrored.mover + mirrored.occupied + board->shape.bottom_row;
    return mirrored_key < key ? mirrored_key : key;
}

void df_write_board_id(const df_board *board, char id[BOARD_ID_SIZE]) {
    bitboard key = df_board_identity(board);
    int length = 0;
    for (int shift = (board->shape.width * board->shape.stride - 1) / 4 * 4; shift >= 0;
         shift -= 4) {
        id[length++] = "0123456789abcdef"[(unsigned)(key >> shift) & 15];
    }
    id[length] = '\0';
}

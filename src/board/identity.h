/* What a board shares with its mirror image, and with no other board of its size. */
#ifndef DF_BOARD_IDENTITY_H
#define DF_BOARD_IDENTITY_H

#include "board/board.h"

enum { BOARD_ID_SIZE = 32 };

bitboard df_board_identity(const df_board *board);
/* In hexadecimal. Players' progress is stored under these, so they never change. */
void df_write_board_id(const df_board *board, char id[BOARD_ID_SIZE]);

#endif

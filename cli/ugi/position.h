/* The `position` command. Player 1 is red. */
#ifndef CLI_UGI_POSITION_H
#define CLI_UGI_POSITION_H

#include <dropfour.h>

/* The size is that of a position that carries none. Complains and returns false if it is bad. */
bool read_position_command(char *rest, int width, int height, df_board *board);

#endif

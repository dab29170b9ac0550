/* The two faces of the game. Each returns when the player leaves. */
#ifndef CLI_PLAY_PLAY_H
#define CLI_PLAY_PLAY_H

#include "play/table.h"

/* By single keys, after enter_terminal. */
void play_on_screen(table *game, df_solver *solver, bool verdicts);
/* By plain lines. Returns the exit status. */
int play_by_lines(table *game, df_solver *solver, bool verdicts);

#endif

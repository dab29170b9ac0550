/* The two faces of the game. Each returns when the player leaves. */
#ifndef CLI_PLAY_PLAY_H
#define CLI_PLAY_PLAY_H

#include "play/sitting.h"

/* By single keys, after enter_terminal. */
void play_on_screen(sitting *game, bool verdicts);
/* By plain lines. Returns the exit status. */
int play_by_lines(sitting *game, bool verdicts);

#endif

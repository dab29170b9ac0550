/* Draws the terminal game. */
#ifndef CLI_PLAY_SCREEN_H
#define CLI_PLAY_SCREEN_H

#include "play/sitting.h"
#include "play/terminal.h"

enum { NOWHERE = -1 };

typedef struct scene {
    const sitting *game;
    int cursor;                  /* the column that Enter plays */
    int hint;                    /* a column, or NOWHERE */
    int falling_row;             /* where the last disc is on its way down, or NOWHERE */
    const df_analysis *verdicts; /* NULL if none are shown */
    bool verdicts_are_final;
    const char *message;
    bool color;
} scene;

/* Appends what repaints the whole window. */
void draw_scene(text *out, const scene *shown, window_size window);

#endif

/* The whole screen and single keys. Any exit, signal or Ctrl-Z leaves the terminal as it was. */
#ifndef CLI_PLAY_TERMINAL_H
#define CLI_PLAY_TERMINAL_H

#include <stdbool.h>

/* Other keys are their characters. */
enum { KEY_NONE = 256, KEY_END_OF_INPUT, KEY_REDRAW, KEY_LEFT, KEY_RIGHT, KEY_DOWN };

typedef struct window_size {
    int columns;
    int rows;
} window_size;

/* False, with nothing changed, unless input and output are a terminal that can do this. */
bool enter_terminal(void);
void leave_terminal(void);

window_size terminal_size(void);
/* KEY_NONE if no key comes in time. -1 milliseconds means no limit. */
int read_key(int milliseconds);
/* Waits likewise, but leaves the key unread. */
bool key_arrives(int milliseconds);

#endif

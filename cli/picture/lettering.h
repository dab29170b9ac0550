/* The few capitals and digits that a picture needs, as strokes, so that it takes no font. */
#ifndef CLI_PICTURE_LETTERING_H
#define CLI_PICTURE_LETTERING_H

#include "picture/canvas.h"

/* Any character that it lacks is left blank. */
void paint_label(canvas *picture, const char *label, point middle, float height, rgb color);

#endif

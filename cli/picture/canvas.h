/* A picture in memory, with smooth-edged strokes as its only shape. */
#ifndef CLI_PICTURE_CANVAS_H
#define CLI_PICTURE_CANVAS_H

#include "io/text.h"

typedef uint32_t rgb; /* 0xRRGGBB */

typedef struct point {
    float x;
    float y; /* downwards */
} point;

typedef struct canvas {
    int width;
    int height;
    uint8_t *pixels;
} canvas;

canvas canvas_new(int width, int height, rgb background);
void canvas_free(canvas *picture);

/* Paints all that lies within `radius` of the segment. With equal ends that is a disc. */
void paint_stroke(canvas *picture, point from, point to, float radius, rgb color);

void append_png(text *out, const canvas *picture);

#endif

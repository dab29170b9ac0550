#include "picture/lettering.h"

#include <math.h>
#include <string.h>

/* A character stands in a box of 6 by 10, from the top left. */
enum { BOX_WIDTH = 6, BOX_HEIGHT = 10, ADVANCE = 9, MAX_STROKES = 6, ARC_STEPS = 12 };

static const float PEN_RADIUS = 0.85F;

/* A line from `a` to `b`; or an arc around `a` with the radii `b`, in degrees clockwise from east.
 */
typedef struct stroke {
    point a;
    point b;
    float from;
    float to;
} stroke;

// clang-format off
#define LINE(x1, y1, x2, y2) {{x1, y1}, {x2, y2}, 0, 0}
#define ARC(x, y, rx, ry, from, to) {{x, y}, {rx, ry}, from, to}
#define STEM LINE(0, 0, 0, 10)

static const stroke GLYPHS['Z' + 1][MAX_STROKES] = {
    ['A'] = {LINE(-0.5, 10, 3, 0), LINE(3, 0, 6.5, 10), LINE(0.7, 7, 5.3, 7)},
    ['B'] = {STEM, LINE(0, 0, 3, 0), ARC(3, 2.4, 2.5, 2.4, -90, 90), LINE(0, 4.8, 3, 4.8),
             ARC(3, 7.4, 3, 2.6, -90, 90), LINE(0, 10, 3, 10)},
    ['C'] = {ARC(3.7, 5, 4, 5, 50, 310)},
    ['D'] = {STEM, LINE(0, 0, 2, 0), ARC(2, 5, 4.3, 5, -90, 90), LINE(0, 10, 2, 10)},
    ['E'] = {STEM, LINE(0, 0, 5.5, 0), LINE(0, 5, 4.5, 5), LINE(0, 10, 5.5, 10)},
    ['F'] = {STEM, LINE(0, 0, 5.5, 0), LINE(0, 5, 4.5, 5)},
    ['G'] = {ARC(3.2, 5, 3.9, 5, 5, 310), LINE(3.8, 5.4, 7.1, 5.4)},
    ['H'] = {STEM, LINE(6, 0, 6, 10), LINE(0, 5, 6, 5)},
    ['I'] = {LINE(3, 0, 3, 10), LINE(1, 0, 5, 0), LINE(1, 10, 5, 10)},
    ['J'] = {LINE(5.5, 0, 5.5, 7.3), ARC(2.9, 7.3, 2.6, 2.7, 0, 170)},
    ['L'] = {STEM, LINE(0, 10, 5.5, 10)},
    ['N'] = {STEM, LINE(0, 0, 6, 10), LINE(6, 0, 6, 10)},
    ['O'] = {ARC(3, 5, 3.6, 5, 0, 180), ARC(3, 5, 3.6, 5, 180, 360)},
    ['R'] = {STEM, LINE(0, 0, 3, 0), ARC(3, 2.7, 2.7, 2.7, -90, 90), LINE(0, 5.4, 3, 5.4),
             LINE(3, 5.4, 6, 10)},
    ['S'] = {ARC(3, 2.5, 2.7, 2.5, 90, 330), ARC(3, 7.5, 2.9, 2.5, -90, 155)},
    ['W'] = {LINE(-1, 0, 1, 10), LINE(1, 10, 3, 2), LINE(3, 2, 5, 10), LINE(5, 10, 7, 0)},
    ['0'] = {ARC(3, 5, 3, 5, 0, 180), ARC(3, 5, 3, 5, 180, 360)},
    ['1'] = {LINE(1.3, 2, 4, 0), LINE(4, 0, 4, 10)},
    ['2'] = {ARC(3, 2.8, 2.8, 2.8, 190, 400), LINE(5.1, 4.6, 0, 10), LINE(0, 10, 6, 10)},
    ['3'] = {ARC(2.9, 2.4, 2.6, 2.4, 205, 450), ARC(2.9, 7.4, 3, 2.6, -90, 155)},
    ['4'] = {LINE(4.6, 0, -0.2, 7), LINE(-0.2, 7, 6.2, 7), LINE(4.6, 0, 4.6, 10)},
    ['5'] = {LINE(5.4, 0, 1, 0), LINE(1, 0, 0.6, 4.6), ARC(2.8, 6.9, 3.1, 3.1, -135, 150)},
    ['6'] = {ARC(3, 7, 3, 3, 0, 360), LINE(4, 0, 0.4, 5.5)},
    ['7'] = {LINE(0, 0, 6, 0), LINE(6, 0, 2, 10)},
    ['8'] = {ARC(3, 2.3, 2.5, 2.3, 0, 360), ARC(3, 7.3, 3, 2.7, 0, 360)},
    ['9'] = {ARC(3, 3, 3, 3, 0, 360), LINE(5.6, 4.5, 2, 10)},
    ['?'] = {ARC(3, 2.6, 2.7, 2.6, 190, 450), LINE(3, 5.2, 3, 6.8), LINE(3, 9.9, 3, 10)},
};
// clang-format on

/* The place in the box that lies `share` of the way along the stroke. */
static point along(const stroke *path, float share) {
    if (path->from == path->to) {
        return share > 0 ? path->b : path->a;
    }
    float angle = (path->from + share * (path->to - path->from)) * (float)M_PI / 180;
    return (point){path->a.x + path->b.x * cosf(angle), path->a.y + path->b.y * sinf(angle)};
}

static point placed(point in_box, point corner, float scale) {
    return (point){corner.x + scale * in_box.x, corner.y + scale * in_box.y};
}

static void paint_glyph(canvas *picture, const stroke *strokes, point corner, float scale,
                        rgb color) {
    for (const stroke *path = strokes; path < strokes + MAX_STROKES; path++) {
        bool is_unused = path->b.x == 0 && path->b.y == 0;
        int steps = is_unused ? 0 : path->from == path->to ? 1 : ARC_STEPS;
        for (int step = 0; step < steps; step++) {
            paint_stroke(picture, placed(along(path, (float)step / (float)steps), corner, scale),
                         placed(along(path, (float)(step + 1) / (float)steps), corner, scale),
                         scale * PEN_RADIUS, color);
        }
    }
}

void paint_label(canvas *picture, const char *label, point middle, float height, rgb color) {
    float scale = height / BOX_HEIGHT;
    float width = scale * (float)(ADVANCE * ((int)strlen(label) - 1) + BOX_WIDTH);
    point corner = {middle.x - width / 2, middle.y - height / 2};
    for (const char *at = label; *at; at++, corner.x += scale * ADVANCE) {
        if ((unsigned char)*at <= 'Z') {
            paint_glyph(picture, GLYPHS[(unsigned char)*at], corner, scale, color);
        }
    }
}

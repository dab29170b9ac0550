#include "picture/canvas.h"

#include <math.h>
#include <png.h>
#include <stdlib.h>

#include "io/report.h"

enum { CHANNELS = 3 };

static void blend(canvas *picture, int x, int y, rgb color, float share) {
    uint8_t *pixel = &picture->pixels[CHANNELS * (y * picture->width + x)];
    for (int channel = 0; channel < CHANNELS; channel++) {
        int target = (uint8_t)(color >> 8 * (CHANNELS - 1 - channel));
        pixel[channel] += (int)(share * (float)(target - pixel[channel]));
    }
}

canvas canvas_new(int width, int height, rgb background) {
    canvas picture = {width, height, allocated(calloc((size_t)width * height, CHANNELS))};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            blend(&picture, x, y, background, 1);
        }
    }
    return picture;
}

void canvas_free(canvas *picture) {
    free(picture->pixels);
}

static float clamp(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

static float distance_to_segment(point at, point from, point to) {
    point along = {to.x - from.x, to.y - from.y};
    point off = {at.x - from.x, at.y - from.y};
    float square = along.x * along.x + along.y * along.y;
    float share = square > 0 ? clamp((off.x * along.x + off.y * along.y) / square, 0, 1) : 0;
    point gap = {off.x - share * along.x, off.y - share * along.y};
    return sqrtf(gap.x * gap.x + gap.y * gap.y);
}

void paint_stroke(canvas *picture, point from, point to, float radius, rgb color) {
    float reach = radius + 1;
    int left = (int)clamp(fminf(from.x, to.x) - reach, 0, (float)picture->width);
    int right = (int)clamp(fmaxf(from.x, to.x) + reach, 0, (float)picture->width);
    int top = (int)clamp(fminf(from.y, to.y) - reach, 0, (float)picture->height);
    int bottom = (int)clamp(fmaxf(from.y, to.y) + reach, 0, (float)picture->height);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            float distance =
                distance_to_segment((point){(float)x + 0.5F, (float)y + 0.5F}, from, to);
            blend(picture, x, y, color, clamp(radius + 0.5F - distance, 0, 1));
        }
    }
}

void append_png(text *out, const canvas *picture) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *bytes = allocated(malloc(size));
    if (!png_image_write_to_memory(&image, bytes, &size, false, picture->pixels, 0, NULL)) {
        fail("cannot make the picture: %s", image.message);
    }
    text_append_bytes(out, bytes, size);
    free(bytes);
}

#include "notation/reading.h"

#include <stdarg.h>
#include <stdio.h>

#include "notation/unicode.h"

void df_note(reading *target, const char *format, ...) {
    char note[sizeof target->notes];
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    size_t used = strlen(target->notes);
    if (length && used + length + 2 <= sizeof target->notes) {
        target->notes[used] = '\n';
        memcpy(target->notes + used + (used > 0), note, length + 1);
    }
}

df_status df_carry_size(reading *target, int width, int height) {
    df_read_options *options = &target->options;
    if (!size_is_supported(width, height)) {
        return df_refuse(&target->error, DF_ERROR_SIZE, "the board is %dx%d, but %s", width, height,
                         df_status_text(DF_ERROR_SIZE));
    }
    if ((options->width && options->width != width) ||
        (options->height && options->height != height)) {
        return df_refuse(&target->error, DF_ERROR_SIZE,
                         "the board is %dx%d, but its size was given as %dx%d", width, height,
                         expected_width(target), expected_height(target));
    }
    options->width = width;
    options->height = height;
    return DF_OK;
}

df_status df_carry_size_text(reading *target, span size) {
    int width;
    int height;
    if (df_parse_size(size, &width, &height) != DF_OK) {
        return df_refuse(&target->error, DF_ERROR_SIZE, "the size is '%s', but %s",
                         df_excerpt(size).text, df_status_text(DF_ERROR_SIZE));
    }
    return df_carry_size(target, width, height);
}

df_status df_carry_first(reading *target, span color) {
    if (!target->options.first) {
        target->options.first = df_parse_color(color);
    }
    if (!target->options.first) {
        return REFUSE(target, "the first player must be red or gold, not '%s'",
                      df_excerpt(color).text);
    }
    return DF_OK;
}

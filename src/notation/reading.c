#include "notation/reading.h"

void df_note(reading *target, message_code code, ...) {
    if (target->note_count < MAX_NOTES) {
        va_list arguments;
        va_start(arguments, code);
        df_say_list(&target->notes[target->note_count++], code, arguments);
        va_end(arguments);
    }
}

df_status df_carry_size(reading *target, int width, int height) {
    df_read_options *options = &target->options;
    if (!size_is_supported(width, height)) {
        return REFUSE(target, BOARD_OUT_OF_RANGE, width, height);
    }
    if ((options->width && options->width != width) ||
        (options->height && options->height != height)) {
        return REFUSE(target, OTHER_SIZE, width, height, expected_width(target),
                      expected_height(target));
    }
    options->width = width;
    options->height = height;
    return DF_OK;
}

df_status df_carry_size_text(reading *target, span size) {
    int width;
    int height;
    return df_parse_size(size, &width, &height) == DF_OK ? df_carry_size(target, width, height)
                                                         : REFUSE(target, NOT_A_SIZE, QUOTE(size));
}

df_status df_carry_first(reading *target, span color) {
    if (!target->options.first) {
        target->options.first = df_parse_color(color);
    }
    return target->options.first ? DF_OK : REFUSE(target, NOT_A_PLAYER, QUOTE(color));
}

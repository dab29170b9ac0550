#include "notation/reading.h"

df_status df_reject(reading *target, message_code code, ...) {
    if (!is_refused(target)) {
        va_list arguments;
        va_start(arguments, code);
        df_say_list(&target->refusal, code, arguments);
        va_end(arguments);
    }
    return status_of(target);
}

void df_note(reading *target, message_code code, ...) {
    if (!is_refused(target) && target->note_count < MAX_NOTES) {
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
    return status_of(target);
}

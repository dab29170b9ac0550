#include "board/error.h"

#include <stdarg.h>
#include <stdio.h>

df_status df_refuse(df_error *error, df_status status, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        error->status = status;
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return status;
}

const char *df_status_text(df_status status) {
    static const char *const texts[] = {
        [DF_OK] = "success",
        [DF_LIMIT_REACHED] = "the limit was reached",
        [DF_CANCELLED] = "cancelled",
        [DF_ERROR_ARGUMENT] = "an argument is out of range",
        [DF_ERROR_MEMORY] = "not enough memory",
        [DF_ERROR_SIZE] = "the board size must be from 4x4 to 10x10",
        [DF_ERROR_NO_SUCH_COLUMN] = "there is no such column",
        [DF_ERROR_COLUMN_FULL] = "the column is full",
        [DF_ERROR_GAME_OVER] = "the game is over",
        [DF_ERROR_NOTHING_TO_UNDO] = "there is no move to undo",
        [DF_ERROR_INPUT] = "the input is not a position",
        [DF_ERROR_BOOK] = "the book cannot be used",
        [DF_ERROR_IO] = "a file could not be read or written",
        [DF_ERROR_UNSUPPORTED] = "not supported on this machine",
    };
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

const char *df_version(void) {
    return DF_VERSION;
}

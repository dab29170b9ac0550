/* Results, errors and the version. */
#ifndef DROPFOUR_STATUS_H
#define DROPFOUR_STATUS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define DF_API extern "C" __attribute__((visibility("default")))
#else
#define DF_API __attribute__((visibility("default")))
#endif

#define DF_VERSION "1.0.0"

/* The values are part of the stable interface. */
typedef enum df_status {
    DF_OK = 0,
    DF_LIMIT_REACHED = 1, /* out of time or nodes; the result holds what is proven */
    DF_CANCELLED = 2,     /* likewise, on request */
    DF_ERROR_ARGUMENT = 3,
    DF_ERROR_MEMORY = 4,
    DF_ERROR_SIZE = 5,
    DF_ERROR_NO_SUCH_COLUMN = 6,
    DF_ERROR_COLUMN_FULL = 7,
    DF_ERROR_GAME_OVER = 8,
    DF_ERROR_NOTHING_TO_UNDO = 9,
    DF_ERROR_INPUT = 10,
    DF_ERROR_BOOK = 11,
    DF_ERROR_IO = 12,
    DF_ERROR_UNSUPPORTED = 13,
} df_status;

/* The cause and place of a refusal, in one line for a person. Callers may pass NULL for it. */
typedef struct df_error {
    df_status status;
    char message[256];
} df_error;

DF_API const char *df_status_text(df_status status);

/* The version of the library in use, which may be later than DF_VERSION. */
DF_API const char *df_version(void);

#endif

/* Filling in a df_error. */
#ifndef DF_BOARD_ERROR_H
#define DF_BOARD_ERROR_H

#include "dropfour/status.h"

/* Returns `status`, so that a refusal is one statement. `error` may be NULL. */
__attribute__((format(printf, 3, 4))) df_status df_refuse(df_error *error, df_status status,
                                                          const char *format, ...);

#endif

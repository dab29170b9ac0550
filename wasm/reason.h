/* Parts of the replies of the coach and of practice. */
#ifndef DF_WASM_REASON_H
#define DF_WASM_REASON_H

#include <dropfour.h>

void reply_cell(const char *key, df_cell cell);
void reply_outcome(const char *key, df_outcome outcome);
/* Null for -1. */
void reply_optional(const char *key, int value);
/* Null unless `present`. */
void reply_reason(const char *key, const df_reason *reason, bool present);

#endif

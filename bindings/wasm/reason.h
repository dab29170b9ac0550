/* A reason, as part of the replies of the coach and of practice. */
#ifndef DF_WASM_REASON_H
#define DF_WASM_REASON_H

#include <dropfour.h>

/* Null unless `present`. */
void reply_reason(const char *key, const df_reason *reason, bool present);

#endif

/* A chosen column, as a whole reply. */
#ifndef DF_WASM_CHOICE_H
#define DF_WASM_CHOICE_H

#include "reply.h"
#include "session.h"

static inline const char *reply_choice(df_status status, const df_choice *choice) {
    if (!has_answer(status)) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_bool("complete", status == DF_OK);
    reply_optional("column", choice->column);
    reply_bool("proven", choice->proven);
    return reply_end();
}

#endif

/* What one instance of the module holds between calls: a board, and a solver made on first use. */
#ifndef DF_WASM_SESSION_H
#define DF_WASM_SESSION_H

#include <dropfour.h>

/* The game that `set_game` last loaded. */
df_board *session_board(void);
df_status session_solver(df_solver **solver);

/* A search that ran out of time has still answered, with what is proven. */
static inline bool has_answer(df_status status) {
    return status == DF_OK || status == DF_LIMIT_REACHED;
}

#endif

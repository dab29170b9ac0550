/* What one instance of the module holds between calls: a board, and a solver made on first use. */
#ifndef DF_WASM_SESSION_H
#define DF_WASM_SESSION_H

#include <dropfour.h>

/* The game that `set_game` last loaded. */
df_board *session_board(void);
/* NULL if there is no memory for it. */
df_solver *session_solver(void);

/* The status of `search(solver, board, ...)`, with this instance's solver and board. */
#define SESSION_SEARCH(search, ...)                                                                \
    (session_solver() ? (search)(session_solver(), session_board(), __VA_ARGS__) : DF_ERROR_MEMORY)

/* A search that ran out of time has still answered, with what is proven. */
static inline bool has_answer(df_status status) {
    return status == DF_OK || status == DF_LIMIT_REACHED;
}

#endif

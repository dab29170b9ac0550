#include "session.h"

#include "reply.h"

static struct {
    df_board *board;
    df_solver *solver;
    size_t table_bytes;
} session;

EXPORT(start, size_t table_bytes) {
    session.table_bytes = table_bytes;
    df_status status = df_board_new(DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, DF_RED, &session.board);
    return reply_status(status, NULL);
}

df_board *session_board(void) {
    return session.board;
}

df_solver *session_solver(void) {
    df_solver_options options = {
        .threads = 1, .memory_bytes = session.table_bytes, .no_book = true};
    bool exists = session.solver || df_solver_new(&options, &session.solver) == DF_OK;
    return exists ? session.solver : NULL;
}

EXPORT(statistics, void) {
    reply_begin();
    reply_text("version", df_version());
    reply_int("nodes", session.solver ? (int64_t)df_solver_nodes(session.solver) : 0);
    return reply_end();
}

EXPORT(forget, void) {
    if (session.solver) {
        df_solver_clear(session.solver);
    }
    return reply_status(DF_OK, NULL);
}

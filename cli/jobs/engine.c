#include "jobs/engine.h"

#include "io/interrupt.h"
#include "io/output.h"

static df_book *open_book(const invocation *call) {
    df_book *book;
    df_error error;
    if (df_book_open_file(call->book, &book, &error) != DF_OK) {
        fail("%s", error.message);
    }
    if (df_book_width(book) != call->width || df_book_height(book) != call->height) {
        fail("%s is a book for %dx%d, but the board is %dx%d; see --size", call->book,
             df_book_width(book), df_book_height(book), call->width, call->height);
    }
    return book;
}

engine open_engine(const invocation *call) {
    engine opened = {.book = call->book ? open_book(call) : NULL};
    df_status status = df_solver_new(&call->solver, &opened.solver);
    if (status == DF_ERROR_MEMORY) {
        size_t mib = call->solver.memory_bytes >> 20;
        fail("not enough memory for a table of %zu MiB; ask for less with --memory",
             mib ? mib : DF_DEFAULT_MEMORY_MIB);
    }
    if (status != DF_OK) {
        fail("cannot start the solver: %s", df_status_text(status));
    }
    if (opened.book) {
        df_solver_set_book(opened.solver, opened.book);
    }
    catch_interrupt(opened.solver);
    return opened;
}

void close_engine(engine *opened) {
    catch_interrupt(NULL);
    df_solver_free(opened->solver);
    df_book_free(opened->book);
    *opened = (engine){0};
}

static bool show_progress(const df_progress *progress, void *context) {
    (void)context;
    if (progress->seconds >= 1) {
        show_status("Searching: %.0f s, %.0f million positions. Ctrl-C shows what is proven.",
                    progress->seconds, (double)progress->nodes / 1e6);
    }
    return !interrupted();
}

df_request make_request(const invocation *call, df_goal goal) {
    return (df_request){.goal = goal, .seconds = call->time_limit, .on_progress = show_progress};
}

const char *stop_reason(df_status status) {
    if (status == DF_LIMIT_REACHED) {
        return "the time limit was reached";
    }
    return status == DF_CANCELLED ? "interrupted" : df_status_text(status);
}

df_board *new_board(const invocation *call) {
    df_board *board;
    df_board_new(call->width, call->height, call->first, &board);
    return allocated(board);
}

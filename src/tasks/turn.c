/* A turn against the bot, and how long the bot may think. */
#include "book/probe.h"
#include "dropfour/tasks.h"
#include "solver/solver.h"

/* Past a book this deep, a perfect move on the standard board takes seconds at most. */
enum { SUFFICIENT_BOOK_DEPTH = 12 };

/* A board of up to this many cells is solved from the start in a fraction of a second. */
enum { MAX_EASY_CELLS = 30 };

/* Without such a book, a perfect move may be out of reach however long one waits. */
static const double SECONDS_WITHOUT_BOOK = 2;

double df_move_seconds(const df_solver *solver, const df_board *board) {
    int width = board->shape.width;
    int height = board->shape.height;
    bool is_standard = width == DF_STANDARD_WIDTH && height == DF_STANDARD_HEIGHT;
    bool has_book =
        !solver || df_book_depth_for(solver->book, width, height) >= SUFFICIENT_BOOK_DEPTH;
    return width * height <= MAX_EASY_CELLS || (is_standard && has_book) ? 0 : SECONDS_WITHOUT_BOOK;
}

df_ending df_board_ending(const df_board *board) {
    if (df_board_winner(board) != DF_NO_COLOR) {
        return DF_ENDED_BY_FOUR;
    }
    return df_board_is_over(board) ? DF_ENDED_BY_FULL_BOARD : DF_NOT_ENDED;
}

df_status df_play_turn(df_solver *solver, df_board *board, int column, int level, uint64_t seed,
                       const df_request *request, df_choice *reply) {
    *reply = (df_choice){.column = DF_NO_COLUMN};
    if (level < DF_MIN_LEVEL || level > DF_PERFECT_LEVEL) {
        return DF_ERROR_ARGUMENT;
    }
    df_board next = *board;
    if (column != DF_NO_COLUMN) {
        df_status status = df_board_play(&next, column);
        if (status != DF_OK || df_board_is_over(&next)) {
            *board = next;
            return status;
        }
    }
    df_request limited = request ? *request : (df_request){0};
    if (limited.seconds == 0 && limited.nodes == 0) {
        limited.seconds = df_move_seconds(solver, &next);
    }
    df_status status = df_bot_move(solver, &next, level, seed, &limited, reply);
    if (reply->column != DF_NO_COLUMN) {
        df_board_play(&next, reply->column);
        *board = next;
    }
    return status;
}

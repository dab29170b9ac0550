/* Exact scores, column verdicts and best lines. */
#ifndef DROPFOUR_SOLVER_H
#define DROPFOUR_SOLVER_H

#include "board.h"
#include "book.h"

enum { DF_DEFAULT_MEMORY_MIB = 248, DF_MAX_THREADS = 256 };

typedef struct df_solver df_solver;

/* Zero in any field, or NULL for the whole, asks for the default. */
typedef struct df_solver_options {
    int threads;          /* default: every core that the process may use */
    size_t memory_bytes;  /* the most that the table takes; touched only as needed */
    const char *variant;  /* a name from df_variant_name; default: the fastest */
    bool no_book;         /* start without the built-in book */
    uint64_t reserved[4]; /* for later options; leave zero */
} df_solver_options;

/* One solver takes boards of any size, in any order. */
DF_API df_status df_solver_new(const df_solver_options *options, df_solver **solver);
/*
 * Makes a one-thread solver that shares the parent's table and book, to work on other positions
 * at the same time. Free it before the parent.
 */
DF_API df_status df_solver_fork(df_solver *parent, df_solver **solver);
DF_API void df_solver_free(df_solver *solver);

/* The book must outlive its use, and serves only boards of its size. NULL means no book. */
DF_API void df_solver_set_book(df_solver *solver, const df_book *book);
/* Forgets all that was proven. No solver that shares the table may be at work. */
DF_API void df_solver_clear(df_solver *solver);

/*
 * Safe from any thread and from a signal handler. The running call and every later one return
 * DF_CANCELLED in place of searching, until df_solver_resume.
 */
DF_API void df_solver_cancel(df_solver *solver);
DF_API void df_solver_resume(df_solver *solver);

/* Positions searched since the solver was made. */
DF_API uint64_t df_solver_nodes(const df_solver *solver);
DF_API int df_solver_threads(const df_solver *solver);
DF_API const char *df_solver_variant(const df_solver *solver);

/* The builds of the search that this processor can run, fastest first; NULL past the last. */
DF_API const char *df_variant_name(int index);
/* The cores that this process may use, given its affinity and its CPU quota. */
DF_API int df_available_cores(void);

typedef enum df_outcome { DF_LOSS = -1, DF_DRAW = 0, DF_WIN = 1, DF_UNKNOWN = 2 } df_outcome;

/* What is proven about a score. Nothing in it is ever a guess. */
typedef struct df_verdict {
    int lower; /* lower <= score <= upper; they are equal once the score is exact */
    int upper;
    df_outcome outcome;
    int distance; /* a win or loss comes in this many drops: exactly if exact, else at most */
    int safe_for; /* the opponent cannot force a win with this many drops or fewer */
} df_verdict;

typedef struct df_column {
    bool playable; /* if false, the rest means nothing */
    bool best;     /* proven to have the top score */
    df_verdict verdict;
} df_column;

/* Every verdict is for the side to move. */
typedef struct df_analysis {
    int width;
    df_verdict position;
    df_column columns[DF_MAX_SIDE];
} df_analysis;

typedef struct df_progress {
    uint64_t nodes; /* in this call */
    double seconds;
    const df_analysis *analysis; /* so far; NULL outside df_analyze */
    bool changed;                /* something new is proven since the last report */
} df_progress;

/*
 * Runs on the calling thread whenever something is proven, and about ten times a second.
 * Return false to end the call with DF_CANCELLED. It must not use the solver that calls it.
 */
typedef bool (*df_progress_callback)(const df_progress *progress, void *context);

typedef enum df_goal {
    DF_GOAL_SCORE = 0,
    DF_GOAL_OUTCOME = 1, /* only win, draw or loss */
    DF_GOAL_BEST = 2,    /* the position's score, and which columns reach it */
} df_goal;

/* Zero in any field, or NULL for the whole, means exact scores with no limit. */
typedef struct df_request {
    df_goal goal;
    double seconds;
    uint64_t nodes;
    df_progress_callback on_progress;
    void *context;
    uint64_t reserved[4]; /* for later options; leave zero */
} df_request;

/*
 * The calls below accept finished games. On DF_LIMIT_REACHED or DF_CANCELLED the result holds what
 * is proven so far. Repeating the call goes on where it stopped, and finishes in the end however
 * small the limit and the table are.
 */

DF_API df_status df_solve(df_solver *solver, const df_board *board, const df_request *request,
                          df_verdict *verdict);

/* Proves only whether the score is at least `score`: then lower >= score, else upper < score. */
DF_API df_status df_solve_at_least(df_solver *solver, const df_board *board, int score,
                                   const df_request *request, df_verdict *verdict);

/* Proves every column: immediate wins and losses first, then outcomes, then distances. */
DF_API df_status df_analyze(df_solver *solver, const df_board *board, const df_request *request,
                            df_analysis *analysis);

typedef struct df_moves {
    int count;
    int columns[DF_MAX_CELLS];
} df_moves;

/* Best play by both sides to the end of the game, the most central of equal moves first. */
DF_API df_status df_best_line(df_solver *solver, const df_board *board, const df_request *request,
                              df_moves *line);

enum { DF_VERDICT_TEXT_SIZE = 64 };

/*
 * A column's verdict in words: "Win in 21", "Safe: a draw", "Trap: loss in 20", "Best defence:
 * loss in 3", "Full" or "Game over"; before it is exact, what is proven, such as "Win in at most
 * 9", "No loss within 8 moves" or "Working". Returns `text`.
 */
DF_API const char *df_column_text(const df_analysis *analysis, int column,
                                  char text[DF_VERDICT_TEXT_SIZE]);

#endif

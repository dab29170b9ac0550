/* The inside of df_solver. */
#ifndef DF_SOLVER_SOLVER_H
#define DF_SOLVER_SOLVER_H

#include "board/board.h"
#include "dropfour/solver.h"
#include "search/search.h"
#include "solver/growth.h"
#include "solver/jobs.h"

/* What tests at the root have proven about one position. The table alone might lose it. */
typedef struct root_record {
    position at;
    bounds known;
    uint64_t last_used; /* 0 in a free record */
} root_record;

/* Enough for a position and all its columns, several times over. */
enum { ROOT_RECORDS = 48 };

struct df_solver {
    const search_variant *variant;
    const df_book *book;
    int threads;
    atomic_bool cancelled;
    uint64_t helper_nodes;
    uint64_t nodes_reported; /* to a stream */

    growing_table memory;
    df_book *builtin_book; /* owned */

    /* All below is about boards of this size. */
    const search_build *build;
    search_thread search;
    /* The test that a limit cut short, and the jobs that will go on with it. */
    job_set jobs;
    int jobs_started; /* 0 if there is no such test */
    position test_root;
    int test_target;
    uint64_t test_nodes_before;
    busy_marks busy;
    root_record roots[ROOT_RECORDS];
    uint64_t root_clock;
    /* The best line that a limit cut short, and the board it starts from. */
    position line_start;
    int line_score;
    df_moves line;
};

/* Gets ready for boards of this size. */
void df_solver_use_size(df_solver *solver, const geometry *shape);

#endif

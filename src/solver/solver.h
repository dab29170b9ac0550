/* The inside of df_solver. */
#ifndef DF_SOLVER_SOLVER_H
#define DF_SOLVER_SOLVER_H

#include "board/board.h"
#include "dropfour/solver.h"
#include "search/search.h"
#include "search/table_memory.h"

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

    /* Easy work stays in a small table, as touching the main one's pages takes milliseconds. */
    table_memory starter_table;
    table_memory main_table;
    bool owns_main_table;
    bool on_main_table;

    /* All below is about boards of this size. */
    geometry shape;
    search_thread search;
    root_record roots[ROOT_RECORDS];
    uint64_t root_clock;
    /* The best line that a limit cut short, and the board it starts from. */
    position line_start;
    int line_score;
    df_moves line;
};

/* Gets ready for boards of this size. */
void df_solver_use_size(df_solver *solver, const geometry *shape);
void df_solver_use_main_table(df_solver *solver);

#endif

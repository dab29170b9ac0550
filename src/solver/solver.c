#include "solver/solver.h"

#include <stdlib.h>
#include <string.h>

const char *df_variant_name(int index) {
    const search_variant *variant = df_search_variant(index);
    return variant ? variant->name : NULL;
}

static const search_variant *find_variant(const char *name) {
    const search_variant *variant = df_search_variant(0);
    for (int index = 1; name && variant && strcmp(variant->name, name) != 0; index++) {
        variant = df_search_variant(index);
    }
    return variant;
}

/* Finishes a solver that has its main table, or frees it. */
static df_status start(df_solver **solver) {
    df_solver *made = *solver;
    made->search.weights = &df_fitted_weights;
    if (!df_jobs_reserve(&made->jobs, made->variant) ||
        !df_growth_begin(&made->memory, &made->search.table)) {
        df_solver_free(made);
        *solver = NULL;
        return DF_ERROR_MEMORY;
    }
    return DF_OK;
}

df_status df_solver_new(const df_solver_options *options, df_solver **solver) {
    df_solver_options chosen = options ? *options : (df_solver_options){0};
    *solver = NULL;
    if (chosen.threads < 0 || chosen.threads > DF_MAX_THREADS) {
        return DF_ERROR_ARGUMENT;
    }
    const search_variant *variant = find_variant(chosen.variant);
    if (!variant) {
        return DF_ERROR_UNSUPPORTED;
    }
    df_solver *made = calloc(1, sizeof *made);
    size_t bytes = chosen.memory_bytes ? chosen.memory_bytes : (size_t)DF_DEFAULT_MEMORY_MIB << 20;
    if (!made || !df_table_reserve(&made->memory.main, bytes)) {
        free(made);
        return DF_ERROR_MEMORY;
    }
    made->memory.owns_main = true;
    made->variant = variant;
    made->threads = chosen.threads ? chosen.threads : df_available_cores();
    if (!chosen.no_book && df_book_open_builtin(&made->builtin_book, NULL) == DF_OK) {
        made->book = made->builtin_book;
    }
    *solver = made;
    return start(solver);
}

df_status df_solver_fork(df_solver *parent, df_solver **solver) {
    df_solver *made = *solver = calloc(1, sizeof *made);
    if (!made) {
        return DF_ERROR_MEMORY;
    }
    made->memory.main = parent->memory.main;
    made->variant = parent->variant;
    made->book = parent->book;
    made->threads = 1;
    return start(solver);
}

void df_solver_free(df_solver *solver) {
    if (solver) {
        df_growth_release(&solver->memory);
        df_jobs_release(&solver->jobs);
        df_book_free(solver->builtin_book);
        free(solver);
    }
}

static void forget_roots(df_solver *solver) {
    memset(solver->roots, 0, sizeof solver->roots);
    solver->jobs_started = 0;
    solver->line.count = 0;
}

void df_solver_use_size(df_solver *solver, const geometry *shape) {
    if (solver->search.shape.width != shape->width ||
        solver->search.shape.height != shape->height) {
        solver->search.shape = *shape;
        solver->build = df_search_build(solver->variant, shape);
        solver->search.table.size_tag = table_size_tag(shape);
        solver->search.table.key_words = solver->build->key_words;
        forget_roots(solver);
    }
}

void df_solver_clear(df_solver *solver) {
    df_table_empty(&solver->memory.starter);
    df_table_empty(&solver->memory.main);
    memset(solver->search.habits, 0, sizeof solver->search.habits);
    forget_roots(solver);
}

void df_solver_set_book(df_solver *solver, const df_book *book) {
    solver->book = book;
    forget_roots(solver);
}

void df_solver_cancel(df_solver *solver) {
    atomic_store(&solver->cancelled, true);
}

void df_solver_resume(df_solver *solver) {
    atomic_store(&solver->cancelled, false);
}

uint64_t df_solver_nodes(const df_solver *solver) {
    return solver->search.nodes + solver->helper_nodes;
}

int df_solver_threads(const df_solver *solver) {
    return solver->threads;
}

const char *df_solver_variant(const df_solver *solver) {
    return solver->variant->name;
}

/* Building one shard: what to solve, in which order, and saving it as it goes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "board/error.h"
#include "bookgen/layer.h"
#include "bookgen/workers.h"
#include "solver/platform.h"

enum { REPORT_MILLISECONDS = 100, HEIGHT_BITS = 4 };

typedef struct build {
    const build_job *job;
    shard_id id;
    char path[BOOKGEN_PATH_SIZE];
    char part_path[BOOKGEN_PATH_SIZE + sizeof ".part"];
    ranking ranks;
    shard piece;
    build_task *tasks;
    size_t task_count;
} build;

/*
 * Two searches meet only if their boards agree wherever both have a disc, and as play fills the
 * centre first, mostly if their outer columns are the same. So boards are sorted by the heights and
 * then the colours of each pair of columns, from the outside in. Rank order would visit all the
 * colourings of a profile in a row, and no two of those agree.
 */
static uint64_t solving_order(const rank_cursor *cursor) {
    uint64_t order = 0;
    uint32_t colours = cursor->colouring;
    for (int slot = 0; slot < cursor->ranks->shape.width; slot += 2) {
        int discs = cursor->heights[slot] + cursor->heights[slot + 1];
        order = (order << HEIGHT_BITS | cursor->heights[slot]) << HEIGHT_BITS;
        order = (order | cursor->heights[slot + 1]) << discs | (colours & ((1U << discs) - 1));
        colours >>= discs;
    }
    return order;
}

static int compare_tasks(const void *left, const void *right) {
    uint64_t one = ((const build_task *)left)->order;
    uint64_t other = ((const build_task *)right)->order;
    return (one > other) - (one < other);
}

static df_status list_tasks(build *run, df_error *error) {
    rank_range range = df_shard_range(&run->ranks, run->id);
    if (range.end - range.first >= UINT32_MAX / sizeof *run->tasks) {
        return df_refuse(error, DF_ERROR_MEMORY,
                         "a book of this depth must be built in more shards than %d",
                         run->id.count);
    }
    run->tasks = malloc((size_t)(range.end - range.first + 1) * sizeof *run->tasks);
    if (!run->tasks) {
        return df_refuse_memory(error);
    }
    for (rank_cursor cursor = df_cursor_at(&run->ranks, run->id.depth, range.first);
         cursor.rank < range.end; df_cursor_advance(&cursor)) {
        if (rank_is_stored(&cursor)) {
            uint32_t index = (uint32_t)run->task_count++;
            run->tasks[index] = (build_task){solving_order(&cursor), cursor.rank, index};
        }
    }
    return DF_OK;
}

static df_status resume_or_begin(build *run, df_error *error) {
    const char *path = access(run->path, F_OK) == 0 ? run->path : run->part_path;
    if (access(path, F_OK) != 0) {
        bool made = df_shard_new(run->id, (uint32_t)run->task_count, &run->piece);
        return made ? DF_OK : df_refuse_memory(error);
    }
    df_error cause;
    df_status status = df_shard_load(path, &run->piece, &cause);
    if (status == DF_OK &&
        (!same_series(run->piece.id, run->id) || run->piece.id.number != run->id.number ||
         run->piece.size != run->task_count)) {
        status = df_refuse(&cause, DF_ERROR_BOOK, "%s holds another shard", path);
    }
    return status == DF_OK ? DF_OK
                           : df_refuse(error, status, "%s; remove it to start that shard afresh",
                                       cause.message);
}

static void keep_unsolved_tasks(build *run) {
    run->task_count = 0;
    for (uint32_t index = 0; index < run->piece.size; index++) {
        if (run->piece.scores[index] == NO_SCORE) {
            run->tasks[run->task_count++] = run->tasks[index];
        }
    }
    qsort(run->tasks, run->task_count, sizeof *run->tasks, compare_tasks);
}

/* Returns when the work is done, the job asks to stop, or saving fails. */
static df_status supervise(build *run, workforce *force, build_progress *progress,
                           df_error *error) {
    const build_job *job = run->job;
    shard snapshot;
    if (!df_shard_new(run->id, run->piece.size, &snapshot)) {
        return df_refuse_memory(error);
    }
    df_status status = DF_OK;
    double saved_at = df_clock_seconds();
    while (status == DF_OK && !df_workers_wait(force, REPORT_MILLISECONDS, progress)) {
        if (job->on_progress && !job->on_progress(progress, job->context)) {
            break;
        }
        if (df_clock_seconds() - saved_at >= job->save_seconds) {
            saved_at = df_clock_seconds();
            df_workers_snapshot(force, snapshot.scores);
            status = df_shard_save(&snapshot, run->part_path, error);
        }
    }
    free(snapshot.file);
    return status;
}

static df_status solve_tasks(build *run, build_progress *progress, df_error *error) {
    workforce *force =
        df_workers_start(run->job->solver, &run->ranks, run->tasks, run->task_count, &run->piece);
    if (!force) {
        return df_refuse(error, DF_ERROR_MEMORY, "cannot start a thread to search with");
    }
    df_status status = supervise(run, force, progress, error);
    df_workers_finish(force, progress);
    return status;
}

static df_status save_result(build *run, df_error *error) {
    bool finished = df_shard_unsolved(&run->piece) == 0;
    df_status status = df_shard_save(&run->piece, finished ? run->path : run->part_path, error);
    if (status == DF_OK && !finished) {
        return df_refuse(error, DF_CANCELLED, "the work so far is saved in %s", run->part_path);
    }
    if (status == DF_OK) {
        remove(run->part_path);
    }
    return status;
}

df_status df_build_shard(const build_job *job, shard_id id, build_progress *progress,
                         df_error *error) {
    build run = {.job = job, .id = id};
    *progress = (build_progress){0};
    df_status status = df_shard_check_id(id, error);
    if (status != DF_OK) {
        return status;
    }
    if (!df_shard_path(job->folder, id, run.path)) {
        return df_refuse(error, DF_ERROR_IO, "the folder's name is too long");
    }
    snprintf(run.part_path, sizeof run.part_path, "%s.part", run.path);
    df_ranking_init(&run.ranks, id.width, id.height);
    file_claim claim;
    status = df_claim_file(run.path, "built", &claim, error);
    if (status != DF_OK) {
        return status;
    }
    status = df_check_writable(run.part_path, error);
    status = status == DF_OK ? list_tasks(&run, error) : status;
    status = status == DF_OK ? resume_or_begin(&run, error) : status;
    if (status == DF_OK) {
        keep_unsolved_tasks(&run);
        progress->total = run.piece.size;
        progress->resumed = run.piece.size - run.task_count;
        status = run.task_count ? solve_tasks(&run, progress, error) : DF_OK;
    }
    status = status == DF_OK ? save_result(&run, error) : status;
    df_release_claim(&claim);
    free(run.tasks);
    free(run.piece.file);
    return status;
}

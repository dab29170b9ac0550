#include "bookgen/workers.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bookgen/layer.h"

typedef struct worker {
    workforce *force;
    df_solver *solver;
    pthread_t thread;
} worker;

struct workforce {
    const ranking *ranks;
    const build_task *tasks;
    size_t count;
    int worker_count;
    worker workers[DF_MAX_THREADS];

    pthread_mutex_t lock; /* over the rest; a task takes thousands of times longer */
    pthread_cond_t all_done;
    shard *piece;
    size_t taken;
    size_t solved;
    uint64_t nodes;
};

/*
 * Walks outwards from a draw. The costly positions score near zero, and this spares them the tests
 * of extreme scores with which df_solve begins. False if the solver was cancelled.
 */
static bool solve(df_solver *solver, const df_board *board, int *score) {
    df_verdict verdict;
    int target = 1;
    do {
        if (df_solve_at_least(solver, board, target, NULL, &verdict) != DF_OK) {
            return false;
        }
        target = verdict.lower >= target ? verdict.lower + 1 : verdict.upper;
    } while (verdict.lower < verdict.upper);
    *score = verdict.lower;
    return true;
}

static void *work(void *argument) {
    worker *self = argument;
    workforce *force = self->force;
    pthread_mutex_lock(&force->lock);
    while (force->taken < force->count) {
        const build_task *task = &force->tasks[force->taken++];
        pthread_mutex_unlock(&force->lock);

        rank_cursor cursor = df_cursor_at(force->ranks, force->piece->id.depth, task->rank);
        df_board board = df_game_reaching(&force->ranks->shape, &cursor.at);
        uint64_t nodes_before = df_solver_nodes(self->solver);
        int score = 0;
        bool solved = solve(self->solver, &board, &score);

        pthread_mutex_lock(&force->lock);
        if (!solved) {
            break;
        }
        force->piece->scores[task->index] = (int8_t)score;
        force->nodes += df_solver_nodes(self->solver) - nodes_before;
        if (++force->solved == force->count) {
            pthread_cond_signal(&force->all_done);
        }
    }
    pthread_mutex_unlock(&force->lock);
    return NULL;
}

static bool add_worker(workforce *force, df_solver *parent) {
    worker *added = &force->workers[force->worker_count];
    added->force = force;
    if (df_solver_fork(parent, &added->solver) != DF_OK) {
        return false;
    }
    if (pthread_create(&added->thread, NULL, work, added) != 0) {
        df_solver_free(added->solver);
        return false;
    }
    force->worker_count++;
    return true;
}

workforce *df_workers_start(df_solver *solver, const ranking *ranks, const build_task *tasks,
                            size_t count, shard *piece) {
    workforce *force = malloc(sizeof *force);
    if (!force) {
        return NULL;
    }
    *force = (workforce){.ranks = ranks, .tasks = tasks, .count = count, .piece = piece};
    pthread_mutex_init(&force->lock, NULL);
    pthread_cond_init(&force->all_done, NULL);
    int wanted = df_solver_threads(solver);
    while (force->worker_count < wanted && force->worker_count < DF_MAX_THREADS &&
           add_worker(force, solver)) {
    }
    if (force->worker_count == 0) {
        df_workers_finish(force, &(build_progress){0});
        return NULL;
    }
    return force;
}

bool df_workers_wait(workforce *force, int milliseconds, build_progress *progress) {
    enum { BILLION = 1000000000 };
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    int64_t nanoseconds = until.tv_nsec + (int64_t)milliseconds * (BILLION / 1000);
    until.tv_sec += nanoseconds / BILLION;
    until.tv_nsec = nanoseconds % BILLION;

    pthread_mutex_lock(&force->lock);
    if (force->solved < force->count) {
        pthread_cond_timedwait(&force->all_done, &force->lock, &until);
    }
    progress->solved = force->solved;
    progress->nodes = force->nodes;
    pthread_mutex_unlock(&force->lock);
    return progress->solved == force->count;
}

void df_workers_snapshot(workforce *force, int8_t *scores) {
    pthread_mutex_lock(&force->lock);
    memcpy(scores, force->piece->scores, force->piece->size);
    pthread_mutex_unlock(&force->lock);
}

void df_workers_finish(workforce *force, build_progress *progress) {
    pthread_mutex_lock(&force->lock);
    force->taken = force->count;
    pthread_mutex_unlock(&force->lock);
    for (int index = 0; index < force->worker_count; index++) {
        df_solver_cancel(force->workers[index].solver);
    }
    for (int index = 0; index < force->worker_count; index++) {
        pthread_join(force->workers[index].thread, NULL);
        df_solver_free(force->workers[index].solver);
    }
    progress->solved = force->solved;
    progress->nodes = force->nodes;
    pthread_cond_destroy(&force->all_done);
    pthread_mutex_destroy(&force->lock);
    free(force);
}

#include "bookgen/workers.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bookgen/layer.h"
#include "solver/stream.h"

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

static bool next_position(void *context, position *at, size_t *ticket) {
    workforce *force = context;
    pthread_mutex_lock(&force->lock);
    bool found = force->taken < force->count;
    *ticket = force->taken;
    force->taken += found;
    pthread_mutex_unlock(&force->lock);
    if (found) {
        *at = df_cursor_at(force->ranks, force->piece->id.depth, force->tasks[*ticket].rank).at;
    }
    return found;
}

static void keep_score(void *context, size_t ticket, int score, uint64_t nodes) {
    workforce *force = context;
    pthread_mutex_lock(&force->lock);
    force->piece->scores[force->tasks[ticket].index] = (int8_t)score;
    force->nodes += nodes;
    if (++force->solved == force->count) {
        pthread_cond_signal(&force->all_done);
    }
    pthread_mutex_unlock(&force->lock);
}

static void *work(void *argument) {
    worker *self = argument;
    position_stream stream = {next_position, keep_score, self->force};
    df_solve_stream(self->solver, &self->force->ranks->shape, &stream);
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

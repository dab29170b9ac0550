#include "jobs/batch.h"

#include <pthread.h>
#include <stdlib.h>

#include "io/interrupt.h"
#include "io/output.h"

/* How far the workers may run ahead of one hard position, and how much text they may hold. */
enum { RING_SIZE = 4096, MAX_HELD_BYTES = 16 << 20, MAX_KEPT_CAPACITY = 4096 };

typedef struct slot {
    job task;
    size_t held_bytes;
    bool done;
} slot;

typedef struct worker {
    batch *jobs;
    df_solver *solver;
    pthread_t thread;
} worker;

/* Job n lives in ring[n % RING_SIZE], and printed <= taken <= offered <= added. */
struct batch {
    df_solver *solver;
    job_handler handle;
    const void *context;
    int worker_count;
    worker workers[DF_MAX_THREADS];
    uint64_t added; /* the reading thread's own */

    pthread_mutex_t lock;
    pthread_cond_t has_work;
    pthread_cond_t has_room;
    uint64_t offered;
    uint64_t taken;
    uint64_t printed;
    size_t held_bytes;
    bool printing;
    bool closed;
    bool failed; /* belongs to the thread that is printing */
    slot ring[RING_SIZE];
};

static slot *slot_of(batch *jobs, uint64_t number) {
    return &jobs->ring[number % RING_SIZE];
}

static void print_job(batch *jobs, job *task) {
    if (task->problem.length) {
        flush_output();
        report("%s%s", task->where.prefix, task->problem.bytes);
        jobs->failed = true;
    }
    print_text(&task->out);
    if (task->out.capacity > MAX_KEPT_CAPACITY) {
        text_free(&task->out);
    }
}

static bool is_half_empty(const batch *jobs) {
    return jobs->offered - jobs->printed <= RING_SIZE / 2 && jobs->held_bytes <= MAX_HELD_BYTES / 2;
}

/* Called with the lock, which it gives up while it writes. One thread prints at a time. */
static void print_finished_jobs(batch *jobs) {
    while (!jobs->printing && slot_of(jobs, jobs->printed)->done) {
        uint64_t first = jobs->printed;
        uint64_t end = first;
        for (; end < jobs->taken && slot_of(jobs, end)->done; end++) {
            slot_of(jobs, end)->done = false;
            jobs->held_bytes -= slot_of(jobs, end)->held_bytes;
        }
        jobs->printing = true;
        pthread_mutex_unlock(&jobs->lock);
        for (uint64_t number = first; number < end; number++) {
            print_job(jobs, &slot_of(jobs, number)->task);
        }
        flush_output();
        pthread_mutex_lock(&jobs->lock);
        jobs->printing = false;
        jobs->printed = end;
        if (is_half_empty(jobs)) {
            pthread_cond_signal(&jobs->has_room);
        }
    }
}

/* Called with the lock. After Ctrl-C, jobs that have not begun are dropped. */
static void do_next_job(batch *jobs, df_solver *solver) {
    slot *mine = slot_of(jobs, jobs->taken++);
    pthread_mutex_unlock(&jobs->lock);
    if (interrupted()) {
        text_clear(&mine->task.out);
        text_clear(&mine->task.problem);
    } else {
        jobs->handle(solver, &mine->task, jobs->context);
    }
    pthread_mutex_lock(&jobs->lock);
    mine->done = true;
    print_finished_jobs(jobs);
}

static void *work(void *context) {
    worker *self = context;
    batch *jobs = self->jobs;
    pthread_mutex_lock(&jobs->lock);
    while (jobs->taken < jobs->offered || !jobs->closed) {
        if (jobs->taken < jobs->offered) {
            do_next_job(jobs, self->solver);
        } else {
            pthread_cond_wait(&jobs->has_work, &jobs->lock);
        }
    }
    pthread_mutex_unlock(&jobs->lock);
    return NULL;
}

/* A worker that cannot be had only makes the batch slower. */
static void start_workers(batch *jobs) {
    while (jobs->worker_count < df_solver_threads(jobs->solver)) {
        worker *next = &jobs->workers[jobs->worker_count];
        next->jobs = jobs;
        if (df_solver_fork(jobs->solver, &next->solver) != DF_OK) {
            return;
        }
        if (pthread_create(&next->thread, NULL, work, next) != 0) {
            df_solver_free(next->solver);
            return;
        }
        jobs->worker_count++;
    }
}

/* Called with the lock. */
static void do_added_jobs_here(batch *jobs) {
    jobs->offered = jobs->added;
    while (jobs->taken < jobs->offered) {
        do_next_job(jobs, jobs->solver);
    }
}

/* Called with the lock. */
static void offer_added_jobs(batch *jobs) {
    if (!jobs->worker_count && df_solver_threads(jobs->solver) > 1) {
        start_workers(jobs);
    }
    if (!jobs->worker_count) {
        do_added_jobs_here(jobs);
    }
    for (; jobs->offered < jobs->added; jobs->offered++) {
        pthread_cond_signal(&jobs->has_work);
    }
    if (jobs->offered - jobs->printed == RING_SIZE || jobs->held_bytes > MAX_HELD_BYTES) {
        while (!is_half_empty(jobs)) {
            pthread_cond_wait(&jobs->has_room, &jobs->lock);
        }
    }
}

batch *batch_start(df_solver *solver, job_handler handle, const void *context) {
    batch *jobs = allocated(calloc(1, sizeof *jobs));
    jobs->solver = solver;
    jobs->handle = handle;
    jobs->context = context;
    pthread_mutex_init(&jobs->lock, NULL);
    pthread_cond_init(&jobs->has_work, NULL);
    pthread_cond_init(&jobs->has_room, NULL);
    return jobs;
}

static void fill_job(job *task, const df_record *record, const origin *where, const text *prefix) {
    task->has_board = record->board != NULL;
    task->has_history = record->has_history;
    task->where = *where;
    text_clear(&task->out);
    text_clear(&task->problem);
    if (prefix) {
        text_append_bytes(&task->out, prefix->bytes, prefix->length);
    }
    if (!record->board) {
        text_append(&task->problem, record->error.message);
    } else if (task->board) {
        df_board_copy(task->board, record->board);
    } else {
        df_board_clone(record->board, &task->board);
        allocated(task->board);
    }
}

void batch_add(batch *jobs, const df_record *record, const origin *where, const text *prefix) {
    slot *next = slot_of(jobs, jobs->added++);
    fill_job(&next->task, record, where, prefix);
    next->held_bytes = next->task.out.length;
    pthread_mutex_lock(&jobs->lock);
    jobs->held_bytes += next->held_bytes;
    /* A job that is alone waits to see whether another follows. */
    if (jobs->added - jobs->printed > 1) {
        offer_added_jobs(jobs);
    }
    pthread_mutex_unlock(&jobs->lock);
}

void batch_idle(batch *jobs) {
    pthread_mutex_lock(&jobs->lock);
    if (jobs->offered < jobs->added) {
        do_added_jobs_here(jobs);
    }
    pthread_mutex_unlock(&jobs->lock);
}

int batch_finish(batch *jobs) {
    batch_idle(jobs);
    pthread_mutex_lock(&jobs->lock);
    while (jobs->printed < jobs->added) {
        pthread_cond_wait(&jobs->has_room, &jobs->lock);
    }
    jobs->closed = true;
    pthread_cond_broadcast(&jobs->has_work);
    pthread_mutex_unlock(&jobs->lock);
    for (int i = 0; i < jobs->worker_count; i++) {
        pthread_join(jobs->workers[i].thread, NULL);
        df_solver_free(jobs->workers[i].solver);
    }
    for (uint64_t number = 0; number < jobs->added && number < RING_SIZE; number++) {
        job *task = &jobs->ring[number].task;
        df_board_free(task->board);
        text_free(&task->out);
        text_free(&task->problem);
    }
    int status = jobs->failed ? EXIT_REFUSED : EXIT_OK;
    pthread_mutex_destroy(&jobs->lock);
    pthread_cond_destroy(&jobs->has_work);
    pthread_cond_destroy(&jobs->has_room);
    free(jobs);
    return status;
}

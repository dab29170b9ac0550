#include "analysis/searches.h"

#include <stdlib.h>

#include "io/monitor.h"
#include "io/output.h"
#include "jobs/engine.h"

static const double TURN_SECONDS = 0.05;

struct search {
    search_pool *pool;
    df_solver *solver; /* made on first use, and kept */
    bool taken;
    bool has_core;
    uint64_t ticket; /* its place in the line for a core; 0 outside the line */
    double turn_ends;
    double started;
    double deadline;
    int client;
    search_task task;
};

struct search_pool {
    monitor guard;
    df_solver *parent;
    bool closed;
    int free_cores;
    uint64_t last_ticket;
    int capacity;
    int taken;
    search slots[];
};

search_pool *search_pool_new(df_solver *parent, int capacity) {
    search_pool *pool = allocated(calloc(1, sizeof *pool + capacity * sizeof(search)));
    monitor_init(&pool->guard);
    pool->parent = parent;
    pool->free_cores = df_solver_threads(parent);
    pool->capacity = capacity;
    return pool;
}

void search_pool_close(search_pool *pool) {
    monitor_enter(&pool->guard);
    pool->closed = true;
    for (int i = 0; i < pool->capacity && pool->slots[i].solver; i++) {
        df_solver_cancel(pool->slots[i].solver);
    }
    monitor_notify(&pool->guard);
    while (pool->taken > 0) {
        monitor_wait(&pool->guard, NO_DEADLINE);
    }
    monitor_leave(&pool->guard);
}

void search_pool_free(search_pool *pool) {
    for (int i = 0; i < pool->capacity; i++) {
        df_solver_free(pool->slots[i].solver);
    }
    monitor_destroy(&pool->guard);
    free(pool);
}

search *search_reserve(search_pool *pool, double seconds, int client) {
    search *slot = NULL;
    monitor_enter(&pool->guard);
    for (int i = 0; i < pool->capacity && !slot && !pool->closed; i++) {
        slot = pool->slots[i].taken ? NULL : &pool->slots[i];
    }
    if (slot && !slot->solver && df_solver_fork(pool->parent, &slot->solver) != DF_OK) {
        slot = NULL;
    }
    if (slot) {
        double now = seconds_now();
        *slot = (search){.pool = pool,
                         .solver = slot->solver,
                         .taken = true,
                         .turn_ends = now + TURN_SECONDS,
                         .started = now,
                         .deadline = now + seconds,
                         .client = client};
        pool->taken++;
    }
    monitor_leave(&pool->guard);
    return slot;
}

/* Passes the search's core, and any other free one, to whoever has waited longest. */
static void pass_core(search *from) {
    search_pool *pool = from->pool;
    pool->free_cores += from->has_core;
    from->has_core = false;
    while (pool->free_cores > 0) {
        search *next = NULL;
        for (search *each = pool->slots; each < pool->slots + pool->capacity; each++) {
            next = each->ticket && (!next || each->ticket < next->ticket) ? each : next;
        }
        if (!next) {
            break;
        }
        next->ticket = 0;
        next->has_core = true;
        pool->free_cores--;
    }
    monitor_notify(&pool->guard);
}

static void give_up(search *slot) {
    search_pool *pool = slot->pool;
    monitor_enter(&pool->guard);
    slot->taken = false;
    pool->taken--;
    slot->task.on_end(slot->task.context);
    pass_core(slot);
    monitor_leave(&pool->guard);
}

static void *run_task(void *argument) {
    search *slot = argument;
    lower_thread_priority(); /* moves in games go first */
    slot->task.run(slot, slot->task.context);
    give_up(slot);
    return NULL;
}

void search_start(search *slot, search_task task) {
    slot->task = task;
    pthread_t thread;
    if (pthread_create(&thread, NULL, run_task, slot) == 0) {
        pthread_detach(thread);
    } else {
        give_up(slot);
    }
}

static bool is_wanted(const search *slot) {
    return !slot->pool->closed && seconds_now() < slot->deadline && !peer_has_left(slot->client);
}

/* False if the search is to end. */
static bool wait_for_core(search *slot) {
    search_pool *pool = slot->pool;
    monitor_enter(&pool->guard);
    slot->ticket = ++pool->last_ticket;
    pass_core(slot);
    while (!slot->has_core && is_wanted(slot)) {
        monitor_wait(&pool->guard, slot->deadline);
    }
    slot->ticket = 0;
    bool wanted = is_wanted(slot);
    monitor_leave(&pool->guard);
    return wanted;
}

bool search_goes_on(search *slot) {
    if (seconds_now() < slot->turn_ends) {
        return true;
    }
    if (!wait_for_core(slot)) {
        return false;
    }
    slot->turn_ends = seconds_now() + TURN_SECONDS;
    return true;
}

static bool take_turns(const df_progress *progress, void *slot) {
    (void)progress;
    return search_goes_on(slot);
}

void search_shorten(search *slot, double seconds) {
    if (seconds > 0 && slot->started + seconds < slot->deadline) {
        slot->deadline = slot->started + seconds;
    }
}

df_solver *search_solver(const search *slot) {
    return slot->solver;
}

df_request search_request(search *slot) {
    const double instant = 1e-9; /* zero would mean no limit */
    double left = slot->deadline - seconds_now();
    return (df_request){
        .seconds = left > instant ? left : instant, .on_progress = take_turns, .context = slot};
}

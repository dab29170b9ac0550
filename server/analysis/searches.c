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
    search places[];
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
    for (int i = 0; i < pool->capacity && pool->places[i].solver; i++) {
        df_solver_cancel(pool->places[i].solver);
    }
    monitor_notify(&pool->guard);
    while (pool->taken > 0) {
        monitor_wait(&pool->guard, NO_DEADLINE);
    }
    monitor_leave(&pool->guard);
}

void search_pool_free(search_pool *pool) {
    for (int i = 0; i < pool->capacity; i++) {
        df_solver_free(pool->places[i].solver);
    }
    monitor_destroy(&pool->guard);
    free(pool);
}

search *search_reserve(search_pool *pool, double seconds, int client) {
    search *place = NULL;
    monitor_enter(&pool->guard);
    for (int i = 0; i < pool->capacity && !place && !pool->closed; i++) {
        place = pool->places[i].taken ? NULL : &pool->places[i];
    }
    if (place && !place->solver && df_solver_fork(pool->parent, &place->solver) != DF_OK) {
        place = NULL;
    }
    if (place) {
        double now = seconds_now();
        *place = (search){.pool = pool,
                          .solver = place->solver,
                          .taken = true,
                          .turn_ends = now + TURN_SECONDS,
                          .started = now,
                          .deadline = now + seconds,
                          .client = client};
        pool->taken++;
    }
    monitor_leave(&pool->guard);
    return place;
}

/* Passes the search's core, and any other free one, to whoever has waited longest. */
static void pass_core(search *from) {
    search_pool *pool = from->pool;
    pool->free_cores += from->has_core;
    from->has_core = false;
    while (pool->free_cores > 0) {
        search *next = NULL;
        for (search *each = pool->places; each < pool->places + pool->capacity; each++) {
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

static void give_up(search *place) {
    search_pool *pool = place->pool;
    monitor_enter(&pool->guard);
    place->taken = false;
    pool->taken--;
    place->task.on_end(place->task.context);
    pass_core(place);
    monitor_leave(&pool->guard);
}

static void *run_task(void *argument) {
    search *place = argument;
    lower_thread_priority(); /* moves in games go first */
    place->task.run(place, place->task.context);
    give_up(place);
    return NULL;
}

void search_start(search *place, search_task task) {
    place->task = task;
    pthread_t thread;
    if (pthread_create(&thread, NULL, run_task, place) == 0) {
        pthread_detach(thread);
    } else {
        give_up(place);
    }
}

static bool is_wanted(const search *place) {
    return !place->pool->closed && seconds_now() < place->deadline && !peer_has_left(place->client);
}

/* False if the search is to end. */
static bool wait_for_core(search *place) {
    search_pool *pool = place->pool;
    monitor_enter(&pool->guard);
    place->ticket = ++pool->last_ticket;
    pass_core(place);
    while (!place->has_core && is_wanted(place)) {
        monitor_wait(&pool->guard, place->deadline);
    }
    place->ticket = 0;
    bool wanted = is_wanted(place);
    monitor_leave(&pool->guard);
    return wanted;
}

bool search_goes_on(search *place) {
    if (seconds_now() < place->turn_ends) {
        return true;
    }
    if (!wait_for_core(place)) {
        return false;
    }
    place->turn_ends = seconds_now() + TURN_SECONDS;
    return true;
}

static bool take_turns(const df_progress *progress, void *place) {
    (void)progress;
    return search_goes_on(place);
}

void search_shorten(search *place, double seconds) {
    if (seconds > 0 && place->started + seconds < place->deadline) {
        place->deadline = place->started + seconds;
    }
}

df_solver *search_solver(const search *place) {
    return place->solver;
}

df_request search_request(search *place) {
    const double instant = 1e-9; /* zero would mean no limit */
    double left = place->deadline - seconds_now();
    return (df_request){
        .seconds = left > instant ? left : instant, .on_progress = take_turns, .context = place};
}

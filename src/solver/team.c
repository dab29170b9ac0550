#include "solver/team.h"

#include <stdlib.h>

#include "solver/platform.h"

enum {
    POLL_NODES = 512,
    /* A test this long repays starting threads for it. */
    SOLO_NODES = 4096,
    /* By now the starter table is full. */
    STARTER_NODES = 50000,
};

typedef struct team {
    solver_call *call;
    const search_build *build;
    const position *root;
    int target;
    uint64_t pause_at;          /* when the leader stops to take on more memory or threads */
    atomic_int result;          /* SEARCH_STOPPED until a helper has one */
    atomic_bool dismissed;      /* the helpers are to stop */
    _Atomic uint64_t new_nodes; /* the helpers', not yet counted by the leader */
} team;

typedef struct helper {
    search_thread search;
    team *team;
    thread_handle handle;
    uint64_t nodes_reported;
} helper;

static int run_test(team *group, search_thread *thread) {
    return group->build->test(thread, &group->call->solver->shape, group->root, group->target);
}

static bool poll_leader(search_thread *thread) {
    team *group = thread->owner;
    group->call->solver->helper_nodes += atomic_exchange(&group->new_nodes, 0);
    uint64_t allowance = df_call_allowance(group->call);
    thread->poll_at = thread->nodes + (allowance < POLL_NODES ? allowance : POLL_NODES);
    return allowance > 0 && thread->nodes < group->pause_at &&
           atomic_load(&group->result) == SEARCH_STOPPED;
}

static bool poll_helper(search_thread *thread) {
    helper *self = thread->owner;
    atomic_fetch_add(&self->team->new_nodes, thread->nodes - self->nodes_reported);
    self->nodes_reported = thread->nodes;
    thread->poll_at = thread->nodes + POLL_NODES;
    return !atomic_load(&self->team->dismissed);
}

static void *run_helper(void *argument) {
    helper *self = argument;
    int result = run_test(self->team, &self->search);
    if (result != SEARCH_STOPPED) {
        atomic_store(&self->team->result, result);
        atomic_store(&self->team->dismissed, true);
    }
    poll_helper(&self->search);
    return NULL;
}

static int lead(team *group, uint64_t pause_at) {
    search_thread *leader = &group->call->solver->search;
    group->pause_at = pause_at;
    leader->owner = group;
    leader->poll = poll_leader;
    leader->poll_at = leader->nodes;
    return run_test(group, leader);
}

/* Helpers that cannot be had are done without: the leader alone still gets the answer. */
static int lead_helpers(team *group) {
    df_solver *solver = group->call->solver;
    busy_marks *busy = calloc(1, sizeof *busy);
    helper *helpers = busy ? calloc(solver->threads - 1, sizeof *helpers) : NULL;
    int started = 0;
    for (; helpers && started < solver->threads - 1; started++) {
        helper *next = &helpers[started];
        next->team = group;
        next->search = (search_thread){
            .table = solver->search.table, .busy = busy, .poll = poll_helper, .owner = next};
        if (!df_thread_start(&next->handle, run_helper, next)) {
            break;
        }
    }
    solver->search.busy = started ? busy : NULL;
    int result = lead(group, UINT64_MAX);
    solver->search.busy = NULL;

    atomic_store(&group->dismissed, true);
    for (int each = 0; each < started; each++) {
        df_thread_join(helpers[each].handle);
    }
    solver->helper_nodes += atomic_load(&group->new_nodes);
    free(helpers);
    free(busy);
    return result == SEARCH_STOPPED ? atomic_load(&group->result) : result;
}

static bool is_paused(const team *group, int result) {
    return result == SEARCH_STOPPED && group->call->status == DF_OK;
}

int df_team_test(solver_call *call, const position *root, int target) {
    df_solver *solver = call->solver;
    team group = {.call = call,
                  .build = df_search_build(solver->variant, &solver->shape),
                  .root = root,
                  .target = target,
                  .result = SEARCH_STOPPED};
    int result = SEARCH_STOPPED;
    if (!solver->on_main_table) {
        result = lead(&group, STARTER_NODES);
    }
    if (is_paused(&group, result)) {
        df_solver_use_main_table(solver);
        result = lead(&group, solver->threads > 1 ? solver->search.nodes + SOLO_NODES : UINT64_MAX);
    }
    return is_paused(&group, result) ? lead_helpers(&group) : result;
}
